import { nameWith, schemaOf, withNames, type ListName, type Rulebook } from '@/engine';
import { specOf, typed, type Draft } from '@/ui/forms/spec';
import { keyOf } from '@/ui/packs/packs';

/** An entry as its pack has it. In a rulebook, its formulas also name whatever counts as what they ask about. */
function asWritten(list: ListName, entry: Draft, { origins }: Rulebook): Draft {
  const rows: readonly Draft[] = (list !== 'stats' && origins.get(entry)?.pack[list]) || [];
  return rows.findLast((row) => keyOf(list, row) === keyOf(list, entry)) ?? entry;
}

/** The start of a copy that stands beside the original, and counts as it for whatever asks. */
export function copyToStart(list: ListName, original: Draft, name: string, rulebook: Rulebook): Draft {
  const entry = asWritten(list, original, rulebook);
  return {
    ...entry,
    id: undefined,
    name: `${name} (copy)`,
    // A band would take scores from the word that has them now.
    band: undefined,
    ...(list === 'stats' && { group: undefined }),
    ...(specOf(schemaOf(list)).properties?.countsAs && { countsAs: entry.countsAs ?? entry.id }),
  };
}

const ABOUT_ANY = ['has', 'switchedon', 'chosenfor'];
const ABOUT_GEAR = [...ABOUT_ANY, 'is', 'wearing', 'holding'];

/** The functions with which an entry can ask about itself. To a class, `is("wizard")` is a spell list. */
const ABOUT_ITSELF: Partial<Record<ListName, string[]>> = {
  classes: ['has', 'classlevel'],
  conditions: ['has', 'conditionlevel'],
  items: ABOUT_GEAR,
  modifiers: ABOUT_GEAR,
};

function withPool(value: unknown, from: string, to: string): unknown {
  return JSON.parse(JSON.stringify(value, (field, one: unknown) => (field === 'pool' && one === from ? to : one)));
}

/** A copy that speaks of itself wherever the original, whose id is `from`, spoke of itself. */
export function speakingOfItself(list: ListName, copy: Draft, from: string): Draft {
  const [to, questions] = [typed(copy.id), ABOUT_ITSELF[list] ?? [...ABOUT_ANY, 'is']];
  return withNames(withPool(copy, from, to) as Draft, ({ question, name }) => {
    const renamed = nameWith(name, from, to);
    return renamed !== name && (questions.includes(question) || name === `by-${from}`) ? [renamed] : undefined;
  });
}
