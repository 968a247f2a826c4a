import { firstClass } from '../character/levels';
import { describeItem } from '../gear/describeItem';
import { inventoryOf } from '../gear/inventory';
import type { Item } from '../schema/gear';
import { weaponsOf } from '../sheet/attacks';
import type { Sheet } from '../sheet/derive';
import { kitsDue, starterItems } from './kits';
import type { Move } from './move';

/** Something that no rule asks for, but that a hero would miss. */
export interface Lack {
  code: 'clothes' | 'weapon';
  remedy: { label: string; move: Move };
}

const KIT: Lack['remedy'] = { label: 'Take my kit', move: { type: 'takeKits' } };

/** Equips what the character owns of a kind, or else a new one. */
function equipping(isOfKind: (item: Item) => boolean, fresh: Item, { character, rulebook }: Sheet): Lack['remedy'] {
  const own = [...inventoryOf(character).values()].find(({ owned }) => {
    const { definition, quantity } = describeItem(owned, rulebook);
    return quantity > 0 && isOfKind(definition);
  });
  const { name, type } = describeItem(own?.owned ?? { item: fresh.id }, rulebook);
  const to = { place: 'figure' } as const;
  return {
    label: `${type ? 'Wear' : 'Take'} ${own ? 'my' : 'the'} ${name}`,
    move: own ? { type: 'moveItem', id: own.owned.id, to } : { type: 'addItem', spec: { item: fresh.id }, to },
  };
}

/** The clothes that count are the starter ones that other layers go over. */
function clothesRemedy(sheet: Sheet): Lack['remedy'] | undefined {
  const { character, rulebook } = sheet;
  const beneath = [...rulebook.clothingTypes.values()].flatMap(({ requires = [] }) => requires);
  const plain = starterItems(rulebook).find(({ clothingType = '' }) => beneath.includes(clothingType));
  const isClothes = ({ clothingType }: Item): boolean => clothingType === plain?.clothingType;
  if (!plain || character.worn.some((owned) => isClothes(describeItem(owned, rulebook).definition))) return undefined;
  return character.kitsTaken || kitsDue(character, rulebook).length === 0 ? equipping(isClothes, plain, sheet) : KIT;
}

const isWeapon = (item: Item | undefined): item is Item => item?.weapon !== undefined && !item.weapon.natural;

function weaponRemedy(sheet: Sheet): Lack['remedy'] | undefined {
  const { character, rulebook } = sheet;
  if (weaponsOf(sheet).some((owned) => isWeapon(describeItem(owned, rulebook).definition))) return undefined;
  const kit = firstClass(character, rulebook)?.kits?.[0]?.items ?? [];
  const usual = kit.map(({ item }) => rulebook.items.get(item)).find(isWeapon);
  if (usual && !character.kitsTaken?.includes('class')) return KIT;
  const cheap = (): Item | undefined =>
    [...rulebook.items.values()]
      .filter((item) => isWeapon(item) && item.priceCp && item.weapon?.category === 'simple')
      .sort((one, other) => Number(one.priceCp) - Number(other.priceCp))[0];
  const fresh = usual ?? cheap();
  return fresh && equipping(isWeapon, fresh, sheet);
}

/** Whether a character has no clothes on, or no weapon with them, and the one move that mends each. */
export function lacksOf(sheet: Sheet): Lack[] {
  const remedies = [['clothes', clothesRemedy(sheet)] as const, ['weapon', weaponRemedy(sheet)] as const];
  return remedies.flatMap(([code, remedy]) => (remedy ? { code, remedy } : []));
}
