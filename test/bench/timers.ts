// The engine's work, ready to time. This file is bundled with today's engine and with the baseline's, so it uses only
// what both have. Under a test runner every import is a getter, which would be timed too.
import { library } from '@/content/library';
import { apply, blankCharacter, derive, inventoryOf, type Character, type Owned, type PackFile } from '@/engine';

const GEAR = ['rations', 'torch', 'dagger', 'book', 'rope', 'candle', 'oil', 'gold-piece', 'arrow'];
const STATS = ['strength', 'armorClass', 'speed', 'maxHp', 'initiative', 'save.wisdom', 'skill.stealth', 'darkvision'];
const BAG_SIZE = 10;

/** A complete character of level 20. */
export function quickBuilt(id: string): Character {
  const blank = blankCharacter('bench');
  const result = apply(blank, { type: 'quickBuild', class: id, level: 20 }, library(blank));
  if (!result.ok) throw new Error(result.refusal.message);
  return result.character;
}

/** The effects that a character's features and items bring, each counted once however many stats it reaches. */
const effectCount = (character: Character): number =>
  derive(character, library(character)).sources.flatMap(({ entry }) => entry.effects ?? []).length;

/** A complete level 20 character, topped up with charms to so many effects and with bagged gear to so many items. */
function loaded(id: string, items: number, effects: number): Character {
  const built = { ...quickBuilt(id), worn: [], held: [], carried: [], stash: [] };
  const charms = Array.from({ length: effects - effectCount(built) }, (_, index) => ({
    id: `charm-${index}`,
    name: `Charm ${index}`,
    while: 'carried',
    effects: [{ stat: STATS[index % STATS.length], op: 'add', value: index % 4 === 0 ? 'proficiencyBonus / 2' : 1 }],
  }));
  const pack: PackFile = { format: 'haversack-pack', version: 1, id: 'charms', name: 'Charms', items: charms };
  const carried: Owned[] = [];
  const gear = (index: number): Omit<Owned, 'id'> => ({
    item: GEAR[index % GEAR.length]!,
    quantity: index % 3 === 0 ? 2 : undefined,
  });
  for (let index = 0, packed = 0; index < items; index++) {
    if (index % BAG_SIZE === 0) carried.push({ id: `item-${index}`, item: 'sack', contents: [] });
    else
      carried.at(-1)?.contents?.push({
        id: `item-${index}`,
        ...(packed < charms.length ? { item: `charm-${packed++}` } : gear(index)),
      });
  }
  return { ...built, carried, packs: [pack] };
}

/** Makes a fresh input, and gives the work to do on it. Nothing that the engine remembers of another input helps. */
export type Job = () => () => unknown;

/** Deriving a character, whose rulebook is assembled beforehand. */
export function deriving(id: string, items: number, effects: number): Job {
  const { packs, ...character } = loaded(id, items, effects);
  if (inventoryOf(character).size !== items || effectCount({ ...character, packs }) !== effects)
    throw new Error(`The ${id} does not have ${items} items and ${effects} effects.`);
  const rulebook = library({ packs });
  const text = JSON.stringify(character);
  return () => {
    const fresh: Character = JSON.parse(text);
    return () => derive(fresh, rulebook);
  };
}

/** Checking and assembling a pack of items, powers and stats with formulas, and deriving a character who uses it. */
export function assembling(entries: number): Job {
  const character = quickBuilt('fighter');
  const some = (kind: string, share: number, fields: (index: number) => object) =>
    Array.from({ length: entries * share }, (_, index) => ({
      id: `${kind}${index}`,
      name: `${kind} ${index}`,
      ...fields(index),
    }));
  const gives = (index: number) => ({
    effects: [{ stat: STATS[index % STATS.length], op: 'add', value: `proficiencyBonus + ${index}` }],
  });
  const text = JSON.stringify({
    format: 'haversack-pack',
    version: 1,
    id: 'many',
    name: 'Many',
    items: some('charm', 0.5, gives),
    powers: some('knack', 0.4, (index) => ({ kind: 'sense', ...gives(index) })),
    stats: some('luck', 0.1, (index) => ({ formula: `strength + ${index}` })),
  });
  return () => {
    const fresh = { ...character, packs: [JSON.parse(text) as PackFile] };
    return () => {
      const rulebook = library(fresh);
      if (rulebook.problems.length > 0) throw new Error(rulebook.problems[0]!.message);
      return derive(fresh, rulebook);
    };
  };
}
