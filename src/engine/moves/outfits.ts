import { firstClass } from '../character/levels';
import { describeItem } from '../gear/describeItem';
import { hasRoom, layerKey, wornIn } from '../gear/wardrobe';
import { addedBreach } from '../problem';
import type { Rulebook } from '../rulebook/rulebook';
import type { Character, Owned } from '../schema/character';
import type { Concept } from '../schema/pack';
import { derive } from '../sheet/derive';
import { Refused, type Context, type Handler } from './move';
import { put } from './placing';

const conceptsOf = (character: Character, rulebook: Rulebook): readonly Concept[] =>
  firstClass(character, rulebook)?.concepts ?? [];

/** One concept of the character's first class. */
export function conceptFrom(character: Character, id: string, rulebook: Rulebook): Concept {
  const concept = conceptsOf(character, rulebook).find((one) => one.id === id);
  if (!concept) throw new Refused('unknown-entry', `This class has no concept "${id}".`);
  return concept;
}

/** The character wearing one more garment, unless its layer is taken or it would break a rule. */
function wearing(character: Character, owned: Owned, context: Context): Character {
  const { rulebook } = context;
  const { type } = describeItem(owned, rulebook);
  if (!type || !hasRoom(wornIn(character.worn, layerKey(type), rulebook), rulebook)) return character;
  const next = put(character, owned, { place: 'worn' }, context).character;
  return addedBreach(derive(character, rulebook).problems, derive(next, rulebook).problems) ? character : next;
}

/** Puts on a concept's outfit. Another outfit's garments go back, unless the player has made them their own. */
export const wearOutfit: Handler<'wearOutfit'> = (character, move, context) => {
  const { rulebook, newId } = context;
  const { name, color, wears = [] } = conceptFrom(character, move.concept, rulebook);
  const concepts = conceptsOf(character, rulebook);
  const lent = concepts.flatMap((one) => one.wears ?? []);
  const isLent = (owned: Owned): boolean =>
    !(owned.name ?? owned.note ?? owned.modifiers ?? owned.contents) &&
    lent.some(({ item, dye }) => item === owned.item && dye === owned.dye);
  const given = [undefined, firstClass(character, rulebook)?.color, ...concepts.map((one) => one.color)];
  const takesColor = (owned: Owned): boolean => {
    const { labels, armor, rarity } = describeItem(owned, rulebook);
    const isOwnDye = !given.includes(owned.dye);
    return labels.has('cloth') && !armor && !rarity && !isOwnDye;
  };
  const worn = character.worn
    .filter((owned) => !isLent(owned))
    .map((owned) => (takesColor(owned) ? { ...owned, dye: color } : owned));
  const dressed = wears.reduce<Character>((so, { item, dye }) => wearing(so, { id: newId(), item, dye }, context), {
    ...character,
    worn,
  });
  return { character: dressed, message: `Put on the ${name} outfit.` };
};
