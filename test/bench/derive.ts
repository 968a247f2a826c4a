// Times the engine as it ships, bundled. Under a test runner every import is a getter, which would be timed too.
import { library } from '@/content/library';
import { apply, blankCharacter, derive, inventoryOf, type Character, type Owned, type PackFile } from '@/engine';

const GEAR = ['rations', 'torch', 'dagger', 'book', 'rope', 'candle', 'oil', 'gold-piece', 'arrow'];
const STATS = ['strength', 'armorClass', 'speed', 'maxHp', 'initiative', 'save.wisdom', 'skill.stealth', 'darkvision'];
const BAG_SIZE = 10;

function quickBuilt(id: string): Character {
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

/** Median times in ms, with 100 items and 80 effects, and with ten times both. */
export interface Row {
  class: string;
  small: number;
  large: number;
}

/** The rulebook is assembled beforehand. Every character object is new, so nothing remembered about one helps. */
function timer(id: string, items: number, effects: number): () => number {
  const { packs, ...character } = loaded(id, items, effects);
  if (inventoryOf(character).size !== items || effectCount({ ...character, packs }) !== effects)
    throw new Error(`The ${id} does not have ${items} items and ${effects} effects.`);
  const rulebook = library({ packs });
  const text = JSON.stringify(character);
  return () => {
    const fresh: Character = JSON.parse(text);
    const start = performance.now();
    derive(fresh, rulebook);
    return performance.now() - start;
  };
}

/** The first third of the runs warms up the compiler, and is left out. */
function median(times: number[]): number {
  const sorted = times.slice(times.length / 3).sort((one, other) => one - other);
  return sorted[sorted.length >> 1]!;
}

/** The two sizes take turns, so that a machine which changes speed slows both alike. */
function measure(id: string): Row {
  const [small, large] = [timer(id, 100, 80), timer(id, 1000, 800)];
  const rounds = Array.from({ length: 30 }, () => ({
    small: Array.from({ length: 100 }, small),
    large: Array.from({ length: 10 }, large),
  }));
  return {
    class: id,
    small: median(rounds.flatMap((round) => round.small)),
    large: median(rounds.flatMap((round) => round.large)),
  };
}

// A fighter has few choices to review, and a wizard the most.
console.log(JSON.stringify(['fighter', 'wizard'].map(measure)));
