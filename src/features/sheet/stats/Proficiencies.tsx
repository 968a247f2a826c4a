import type { ReactElement } from 'react';
import { statsIn, traitsOf } from '@/engine';
import { Section } from '@/ui/Section';
import { useView } from '../context';
import { Notes } from '../parts/Notes';
import { StatRow } from '../parts/StatButton';
import { useRows } from '../parts/useRows';
import { remindersAcross } from '../reminders';

const KINDS = {
  resistance: 'Resistances',
  immunity: 'Immunities',
  vulnerability: 'Vulnerabilities',
  armor: 'Armor',
  weapon: 'Weapons',
  mastery: 'Masteries',
  tool: 'Tools',
  language: 'Languages',
};

/** Senses, other speeds, defenses and training. What the character lacks is left out. */
export function Proficiencies(): ReactElement {
  const { sheet } = useView();
  const [stats, more] = useRows(
    [...statsIn(sheet, 'senses'), ...statsIn(sheet, 'speeds')].filter(
      ({ id, value, adjusted }) => id !== 'speed' && (value > 0 || adjusted),
    ),
  );
  return (
    <Section title="Senses and training" framed>
      {stats.map((stat) => (
        <StatRow key={stat.id} stat={stat} />
      ))}
      {more}
      <Notes notes={remindersAcross(sheet, stats)} />
      <dl className="grid grid-cols-[auto_1fr] gap-x-3 not-print:max-[16rem]:grid-cols-1 not-print:mt-1 not-print:gap-y-1">
        {Object.entries(KINDS).map(([kind, title]) => {
          const names = traitsOf(sheet, kind).map(({ name }) => name);
          return (
            names.length > 0 && (
              <div key={kind} className="contents">
                <dt className="text-muted">{title}</dt>
                <dd className="min-w-0">{names.join(', ')}</dd>
              </div>
            )
          );
        })}
      </dl>
    </Section>
  );
}
