import { groupBy } from '../collections';
import { namesAskedIn, withNames, type Renaming } from '../formula/names';
import { memo } from '../memo';
import type { Feature } from '../schema/feature';
import type { Pack } from '../schema/pack';
import { LISTS } from './rulebook';

/** An entry that may stand for another of its list. */
interface Variant {
  id: string;
  countsAs?: string;
}

/** Whether an entry is the one with an id, or counts as it. */
export const answersTo = (entry: Variant, id: string | undefined): boolean =>
  id !== undefined && (entry.id === id || entry.countsAs === id);

/** The entries of a list that count as another. */
export const variantsIn = memo((list: ReadonlyMap<string, Feature & Variant>): Feature[] =>
  [...list.values()].filter(({ countsAs }) => countsAs),
);

/** The functions that take one name only, or whose names are not the ids of entries. */
const NOT_WIDENED = new Set(['edge', 'hasscore', 'innate', 'owner', 'pickedin', 'spent', 'stated', 'yes']);

const idsIn = (name: string): string[] => name.replace(/^by-/, '').split(':');

/** A name in a formula with one id in place of another. It may have a part besides: `power:shield`, or `by-wizard`. */
export const nameWith = (name: string, from: string, to: string): string =>
  name === `by-${from}`
    ? `by-${to}`
    : name
        .split(':')
        .map((part) => (part === from ? to : part))
        .join(':');

/** Spares every assembly a walk through the entries that ask about no original. */
const idsAskedBy = memo((entry: object): string[] => {
  const texts: string[] = [];
  JSON.stringify(entry, (_, value: unknown) => {
    if (typeof value === 'string' && value.includes('(')) texts.push(value);
    return value;
  });
  return [...new Set(texts.flatMap(namesAskedIn).flatMap(({ name }) => idsIn(name)))];
});

/**
 * Lets an entry stand for the one that it `countsAs`: a formula that asks about the original asks about it too, so that
 * a variant Warlock meets the needs of invocations. Where the original speaks of itself, it means only itself.
 */
export function withVariants(packs: readonly Pack[]): <T extends { id: string }>(entry: T) => T {
  const entries = packs.flatMap((pack) => LISTS.flatMap((list): readonly Variant[] => pack[list] ?? []));
  const variants = groupBy(
    entries.filter(({ countsAs }) => countsAs),
    ({ countsAs }) => countsAs,
  );
  return (entry) => {
    const hasVariants = (id: string): boolean => id !== entry.id && variants.has(id);
    if (variants.size === 0 || !idsAskedBy(entry).some(hasVariants)) return entry;
    const widen: Renaming = ({ question, name }) => {
      const id = NOT_WIDENED.has(question) ? undefined : idsIn(name).find(hasVariants);
      if (id === undefined) return undefined;
      return [name, ...(variants.get(id) ?? []).map((variant) => nameWith(name, id, variant.id))];
    };
    return withNames(entry, widen);
  };
}
