import { formula, FormulaError, groupBy, memo, statName, type Rulebook } from '@/engine';

/** What is wrong with a formula, and the stretch of its text that is to blame. */
export interface Mistake {
  message: string;
  from: number;
  to: number;
}

const withoutQuoted = (text: string): string => text.replace(/["“”'‘’].*?["“”'‘’]/g, (part) => ' '.repeat(part.length));

function misread({ message, at }: FormulaError, text: string): Mistake {
  const dice = /\b\d+d\d+\b/i.exec(withoutQuoted(text));
  if (dice) {
    return { message: 'A formula cannot roll dice. Use a number.', from: dice.index, to: dice.index + dice[0].length };
  }
  if (at === undefined) return { message, from: 0, to: text.length };
  const from = Math.min(at, text.trimEnd().length - 1);
  return { message, from, to: from + (/^[\w.]+/.exec(text.slice(from))?.[0].length ?? 1) };
}

/** The first mistake in a formula as it is typed, if it has one. */
export function mistakeIn(text: string, rulebook: Rulebook): Mistake | undefined {
  if (text.trim() === '') return undefined;
  try {
    const unknown = formula(text).stats.find((id) => !rulebook.stats.has(id.toLowerCase()));
    if (unknown === undefined) return undefined;
    const word = [...withoutQuoted(text).matchAll(/[\p{L}\p{N}_.$]+/gu)].find(([one]) => one === unknown);
    const [from, to] = word ? [word.index, word.index + unknown.length] : [0, text.length];
    return { message: `There is no stat named "${unknown}".`, from, to };
  } catch (error) {
    if (error instanceof FormulaError) return misread(error, text);
    throw error;
  }
}

/** The stats whose name is theirs alone, the longest name first, so that "Wisdom modifier" is not read as "Wisdom". */
const namesOf = memo((rulebook: Rulebook): [name: string, id: string][] =>
  [...groupBy(rulebook.stats.values(), ({ id }) => statName(id, rulebook).toLowerCase())]
    .flatMap(([name, [stat, twin]]): [string, string][] =>
      stat && !twin && /^\p{L}/u.test(name) ? [[name, stat.id]] : [],
    )
    .sort(([one], [other]) => other.length - one.length),
);

const WORD_PART = /[\p{L}\p{N}_.]/u;

/** The formula that was meant by one that calls stats by their names: `10 + Wisdom modifier` is `10 + modifier.wisdom`. */
export function meantBy(text: string, rulebook: Rulebook): string {
  if (!mistakeIn(text, rulebook)) return text;
  const bare = withoutQuoted(text);
  const isEdge = (at: number): boolean => !WORD_PART.test(bare.charAt(at));
  let meant = '';
  for (let at = 0; at < text.length;) {
    const standsHere = ([name]: [string, string]): boolean =>
      bare.slice(at, at + name.length).toLowerCase() === name && isEdge(at + name.length);
    const named = isEdge(at - 1) && !isEdge(at) ? namesOf(rulebook).find(standsHere) : undefined;
    meant += named?.[1] ?? text.charAt(at);
    at += named?.[0].length ?? 1;
  }
  return meant;
}
