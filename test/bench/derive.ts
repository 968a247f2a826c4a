// Times the engine as it ships, bundled. Under a test runner every import is a getter, which would be timed too.
//   npx vite build --ssr test/bench/derive.ts --outDir .scratch/bench && node .scratch/bench/derive.js
import { pathToFileURL } from 'node:url';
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

export interface Row {
  measure: string;
  items?: number;
  effects?: number;
  medianMs: number;
  fastestMs: number;
}

/** Times `run` on a new input each time. The first third of the runs warms up the compiler, and is left out. */
function timed<T>(runs: number, prepare: () => T, run: (input: T) => unknown): Pick<Row, 'medianMs' | 'fastestMs'> {
  const times = Array.from({ length: runs }, () => {
    const input = prepare();
    const start = performance.now();
    run(input);
    return performance.now() - start;
  });
  const sorted = times.slice(Math.floor(runs / 3)).sort((one, other) => one - other);
  const rounded = (index: number): number => Number(sorted[index]?.toFixed(3));
  return { medianMs: rounded(sorted.length >> 1), fastestMs: rounded(0) };
}

/** The rulebook is assembled beforehand. Every character object is new, so nothing remembered about one helps. */
function coldDerive(id: string, items: number, effects: number, runs: number): Row {
  const { packs, ...character } = loaded(id, items, effects);
  const rulebook = library({ packs });
  const text = JSON.stringify(character);
  return {
    measure: `Cold derive, level 20 ${id}`,
    items: inventoryOf(character).size,
    effects: effectCount({ ...character, packs }),
    ...timed(
      runs,
      (): Character => JSON.parse(text),
      (fresh) => derive(fresh, rulebook),
    ),
  };
}

/** A fighter has few choices to review, and a wizard the most. */
export const deriveRows = (): Row[] =>
  ['fighter', 'wizard'].flatMap((id) => [
    coldDerive(id, 100, 80, 1500),
    coldDerive(id, 1000, 800, 300),
    { measure: `Quick build, level 20 ${id}`, ...timed(15, () => id, quickBuilt) },
  ]);

if (import.meta.url === pathToFileURL(process.argv[1] ?? '').href) console.table(deriveRows());
