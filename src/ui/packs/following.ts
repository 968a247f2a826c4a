import {
  checkPack,
  derive,
  keepingHitPoints,
  groupBy,
  LIMITS,
  PACK_VERSION,
  type Character,
  type Library,
  type PackFile,
} from '@/engine';
import { rowsOf, withCopy } from './packs';
import { isUseOf, RULE_LISTS, usesOf, type Use } from './usage';

/** The id of the pack in which a character keeps what another pack has lost. */
const keptId = (id: string): string => `${id.slice(0, 190)}-kept`;

const wordsIn = (entry: object): string[] =>
  JSON.stringify(entry)
    .toLowerCase()
    .match(/[\w.]+/g) ?? [];

/**
 * The character with a new copy of a pack. What they have from the old copy and the new one lacks moves to a small pack
 * of their own, so that nothing they own, wear or know is lost. A rule that is gone stops, unless `keepsRules`.
 */
export function withPack(character: Character, next: PackFile, library: Library, keepsRules = false): Character {
  const ownId = keptId(next.id);
  const packs = withCopy(
    character.packs?.filter(({ id }) => id !== ownId),
    next,
  );
  const [builtIn, after, offered] = [
    library({ ruleset: character.ruleset }),
    library({ ...character, packs }),
    checkPack(next).pack,
  ];
  const uses = usesOf(derive(character, library(character)));
  const isIn = (rulebook: typeof after, { list, key = '' }: Use): boolean =>
    list === 'effects' || rulebook[list].has(key);
  const isGone = (use: Use): boolean =>
    (use.pack === next.id || use.pack === ownId) &&
    !(isIn(after, use) && rowsOf(offered, use.list).some((row) => isUseOf(use, use.list, row)));
  // Something that replaced a built-in entry is a rule too: the original takes its place.
  const isRule = (use: Use): boolean => RULE_LISTS.includes(use.list) || isIn(builtIn, use);
  const gone = uses.filter(isGone);
  const kept = new Set(gone.filter((use) => keepsRules || use.pack === ownId || !isRule(use)));

  // A stat stays for as long as anything that stays names it. A Set's iterator also visits what is added on the way.
  const stats = new Map(gone.flatMap((use) => (use.list === 'stats' && !isIn(builtIn, use) ? [[use.key, use]] : [])));
  const staying = uses.filter((use) => stats.size > 0 && (kept.has(use) || !isGone(use)) && use.list !== 'effects');
  const naming = new Set([...staying.map(({ entry }) => entry), ...(character.writeIns ?? [])]);
  for (const entry of naming) {
    for (const stat of wordsIn(entry).flatMap((word) => stats.get(word) ?? [])) {
      kept.add(stat);
      naming.add(stat.entry);
    }
  }
  if (kept.size === 0) return { ...character, packs };

  const lists = [...groupBy(kept, ({ list }) => list)].map(([list, some]) => [list, some.map(({ entry }) => entry)]);
  const own: PackFile = {
    format: 'haversack-pack',
    version: PACK_VERSION,
    id: ownId,
    name: `Kept from ${next.name}`.slice(0, LIMITS.name),
    ...(Object.fromEntries(lists) as object),
  };
  return { ...character, packs: packs.toSpliced(packs.indexOf(next), 0, own) };
}

/** A character under other packs, with their hit points carried over any change of the maximum. */
export const underNewRules = (was: Character, now: Character, library: Library): Character =>
  was.play?.damage ? keepingHitPoints(derive(was, library(was)), derive(now, library(now))) : now;
