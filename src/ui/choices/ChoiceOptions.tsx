import { useState, type ReactElement } from 'react';
import {
  adjustmentFor,
  attempt,
  derive,
  formula,
  memo2,
  optionsOf,
  statOf,
  type ChoiceState,
  type Option,
  type Power,
  type Sheet,
} from '@/engine';
import { useApp } from '@/store/hooks';
import { cx } from '../classes';
import { spellRank } from '../entries/entryText';
import { TextField } from '../fields';
import { oneStop } from '../oneStop';
import { bestMatches } from '../search';
import { Hint } from '../Section';
import { Stepper } from '../Stepper';
import { usePaged } from '../usePaged';
import { OptionRow } from './OptionRow';

/** The offered options, after any pick that is not among them: a write-in, or one that no longer fits. */
function optionsWithPicks(state: ChoiceState, sheet: Sheet): Option[] {
  const offered = [...optionsOf(state, sheet)];
  const strays = state.picks.filter(
    ({ id }, index) =>
      !offered.some(({ entry }) => entry.id === id) && state.picks.findIndex((other) => other.id === id) === index,
  );
  return [
    ...strays.map(({ id, source }) => ({ entry: source?.entry ?? { id, name: `Unknown: ${id}` }, picked: 1, most: 1 })),
    ...offered,
  ];
}

/** The picks after "Use suggested", so that the tags and the button agree. */
const suggestedIn = memo2(({ key }: ChoiceState, { character, rulebook }: Sheet): string[] => {
  const result = attempt(character, { type: 'fill', choice: key }, rulebook);
  const filled = result.ok ? derive(result.character, rulebook).choices.find((one) => one.key === key) : undefined;
  return filled?.picks.map(({ id }) => id) ?? [];
});

const SEARCH_FROM = 20;
/** Enough for every spell of the built-in rules. */
const PAGE = 400;

function Options({ state, sheet }: { state: ChoiceState; sheet: Sheet }): ReactElement {
  const [search, setSearch] = useState('');
  // What was picked or blocked on opening decides the order, so that no row moves under the pointer.
  const [ranks] = useState(
    () =>
      new Map(
        optionsWithPicks(state, sheet).map(({ entry, picked, blocked }) => [
          entry.id,
          picked > 0 ? 0 : blocked ? 2 : 1,
        ]),
      ),
  );
  const options = optionsWithPicks(state, sheet);
  const rank = ({ entry }: Option): number => (options.length > 8 ? (ranks.get(entry.id) ?? 0) : 0);
  const inOrder = options.toSorted((one, other) => rank(one) - rank(other));
  const found = bestMatches(inOrder, search, ({ entry }) => {
    const { spell } = entry as Partial<Power>;
    return [entry.name, spell && spellRank(spell), spell?.ritual && 'ritual', spell?.damageType];
  });
  const [shown, more] = usePaged(found, PAGE);
  return (
    <>
      {options.length > SEARCH_FROM && (
        <TextField
          hideLabel
          type="search"
          label="Search the options"
          placeholder={state.choice.from === 'powers' ? 'Search by name, level or school' : 'Search'}
          value={search}
          onChange={(event) => setSearch(event.target.value)}
        />
      )}
      <ul
        ref={options.length > SEARCH_FROM ? oneStop : undefined}
        className={cx(
          'grid grid-cols-1 items-start gap-1.5',
          options.every(({ entry }) => !entry.summary) && 'md:grid-cols-2',
        )}
      >
        {shown.map((option) => (
          <OptionRow
            key={option.entry.id}
            option={option}
            state={state}
            rulebook={sheet.rulebook}
            isSuggested={suggestedIn(state, sheet).includes(option.entry.id)}
          />
        ))}
      </ul>
      {more}
      {shown.length === 0 && <Hint>{search ? 'Nothing matches.' : 'There is nothing to choose from yet.'}</Hint>}
    </>
  );
}

/** A count can read a tally that the player keeps, such as the spells copied into a book. */
function Tallies({ state, sheet }: { state: ChoiceState; sheet: Sheet }): ReactElement[] {
  const { dispatch } = useApp();
  const tallies = formula(state.choice.count ?? 1)
    .stats.map((id) => statOf(sheet, id))
    .filter(({ group, parts }) => group === 'workings' && parts.every(({ manual }) => manual));
  return tallies.map(({ id, name }) => (
    <div key={id} className="flex items-center justify-between gap-2">
      {name}
      <Stepper
        label={name}
        value={adjustmentFor(sheet.character, id)?.add ?? 0}
        min={0}
        max={Infinity}
        onChange={(add) => dispatch({ ...adjustmentFor(sheet.character, id), type: 'adjust', stat: id, add })}
      />
    </div>
  ));
}

/** One choice's options, to pick from. Give it the choice's `key`, since it keeps a search and an order. */
export function ChoiceOptions({ state, sheet }: { state: ChoiceState; sheet: Sheet }): ReactElement {
  return (
    <div className="grid grid-cols-1 gap-3">
      {state.by?.kind === 'feature' && state.by.entry.summary && (
        <Hint className="whitespace-pre-line">{state.by.entry.summary}</Hint>
      )}
      <Tallies state={state} sheet={sheet} />
      <Options state={state} sheet={sheet} />
    </div>
  );
}
