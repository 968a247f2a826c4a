import type { ReactElement } from 'react';
import { displayName, hitPointsOf, statOf } from '@/engine';
import { useApp } from '@/store/hooks';
import { Button } from '@/ui/Button';
import { CharacterFigure } from '@/ui/figure/CharacterFigure';
import { HealthBar } from '@/ui/HealthBar';
import { setTray } from '../acts/table';
import { useView } from '../context';
import { StatButton } from '../parts/StatButton';
import { colorsOf, Current } from './Banner';
import { DeathSaves } from './DeathSaves';
import { Experience } from './Experience';
import { identityText } from './Identity';
import { MainNumbers } from './KeyNumbers';
import { Rests } from './Rest';

/** The side of a wide screen: the figure, the numbers most asked for, hit points and rests. */
export function Hero(): ReactElement {
  const app = useApp();
  const { sheet } = useView();
  const { character, rulebook } = sheet;
  return (
    <div style={colorsOf(sheet)} className="sheet-banner flex flex-col gap-3 overflow-y-auto p-4">
      <div>
        <h1 className="line-clamp-2 font-display text-2xl leading-tight font-bold">{displayName(character)}</h1>
        <p className="text-muted">{identityText(sheet)}</p>
        <div className="text-xs text-muted">
          <Experience />
        </div>
      </div>
      <div className="sheet-halo relative max-h-104 min-h-32 flex-1">
        <CharacterFigure {...{ character, rulebook }} className="absolute inset-0 size-full" />
      </div>
      <MainNumbers />
      <section aria-label="Hit points" className="grid gap-2">
        <div className="flex items-baseline gap-1.5">
          <span className="mr-auto text-xs text-muted">Hit points</span>
          <Current className="font-display text-4xl leading-none" />
          <span className="text-muted">/</span>
          <StatButton stat={statOf(sheet, 'maxHp')} className="min-w-0! text-muted" />
        </div>
        <HealthBar of={hitPointsOf(sheet)} />
        <div className="paper grid grid-cols-2 gap-2 bg-transparent!">
          <Button
            className="min-h-10! border-0 bg-bad-wash font-semibold text-bad"
            onClick={() => setTray(app, 'damage')}
          >
            Damage
          </Button>
          <Button
            className="min-h-10! border-0 bg-good-wash font-semibold text-good"
            onClick={() => setTray(app, 'healing')}
          >
            Heal
          </Button>
        </div>
        <DeathSaves />
      </section>
      <div className="mt-auto">
        <Rests />
      </div>
    </div>
  );
}
