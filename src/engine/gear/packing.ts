import { addedBreach } from '../problem';
import type { Rulebook } from '../rulebook/rulebook';
import type { Character, Owned } from '../schema/character';
import { LIMITS } from '../vocabulary';
import { containerBreaches, spacesOf } from './containers';
import { describeItem } from './describeItem';
import { enclosing, inventoryOf, isOnPerson, type Located } from './inventory';
import { stacksWith } from './stacks';

/** One space of one container. */
export interface Room {
  container: Located;
  compartment?: string;
}

/** Whether an item, or so many like it, would go into a space without breaking that container's limits, or those of any around it. */
export function fitsIn(owned: Owned, { container, compartment }: Room, rulebook: Rulebook, copies = 1): boolean {
  if (container.depth + 1 >= LIMITS.depth && describeItem(owned, rulebook).definition.container) return false;
  const added = Array<Owned>(copies).fill({ ...owned, compartment });
  let after: Owned = { ...container.owned, contents: [...(container.owned.contents ?? []), ...added] };
  for (let before: Located | undefined = container; before; before = before.parent) {
    if (addedBreach(containerBreaches(before.owned, rulebook), containerBreaches(after, rulebook))) return false;
    const [outer, changed]: [Owned | undefined, Owned] = [before.parent?.owned, after];
    if (outer)
      after = { ...outer, contents: outer.contents?.map((inner) => (inner.id === changed.id ? changed : inner)) };
  }
  return true;
}

/** The spaces of one container. */
export const roomsOf = (container: Located, rulebook: Rulebook): Room[] =>
  spacesOf(container.owned, rulebook).map((space) => ({ container, compartment: space.compartment?.id }));

/** Whether a container, or one around it, endangers what is put in. */
export const isHazardous = (container: Located, rulebook: Rulebook): boolean =>
  [container, ...enclosing(container)].some(({ owned }) => describeItem(owned, rulebook).labels.has('hazardous'));

/** How well a space suits an item: beside its like, then made for it, then safe or snug for valuables, then roomy. */
function suitability(character: Character, owned: Owned, { container, compartment }: Room, rulebook: Rulebook): number {
  const view = describeItem(owned, rulebook);
  const space = spacesOf(container.owned, rulebook).find((one) => one.compartment?.id === compartment);
  if (!space || isHazardous(container, rulebook)) return 0;
  if (space.contents.some((inner) => stacksWith(owned, inner, character, rulebook))) return 5;
  const { accepts, protects, largestSize, maxWeight = 0 } = space.limits;
  const { labels } = describeItem(container.owned, rulebook);
  // Bottles, and pouches meant for spell components, are not luggage.
  if (
    labels.has('vessel') ||
    labels.has('components') ||
    (!maxWeight && !accepts && !protects && !space.limits.weightless)
  )
    return 0;
  if (accepts?.length) return 4;
  if (view.size === 'tiny' && (protects || largestSize === 'small')) return protects ? 3 : 2;
  return largestSize === 'small' || largestSize === 'tiny' ? 0.5 : 1;
}

/** The container on the character that suits an item best and has room for it. */
export function bestRoom(character: Character, owned: Owned, rulebook: Rulebook): Room | undefined {
  return [...inventoryOf(character).values()]
    .flatMap((located) => (isOnPerson(located.place) ? roomsOf(located, rulebook) : []))
    .map((room) => ({ room, score: suitability(character, owned, room, rulebook) }))
    .filter(({ score }) => score > 0)
    .sort((one, other) => other.score - one.score)
    .find(({ room }) => fitsIn(owned, room, rulebook))?.room;
}
