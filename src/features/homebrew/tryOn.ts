import {
  describeItem,
  inventoryOf,
  layerKey,
  LIMITS,
  modifierFits,
  PACK_VERSION,
  totalLevel,
  wornIn,
  type Ability,
  type Character,
  type Item,
  type Owned,
  type PackFile,
  type Rulebook,
} from '@/engine';
import { typed } from '@/ui/forms/spec';
import type { Made } from './proposal';

/** A character just before and just after they take an entry, and how they took it. */
export interface Fitting {
  before?: Character;
  after: Character;
  how: string;
}

const SAMPLE = 'preview-sample';

function lending(character: Character, lists: Partial<PackFile>): Character {
  const pack: PackFile = { format: 'haversack-pack', version: PACK_VERSION, id: SAMPLE, name: 'the preview', ...lists };
  return { ...character, packs: [...(character.packs ?? []), pack] };
}

/** Puts an item where it works. What is in its way goes to the bags, so that the load stays honest. */
function equip(character: Character, spec: Omit<Owned, 'id'>, rulebook: Rulebook): Fitting {
  const { type, definition, needsAttunement } = describeItem(spec, rulebook);
  const same = (one: Owned): boolean => one.item === spec.item;
  const owned = { ...spec, id: SAMPLE, attuned: needsAttunement || undefined };
  const attuned = needsAttunement ? ' and attuned' : '';
  const { weapon, armor, effects, look, while: works } = definition;
  const place = type ? 'worn' : works !== 'carried' && (weapon ?? armor ?? effects ?? look) ? 'held' : 'carried';
  if (character[place].some(same) && !spec.modifiers && !needsAttunement)
    return { after: character, how: `While it is ${place}` };
  const inLayer = type && (type.max ?? 1) === 1 ? wornIn(character.worn, layerKey(type), rulebook) : [];
  const inWay = place === 'held' ? character.held : inLayer;
  const cleared = { ...character, [place]: character[place].filter((one) => !inWay.includes(one) && !same(one)) };
  const carried = [...cleared.carried, ...inWay.filter((one) => !same(one))];
  const after =
    place === 'carried'
      ? { ...cleared, carried: [...carried, owned] }
      : { ...cleared, carried, [place]: [...cleared[place], owned] };
  return { after, how: `If it were ${place}${attuned}` };
}

function enchant(character: Character, id: string, rulebook: Rulebook): Fitting {
  const modifier = rulebook.modifiers.get(id);
  const owned = [...inventoryOf(character).values()].map((one) => describeItem(one.owned, rulebook).definition);
  const fits = (item: Item): boolean =>
    Boolean(modifier && modifierFits(modifier, describeItem({ item: item.id }, rulebook)));
  const base = rulebook.items.get(modifier?.base ?? '') ?? [...owned, ...rulebook.items.values()].find(fits);
  if (!base) return { after: character, how: 'It fits no item' };
  const { after } = equip(character, { item: base.id, modifiers: [id] }, rulebook);
  return {
    before: equip(character, { item: base.id }, rulebook).after,
    after,
    how: `If it were on their ${base.name}`,
  };
}

function specialize(character: Character, { entry }: Made, rulebook: Rulebook): Fitting {
  const { id = '', name, subclassLevel = 1 } = rulebook.classes.get(typed(entry.class)) ?? {};
  const own = character.classes.find((levels) => levels.class === id);
  const level = Math.min(LIMITS.level, Math.max(own?.level ?? totalLevel(character), subclassLevel));
  const as = (subclass?: string): Character => ({ ...character, classes: [{ class: id, level, subclass }] });
  return { before: as(), after: as(typed(entry.id)), how: `As a level ${level} ${name ?? 'member of its class'}` };
}

/** Gives a character an entry outright, with no move to refuse it, so that the sheet can say what is wrong. */
export function tryOn(character: Character, made: Made, rulebook: Rulebook): Fitting {
  const id = typed(made.entry.id);
  const taking = (change: Partial<Character>): Fitting => ({
    after: { ...character, ...change },
    how: 'If they took it',
  });
  switch (made.list) {
    case 'words':
      return taking({ innate: { ...character.innate, [made.entry.ability as Ability]: { word: id } } });
    case 'items':
      return equip(character, { item: id }, rulebook);
    case 'clothingTypes': {
      const sample = { id: SAMPLE, name: typed(made.entry.name), clothingType: id };
      const items = new Map([...rulebook.items, [SAMPLE, sample]]);
      return equip(lending(character, { items: [sample] }), { item: SAMPLE }, { ...rulebook, items });
    }
    case 'modifiers':
      return enchant(character, id, rulebook);
    case 'powers':
      return taking({ powers: [...character.powers.filter(({ power }) => power !== id), { power: id }] });
    case 'feats':
    case 'traits':
      return taking(
        lending(character, { rules: [{ id: SAMPLE, name: 'Preview', hidden: true, grants: { [made.list]: [id] } }] }),
      );
    case 'species':
      return taking({ species: id });
    case 'backgrounds':
      return taking({ background: id });
    case 'classes':
      return taking({ classes: [{ class: id, level: Math.min(LIMITS.level, Math.max(1, totalLevel(character))) }] });
    case 'subclasses':
      return specialize(character, made, rulebook);
    case 'conditions':
      return { ...taking({ play: { ...character.play, conditions: [{ condition: id }] } }), how: 'If they had it' };
    default:
      return { after: character, how: 'With this pack on' };
  }
}
