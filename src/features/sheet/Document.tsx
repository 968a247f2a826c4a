import { memo, useId, useMemo, type ReactElement } from 'react';
import type { Sheet } from '@/engine';
import { PrintedProfile } from './about/PrintedProfile';
import { Attacks } from './actions/Attacks';
import { Turn } from './actions/Turn';
import { StatBlocks } from './allies/StatBlocks';
import { ViewContext } from './context';
import { Features } from './features/Features';
import { Gear } from './gear/Gear';
import { Cards } from './notes/Cards';
import { OwnNotes } from './notes/OwnNotes';
import { RunningName } from './print/RunningName';
import { Spellcasting, SpellLists } from './spells/Spells';
import { Abilities } from './stats/Abilities';
import { ByHand } from './stats/ByHand';
import { HouseRules } from './stats/HouseRules';
import { Proficiencies } from './stats/Proficiencies';
import { Skills } from './stats/Skills';
import { Conditions } from './vitals/Conditions';
import { HitPoints } from './vitals/HitPoints';
import { Identity } from './vitals/Identity';
import { MainNumbers, Passives } from './vitals/KeyNumbers';
import { Problems } from './vitals/Problems';
import './sheet.css';

/** A whole sheet to read or print, with everything on it once and nothing that makes a move. */
export const Document = memo(function Document({ sheet, isWhole }: { sheet: Sheet; isWhole: boolean }): ReactElement {
  const view = useMemo(() => ({ sheet, readOnly: true, isWhole }), [sheet, isWhole]);
  const page = `sheet${useId().replace(/\W/g, '')}`;
  return (
    <ViewContext value={view}>
      <article className="sheet-document" style={{ page }}>
        <Identity />
        <Problems />
        <div className="sheet-vitals">
          <div className="flex flex-col gap-2">
            <MainNumbers />
            <Passives />
          </div>
          <HitPoints />
          <Conditions />
        </div>
        <div className="sheet-flow">
          <Abilities />
          <Skills />
          <Proficiencies />
          <ByHand />
          <HouseRules />
          <Attacks />
          <Spellcasting />
          <Turn />
          <Features />
          <Gear />
          <SpellLists />
          <PrintedProfile character={sheet.character} />
          <StatBlocks />
          <Cards />
          <OwnNotes />
        </div>
        <RunningName page={page} name={sheet.character.name} />
      </article>
    </ViewContext>
  );
});
