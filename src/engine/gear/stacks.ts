import type { Rulebook } from '../rulebook/rulebook';
import type { Character, Owned } from '../schema/character';
import { LIMITS } from '../vocabulary';
import { describeItem, type ItemSpec } from './describeItem';
import { stateOf } from './itemState';

/** The item with another quantity. A single one states none. */
export const withQuantity = <T extends ItemSpec>(spec: T, quantity: number): T => ({
  ...spec,
  quantity: quantity === 1 ? undefined : quantity,
});

/** Whether several of an item can be one entry. One with contents, charges or an owner's attunement is its own. */
export function isStackable(spec: ItemSpec, rulebook: Rulebook): boolean {
  const { definition, modifiers, needsAttunement } = describeItem(spec, rulebook);
  return (
    !definition.container &&
    !spec.contents?.length &&
    !needsAttunement &&
    ![definition, ...modifiers].some((entry) => entry.uses)
  );
}

const WHEREABOUTS = new Set(['id', 'quantity', 'hand', 'compartment']);

/** All that tells one item from another, unknown fields too, so that merging loses nothing. */
const likeness = (spec: ItemSpec): string =>
  JSON.stringify(
    Object.entries(spec)
      .filter(([key, value]) => value !== undefined && !WHEREABOUTS.has(key))
      .sort(([one], [other]) => (one < other ? -1 : 1)),
  );

/** Whether an item can join a stack. Two that differ in anything, even a player's adjustment, stay apart. */
export const stacksWith = (owned: Owned, stack: Owned, character: Character, rulebook: Rulebook): boolean =>
  owned.item === stack.item &&
  isStackable(owned, rulebook) &&
  likeness(owned) === likeness(stack) &&
  (owned.quantity ?? 1) + (stack.quantity ?? 1) <= LIMITS.quantity &&
  stateOf(character, owned.id) === stateOf(character, stack.id);
