import type { ReactElement } from 'react';
import { statOf, statsIn, type StatValue } from '@/engine';
import { useView } from '../context';
import { Notes } from '../parts/Notes';
import { StatButton, StatNumber, StatRoll } from '../parts/StatButton';
import { useRows } from '../parts/useRows';
import { remindersAcross } from '../reminders';

const TILE = 'flex flex-col items-center justify-center rounded-xl border border-edge/60 bg-panel py-1.5';
const FIGURE = 'flex min-h-8 items-center justify-center font-display text-2xl font-bold';
const LABEL = 'text-[0.6875rem] text-muted';

/** The four numbers that a game master asks for most. */
export function MainNumbers(): ReactElement {
  const { sheet, readOnly } = useView();
  const look = readOnly ? TILE : 'paper sheet-shield';
  const tile = (stat: StatValue, label: string): ReactElement => (
    <StatButton stat={stat} bare className={`${look} hover:bg-hover`}>
      <span className={FIGURE}>
        <StatNumber isBoxed stat={stat.format === 'feet' ? { ...stat, format: 'plain' } : stat} />
      </span>{' '}
      <span className={`sheet-opens ${LABEL}`}>{label}</span>
    </StatButton>
  );
  return (
    <div className="grid grid-cols-4 gap-2 not-print:max-[16rem]:grid-cols-2 print:flex-1 print:gap-1">
      {tile(statOf(sheet, 'armorClass'), 'Armor')}
      <div className={`relative ${look}`}>
        <span className={FIGURE}>
          <StatRoll
            stat={statOf(sheet, 'initiative')}
            bare
            className="min-h-0! justify-center after:absolute after:inset-0 hover:text-accent"
          />
        </span>
        <span className={LABEL}>Initiative</span>
      </div>
      {tile(statOf(sheet, 'speed'), 'Speed')}
      {tile(statOf(sheet, 'proficiencyBonus'), readOnly ? 'Proficiency' : 'Prof.')}
    </div>
  );
}

/** The passive scores, and what to remember about them and the main numbers. */
export function Passives(): ReactElement {
  const { sheet } = useView();
  const [passives, more] = useRows(statsIn(sheet, 'passives'));
  const main = ['armorClass', 'initiative', 'speed'].map((id) => statOf(sheet, id));
  return (
    <>
      <div className="grid grid-cols-3 gap-2 not-print:max-[16rem]:grid-cols-1 print:gap-1">
        {passives.map((stat) => (
          <StatButton key={stat.id} stat={stat} bare className={`${TILE} hover:bg-hover print:py-0.5`}>
            <b className="font-display text-lg leading-tight">
              <StatNumber isBoxed stat={stat} />
            </b>{' '}
            <span className="sheet-opens w-min text-[0.6875rem] leading-tight text-muted">{stat.name}</span>
          </StatButton>
        ))}
      </div>
      {more}
      <Notes notes={remindersAcross(sheet, [...main, ...passives])} />
    </>
  );
}
