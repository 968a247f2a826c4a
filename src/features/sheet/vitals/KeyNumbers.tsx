import type { ReactElement } from 'react';
import { statOf, statsIn, type StatValue } from '@/engine';
import { useView } from '../context';
import { Notes } from '../parts/Notes';
import { StatButton, StatNumber, StatRoll } from '../parts/StatButton';
import { remindersAcross } from '../reminders';

const TILE = 'flex flex-col items-center justify-center rounded-xl border border-edge/60 bg-panel py-1.5';

function Tile({ stat, label }: { stat: StatValue; label: string }): ReactElement {
  return (
    <StatButton stat={stat} bare className={`${TILE} hover:bg-hover`}>
      <span className="flex min-h-[max(2rem,var(--spacing-chip))] items-center font-display text-2xl font-bold">
        <StatNumber stat={stat.format === 'feet' ? { ...stat, format: 'plain' } : stat} />
      </span>{' '}
      <span className="sheet-opens flex min-h-6 items-center md:min-h-chip text-xs text-muted">{label}</span>
    </StatButton>
  );
}

/** The numbers that a game master asks for most. */
export function KeyNumbers(): ReactElement {
  const { sheet } = useView();
  const [armor, initiative] = [statOf(sheet, 'armorClass'), statOf(sheet, 'initiative')];
  const passives = statsIn(sheet, 'passives');
  return (
    <div className="sheet-numbers flex flex-col gap-2">
      <div className="grid flex-1 grid-cols-4 gap-2 print:gap-1">
        <Tile stat={armor} label="Armor" />
        <div className={TILE}>
          <span className="flex min-h-8 items-center font-display text-2xl [&>button]:font-sans [&>button]:text-base">
            <StatRoll stat={initiative} />
          </span>
          <StatButton stat={initiative} className="text-xs text-muted max-md:min-h-6!">
            Initiative
          </StatButton>
        </div>
        <Tile stat={statOf(sheet, 'speed')} label="Speed" />
        <Tile stat={statOf(sheet, 'proficiencyBonus')} label="Proficiency" />
      </div>
      <div className="grid grid-cols-3 gap-2 print:gap-1">
        {passives.map((stat) => (
          <StatButton key={stat.id} stat={stat} bare className={`${TILE} hover:bg-hover print:py-0.5`}>
            <b className="font-display text-lg leading-tight">
              <StatNumber stat={stat} />
            </b>{' '}
            <span className="sheet-opens w-min text-[0.6875rem] leading-tight text-muted">{stat.name}</span>
          </StatButton>
        ))}
      </div>
      <Notes notes={remindersAcross(sheet, [armor, initiative, statOf(sheet, 'speed'), ...passives])} />
    </div>
  );
}
