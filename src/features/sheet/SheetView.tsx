import { useMemo, type ReactElement } from 'react';
import type { Sheet } from '@/engine';
import { ViewContext } from './context';
import { Abilities } from './stats/Abilities';
import { ByHand } from './stats/ByHand';
import { Proficiencies } from './stats/Proficiencies';
import { Skills } from './stats/Skills';
import { Conditions } from './vitals/Conditions';
import { HitPoints } from './vitals/HitPoints';
import { Identity } from './vitals/Identity';
import { KeyNumbers } from './vitals/KeyNumbers';
import { Problems } from './vitals/Problems';

/** Any character's sheet, on screen and on paper. Unless it is the open character's, it must be `readOnly`. */
export function SheetView({ sheet, readOnly = false }: { sheet: Sheet; readOnly?: boolean }): ReactElement {
  const view = useMemo(() => ({ sheet, readOnly }), [sheet, readOnly]);
  return (
    <ViewContext value={view}>
      <article className="grid gap-3">
        <Identity />
        <Problems />
        <KeyNumbers />
        <HitPoints />
        <Conditions />
        <Abilities />
        <Skills />
        <Proficiencies />
        <ByHand />
      </article>
    </ViewContext>
  );
}
