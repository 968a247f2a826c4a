import { describeItem, type ItemView } from '../gear/describeItem';
import { inventoryOf, isOnPerson, type Located } from '../gear/inventory';
import { memo } from '../memo';
import type { Rulebook } from '../rulebook/rulebook';
import type { Character } from '../schema/character';
import type { Effect } from '../schema/feature';
import type { Item, Modifier } from '../schema/gear';
import type { Gathering } from './Gathering';

/** Where an item must be for its effects to count. */
export type While = NonNullable<Effect['while']>;

/** Where an item, or one of its modifiers, must be to work. */
export const worksWhile = (entry: Item | Modifier, { definition }: ItemView): While =>
  entry.while ?? definition.while ?? (definition.clothingType ? 'worn' : 'held');

/** Whether an item is where it must be. */
export const isIn = (needed: While, { place, parent }: Pick<Located, 'place' | 'parent'>): boolean =>
  needed === 'carried' ? isOnPerson(place) : place === needed && !parent;

/** Why an item that needs attunement gives nothing. */
export const NOT_ATTUNED = 'Not attuned';

/** Why an item in the wrong place gives nothing. */
export const onlyWhile = (needed: While): string => `Only while ${needed}`;

const givers = memo((view: ItemView): (Item | Modifier)[] =>
  [view.definition, ...view.modifiers].filter(
    (entry) =>
      entry.effects ??
      entry.grants ??
      entry.choices ??
      entry.uses ??
      entry.switch ??
      entry.figures ??
      entry.reminders ??
      entry.card ??
      entry.rarity ??
      'armor' in entry,
  ),
);

/** Takes on every item on the character that gives or shows anything. */
export function addItems(gathering: Gathering, character: Character, rulebook: Rulebook): void {
  for (const item of inventoryOf(character).values()) {
    if (!isOnPerson(item.place) || item.owned.quantity === 0) continue;
    const view = describeItem(item.owned, rulebook);
    for (const entry of givers(view)) {
      const needed = worksWhile(entry, view);
      const isMagic = entry.attunement ?? view.definition.attunement;
      const unattuned = isMagic && !item.owned.attuned ? NOT_ATTUNED : undefined;
      const key = `item:${item.owned.id}${entry === view.definition ? '' : `/${entry.id}`}`;
      gathering.add({
        key,
        kind: 'item',
        entry,
        item,
        lasting: false,
        off: isIn(needed, item) ? unattuned : onlyWhile(needed),
      });
    }
  }
}

/** Whether an item's definition or a modifier of it gives anything where it is. */
export const worksAt = (view: ItemView, at: Pick<Located, 'place' | 'parent'>): boolean =>
  [view.definition, ...view.modifiers].some((entry) => entry.attunement && isIn(worksWhile(entry, view), at));
