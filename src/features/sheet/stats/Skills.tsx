import type { ReactElement } from 'react';
import { capitalize, rollModeOf, statsIn, writtenReminders, type StatValue } from '@/engine';
import { Section } from '@/ui/Section';
import { Tag } from '@/ui/Tag';
import { useView } from '../context';
import { Notes } from '../parts/Notes';
import { StatButton, StatRoll } from '../parts/StatButton';
import { useRows } from '../parts/useRows';
import { abilityBehind, reminderText, skillReminders } from '../reminders';
import { Training } from './Abilities';
import { statBadge } from './HouseRules';

function Edge({ mode }: { mode: ReturnType<typeof rollModeOf> }): ReactElement {
  return <Tag tone={mode === 'advantage' ? 'good' : 'bad'}>{mode && capitalize(mode)}</Tag>;
}

/** Every skill, in the packs' order. */
export function Skills(): ReactElement {
  const { sheet, readOnly } = useView();
  const [skills, more] = useRows(statsIn(sheet, 'skills'));
  // On screen a roll offers what is situational, so only what is certain or merely written is told here.
  const notesOn = (stat: StatValue): string[] =>
    readOnly ? skillReminders(sheet, stat) : writtenReminders(sheet, stat.id).map(reminderText);
  return (
    <Section title="Skills" framed aside="● proficient ◉ expertise">
      <ul>
        {skills.map((stat) => (
          <li key={stat.id} className="border-t not-print:py-px">
            <div className="flex items-center justify-end gap-x-2 not-print:max-[20rem]:flex-wrap">
              <Training stat={stat} />
              <StatButton stat={stat} className="min-w-0 flex-1 not-print:max-[20rem]:basis-28">
                {stat.name} <Tag tone="magic">{statBadge(sheet, stat)}</Tag>
              </StatButton>
              {!readOnly && <Edge mode={rollModeOf(sheet, stat)} />}
              <span className="text-xs text-muted">{capitalize(abilityBehind(sheet, stat)?.slice(0, 3) ?? '')}</span>
              <span className="flex min-w-14 justify-end print:min-w-6">
                <StatRoll stat={stat} />
              </span>
            </div>
            <Notes className="pl-4.5" notes={notesOn(stat)} />
          </li>
        ))}
      </ul>
      {more}
    </Section>
  );
}
