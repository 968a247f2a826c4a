import { groupBy, sum } from '../collections';
import { memo } from '../memo';
import { breach, type Problem } from '../problem';
import type { Rulebook } from '../rulebook/rulebook';
import type { Owned } from '../schema/character';
import type { ClothingType, Slot } from '../schema/gear';
import { allOf, anyOf, capitalize } from '../text';
import { describeItem } from './describeItem';

/** One layer of one slot, and the clothing types that share it. */
export interface Layer {
  key: string;
  /** `Hat or helmet`. */
  name: string;
  slot: Slot;
  layer: number;
  types: ClothingType[];
}

/** The key of the layer that a type is worn in. */
export const layerKey = ({ slot, layer }: ClothingType): string => `${slot}:${layer}`;

/** Every layer that the rulebook's clothing types make, slot by slot, outermost first. */
export const layersOf = memo((rulebook: Rulebook): Layer[] => {
  const bySlot = groupBy(rulebook.clothingTypes.values(), (type) => type.slot);
  return [...rulebook.slots.values()].flatMap((slot) =>
    [...groupBy(bySlot.get(slot.id) ?? [], (type) => type.layer)]
      .sort(([one], [other]) => other - one)
      .map(([layer, types]) => ({
        key: `${slot.id}:${layer}`,
        name: capitalize(anyOf(types.map((type) => type.name.toLowerCase()))),
        slot,
        layer,
        types,
      })),
  );
});

/** The worn items of one layer. */
export const wornIn = (worn: readonly Owned[], key: string, rulebook: Rulebook): Owned[] =>
  worn.filter((owned) => {
    const { type } = describeItem(owned, rulebook);
    return type && layerKey(type) === key;
  });

/** How many more items than it has room for are in one layer. */
export function layerExcess(sharing: readonly Owned[], rulebook: Rulebook): number {
  const views = sharing.map((owned) => describeItem(owned, rulebook));
  return sum(views, (view) => view.quantity) - Math.min(...views.map((view) => view.type?.max ?? 1));
}

/** Whether a layer takes another item without giving one up. */
export const hasRoom = (sharing: readonly Owned[], rulebook: Rulebook): boolean => layerExcess(sharing, rulebook) < 0;

/** The types that must be worn beneath this one, but are not. */
export function missingBeneath(type: ClothingType, worn: readonly Owned[], rulebook: Rulebook): string[] {
  const wears = (id: string): boolean =>
    worn.some((owned) => owned.quantity !== 0 && describeItem(owned, rulebook).type?.id === id);
  return (type.requires ?? []).filter((id) => !wears(id));
}

/** What is wrong with what is worn. */
export function* wardrobeBreaches(worn: readonly Owned[], rulebook: Rulebook): Generator<Problem> {
  const layers = groupBy(worn, (owned) => {
    const { type } = describeItem(owned, rulebook);
    return type && layerKey(type);
  });
  for (const [key, sharing] of layers) {
    for (const owned of sharing) {
      const { name, type, unknown } = describeItem(owned, rulebook);
      if (!type && !unknown.includes(owned.item)) {
        yield breach('not-wearable', `${name} is not something to wear.`, owned.id, 1, owned.id);
      }
      for (const id of type ? missingBeneath(type, worn, rulebook) : []) {
        const needed = (rulebook.clothingTypes.get(id)?.name ?? id).toLowerCase();
        yield breach('needs-layer-beneath', `${name} must be worn over ${needed}.`, `${owned.id}:${id}`, 1, owned.id);
      }
    }
    const excess = layerExcess(sharing, rulebook);
    if (key && excess > 0) {
      const names = allOf([...new Set(sharing.map((owned) => describeItem(owned, rulebook).name))]);
      yield breach('layer-taken', `Too much is worn in one layer: ${names}.`, key, excess, sharing.at(-1)?.id);
    }
  }
}
