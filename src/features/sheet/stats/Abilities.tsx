import type { ReactElement } from 'react';
import { ABILITIES, innateOf, statOf, statsIn, trainingIn, type Ability, type Sheet, type StatValue } from '@/engine';
import { cx } from '@/ui/classes';
import { Section } from '@/ui/Section';
import { useView } from '../context';
import { Notes } from '../parts/Notes';
import { StatButton, StatNumber, StatRoll } from '../parts/StatButton';
import { remindersAcross } from '../reminders';

/** A hollow dot, a full one for proficiency, or a ringed one for expertise. */
export function Training({ stat }: { stat: StatValue }): ReactElement {
  const training = trainingIn(useView().sheet, stat.id);
  return (
    <span
      role="img"
      aria-label={training ?? 'not proficient'}
      title={training}
      className={cx(
        'size-2.5 shrink-0 rounded-full',
        training ? 'bg-accent [print-color-adjust:exact]' : 'border border-edge',
        training === 'expertise' && 'outline outline-offset-1 outline-accent',
      )}
    />
  );
}

function AbilityRow({ ability }: { ability: Ability }): ReactElement {
  const { sheet } = useView();
  const [score, check, save] = [
    statOf(sheet, ability),
    statOf(sheet, `check.${ability}`),
    statOf(sheet, `save.${ability}`),
  ];
  return (
    <li className="flex items-center gap-1.5 border-t py-0.5">
      <StatButton
        stat={score}
        bare
        className="flex min-h-tap min-w-0 flex-1 items-center gap-2 rounded text-left hover:text-accent"
      >
        <b className="w-7 shrink-0 text-center font-display text-xl print:text-lg print:leading-tight">
          <StatNumber isBoxed stat={score} />
        </b>{' '}
        <span className="min-w-0 leading-tight">
          <span className="sheet-opens block font-semibold whitespace-nowrap">
            {score.name.slice(0, 3)}
            <span className="not-print:@max-[21.75rem]:hidden">{score.name.slice(3)}</span>
          </span>{' '}
          <i className="block truncate text-xs leading-tight text-muted">{wordFor(sheet, ability)}</i>
        </span>
      </StatButton>
      {[check, save].map((stat) => (
        <span key={stat.id} className="flex items-center gap-1">
          {stat === save && <Training stat={save} />}
          <StatButton stat={stat} className="text-xs text-muted max-md:min-w-7!">
            {stat === save ? 'Save' : 'Check'}
          </StatButton>
          <span className="flex w-7 justify-end print:w-6">
            <StatRoll stat={stat} />
          </span>
        </span>
      ))}
    </li>
  );
}

/** What to remember about the abilities, their checks and their saves. */
export function AbilityNotes(): ReactElement {
  const { sheet } = useView();
  return (
    <Notes
      notes={[
        ...remindersAcross(sheet, statsIn(sheet, 'abilities')),
        ...remindersAcross(sheet, statsIn(sheet, 'checks'), 'All checks'),
        ...remindersAcross(sheet, statsIn(sheet, 'saves'), 'All saves'),
      ]}
    />
  );
}

/** For a document: the six abilities, each with its check and its save. */
export function Abilities(): ReactElement {
  return (
    <Section title="Abilities and saves" framed>
      <ul className="not-print:@container">
        {ABILITIES.map((ability) => (
          <AbilityRow key={ability} ability={ability} />
        ))}
      </ul>
      <AbilityNotes />
    </Section>
  );
}

/** The word for an ability, unless a shape's score stands in for it. */
export function wordFor(sheet: Sheet, ability: Ability): string | undefined {
  const isOwn = !sheet.shape || statOf(sheet, ability).parts.some(({ via, lost }) => via === 'innate' && !lost);
  return isOwn ? innateOf(sheet.character, ability, sheet.rulebook).word?.name.toLowerCase() : undefined;
}
