import type { ReactElement } from 'react';
import { ABILITIES, statOf, type Ability } from '@/engine';
import { Section } from '@/ui/Section';
import { useView } from '../context';
import { StatButton, StatNumber, StatRoll } from '../parts/StatButton';
import { AbilityNotes, Training, wordFor } from './Abilities';

function AbilityCard({ ability }: { ability: Ability }): ReactElement {
  const { sheet } = useView();
  const [score, save] = [statOf(sheet, ability), statOf(sheet, `save.${ability}`)];
  const word = wordFor(sheet, ability);
  return (
    <li className="grid grid-cols-1 overflow-hidden rounded-xl border bg-panel text-center">
      <StatButton
        stat={score}
        bare
        className="min-h-tap px-1 pt-1 text-xs leading-tight -outline-offset-2 hover:text-accent"
      >
        <b className="block font-semibold">{score.name}</b>{' '}
        <span className="block truncate text-muted">
          <span className="sheet-opens">
            <StatNumber isBoxed stat={score} />
          </span>
          {word && <i> · {word}</i>}
        </span>
      </StatButton>
      <StatRoll
        stat={statOf(sheet, `check.${ability}`)}
        bare
        className="justify-center font-display text-2xl -outline-offset-2 hover:bg-hover"
      />
      <StatRoll
        stat={save}
        bare
        className="justify-center rounded-none! bg-raised text-xs -outline-offset-2 hover:bg-hover"
      >
        <span className="mr-1 inline-flex items-center gap-1 font-normal">
          Save <Training stat={save} />
        </span>
      </StatRoll>
    </li>
  );
}

/** The six abilities on screen. The large number rolls a check, and the foot a save. */
export function AbilityCards({ title = 'Abilities' }: { title?: string }): ReactElement {
  return (
    <Section title={title} className="sheet-group">
      <ul className="mb-1 grid grid-cols-[repeat(auto-fit,minmax(max(30%,5.25rem),1fr))] gap-1.5">
        {ABILITIES.map((ability) => (
          <AbilityCard key={ability} ability={ability} />
        ))}
      </ul>
      <AbilityNotes />
    </Section>
  );
}
