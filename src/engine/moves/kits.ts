import { firstClass } from '../character/levels';
import { planOf, preferredKit } from '../choices/preferences';
import { describeItem } from '../gear/describeItem';
import { gripOf } from '../gear/hands';
import { inventoryOf } from '../gear/inventory';
import { layerKey, missingBeneath, wornIn } from '../gear/wardrobe';
import { readStat } from '../rulebook/requiredStats';
import type { Rulebook } from '../rulebook/rulebook';
import type { Character, Owned } from '../schema/character';
import type { ClothingType, Item, Lot } from '../schema/gear';
import type { CharacterClass } from '../schema/pack';
import { derive } from '../sheet/derive';
import { allOf } from '../text';
import { KIT_GIVERS, type KitGiver } from '../vocabulary';
import { instancesOf, unpackInto } from './gaining';
import { Refused, type Context, type Handler } from './move';
import { packedPlace, put } from './placing';

/** A class's or background's starting kits, of which one can be taken. */
export interface KitOffer {
  giver: KitGiver;
  name: string;
  kits: NonNullable<CharacterClass['kits']>;
}

/** The starting kits that a character has yet to take, the one that suits them first. */
export function kitsDue(character: Character, rulebook: Rulebook): KitOffer[] {
  const givers = {
    class: firstClass(character, rulebook),
    background: rulebook.backgrounds.get(character.background ?? ''),
  };
  return KIT_GIVERS.flatMap((giver) => {
    const entry = givers[giver];
    if (!entry?.kits?.length || character.kitsTaken?.includes(giver)) return [];
    const best = giver === 'class' && preferredKit(character, rulebook);
    return {
      giver,
      name: entry.name,
      kits: entry.kits.toSorted((one, other) => Number(other.id === best) - Number(one.id === best)),
    };
  });
}

/** The free items that keep the rule of layers from costing anyone anything. */
export const starterItems = (rulebook: Rulebook): Item[] =>
  [...rulebook.items.values()].filter((item) => item.tags?.includes('starter'));

/** Bags first, so that the rest can go in them; clothes from the inside out; and otherwise as listed. */
function choosingRank(lot: Lot, rulebook: Rulebook): number {
  const { definition, type } = describeItem(lot, rulebook);
  if (definition.unpacks ?? definition.container) return -1;
  return type ? type.layer : Infinity;
}

/** Whether clothing would be hidden under the kit's armor, which does not need it. */
function isHiddenByArmor(type: ClothingType, lots: readonly Lot[], rulebook: Rulebook): boolean {
  return lots.some((lot) => {
    const { armor, type: outer } = describeItem(lot, rulebook);
    return armor && outer?.slot === type.slot && outer.layer > type.layer && !outer.requires?.includes(type.id);
  });
}

function place(character: Character, owned: Owned, lots: readonly Lot[], context: Context): Character {
  const { rulebook } = context;
  const { type, hands, definition } = describeItem(owned, rulebook);
  if (definition.id === planOf(character, rulebook).holds && hands === 1 && !gripOf(character.held, rulebook).off)
    return put(character, owned, { place: 'held', hand: 'off' }, context).character;
  const staysOff =
    type && (missingBeneath(type, character.worn, rulebook).length > 0 || isHiddenByArmor(type, lots, rulebook));
  return put(character, owned, staysOff ? packedPlace(character, owned, rulebook) : { place: 'auto' }, context)
    .character;
}

function isTooHeavy(character: Character, rulebook: Rulebook): boolean {
  const { scope } = derive(character, rulebook);
  return !character.options?.ignoreWeight && readStat(scope, 'carriedWeight') > readStat(scope, 'weightLimit');
}

/** Takes the starting kits: worn in order, held and packed. What is too heavy waits in the stash. */
export const takeKits: Handler<'takeKits'> = (character, move, context) => {
  const { rulebook } = context;
  const due = kitsDue(character, rulebook);
  if (due.length === 0)
    throw new Refused(
      'nothing-to-do',
      character.kitsTaken ? 'The starting kit is already taken.' : 'Choose a class first, and its kit can be taken.',
    );
  const lots = due.flatMap(({ giver, name, kits }) => {
    const wanted = move.kits?.[giver] ?? kits[0]?.id;
    const kit = kits.find(({ id }) => id === wanted);
    if (!kit) throw new Refused('unknown-entry', `${name} has no starting kit "${wanted}".`);
    return kit.items;
  });
  const owned = [...inventoryOf(character).values()].map((located) => located.owned.item);
  const clothes = starterItems(rulebook).filter((item) => {
    const { type } = describeItem({ item: item.id }, rulebook);
    const covers = (lot: Lot): boolean => describeItem(lot, rulebook).type === type;
    return (
      !owned.includes(item.id) &&
      !lots.some(covers) &&
      !(type && wornIn(character.worn, layerKey(type), rulebook).length > 0)
    );
  });
  const ordered = [...clothes.map(({ id }): Lot => ({ item: id })), ...lots].sort(
    (one, other) => choosingRank(one, rulebook) - choosingRank(other, rulebook) || 0,
  );
  let next: Character = { ...character, kitsTaken: [...(character.kitsTaken ?? []), ...due.map(({ giver }) => giver)] };
  const left: string[] = [];
  for (const { item, quantity } of ordered.filter((lot) => rulebook.items.has(lot.item))) {
    const view = describeItem({ item, quantity }, rulebook);
    const { definition } = view;
    const add = (where: 'carried' | 'stash'): Character =>
      definition.unpacks
        ? unpackInto(next, view, { place: where }, context).character
        : instancesOf({ item, quantity }, context).reduce(
            (so, one) =>
              where === 'stash' ? put(so, one, { place: where }, context).character : place(so, one, lots, context),
            next,
          );
    const loaded = add('carried');
    const tooHeavy = Boolean(definition.weight) && isTooHeavy(loaded, rulebook);
    if (tooHeavy) left.push(definition.name);
    next = tooHeavy ? add('stash') : loaded;
  }
  const stashed = left.length > 0 ? ` Too heavy to carry, and so in the stash: ${allOf(left)}.` : '';
  return {
    character: next,
    message: `Took the ${allOf(due.map(({ name }) => name))} starting ${due.length > 1 ? 'kits' : 'kit'}.${stashed}`,
  };
};
