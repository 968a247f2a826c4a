import { memoLatest } from '../memo';
import type { Character, Owned } from '../schema/character';
import { PLACES, type Place } from '../vocabulary';

/** An owned item, and where it is. */
export interface Located {
  owned: Owned;
  /** The list that holds it, or holds its outermost container. */
  place: Place;
  parent?: Located;
  /** How many containers it is inside. */
  depth: number;
}

/** Every item of a list, each followed by its contents to any depth. */
export function* everyItem(list: readonly Owned[] = []): Generator<Owned> {
  for (const owned of list) {
    yield owned;
    if (owned.contents) yield* everyItem(owned.contents);
  }
}

/** Every item of a character by id, each followed by its contents. */
export const inventoryOf = memoLatest(8, (character: Character): ReadonlyMap<string, Located> => {
  const inventory = new Map<string, Located>();
  const visit = (list: readonly Owned[], place: Place, parent?: Located): void => {
    for (const owned of list) {
      const located = { owned, place, parent, depth: parent ? parent.depth + 1 : 0 };
      inventory.set(owned.id, located);
      if (owned.contents) visit(owned.contents, place, located);
    }
  };
  for (const place of PLACES) visit(character[place], place);
  return inventory;
});

/** Whether things in this place are on the character, where they weigh and work. */
export const isOnPerson = (place: Place): boolean => place !== 'stash' && place !== 'found';

/** The containers around an item, innermost first. */
export function* enclosing(located: Located): Generator<Located> {
  for (let outer = located.parent; outer; outer = outer.parent) yield outer;
}

/** One list of items: a place of the character's, or the inside of a container there. */
export interface ListAddress {
  place: Place;
  parent?: Located;
}

/** The items in one list. */
export const listAt = (character: Character, { place, parent }: ListAddress): readonly Owned[] =>
  parent ? (parent.owned.contents ?? []) : character[place];

/** The character with one list of items replaced. */
export function withList(character: Character, { place, parent }: ListAddress, list: Owned[]): Character {
  if (!parent) return { ...character, [place]: list };
  return withItem(character, parent, { ...parent.owned, contents: list.length > 0 ? list : undefined });
}

/** The character with one item replaced by any number of others. */
export function withItem(character: Character, located: Located, ...replacements: Owned[]): Character {
  const list = listAt(character, located).flatMap((owned) => (owned.id === located.owned.id ? replacements : owned));
  return withList(character, located, list);
}

/** Gives out an id that nothing has yet. */
export type NewId = () => string;

/** Ids of the form `item-7` that pass over those taken. */
export function idsAvoiding(taken: { has: (id: string) => boolean; size: number }): NewId {
  let count = taken.size;
  return () => {
    while (taken.has(`item-${++count}`));
    return `item-${count}`;
  };
}
