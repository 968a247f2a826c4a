import {
  check,
  entryKey,
  nameFromId,
  nounOf,
  PACK_VERSION,
  schemaOf,
  statName,
  tidyId,
  type Ability,
  type Character,
  type List,
  type PackFile,
  type Rulebook,
} from '@/engine';
import { isRecord } from '@/files';
import { isEqual } from '@/store/patches/diff';
import { idStem } from '../forms/judge';
import { typed } from '../forms/spec';

/** A list as the file holds it, bad entries and all. An entry that was written with no list around it is a list of one. */
export const rowsOf = (pack: PackFile, list: List): unknown[] => [pack[list] ?? []].flat();

/** The key that an entry has in a rulebook, or would have once it is mended. A bare effect has none. */
export function keyOf(list: List, row: unknown): string | undefined {
  if (list === 'effects' || !isRecord(row) || typed(row.id) === '') return undefined;
  return entryKey(list, { id: tidyId(typed(row.id)), ability: tidyId(typed(row.ability)) as Ability });
}

/** What to call an entry, however little of it there is. */
export function nameOf(list: List, row: unknown, rulebook: Rulebook): string {
  const { name, id, stat } = isRecord(row) ? row : { name: row };
  if (typed(name).trim() !== '') return typed(name).slice(0, 200);
  if (list === 'effects' && typed(stat) !== '') return `Effect on ${statName(typed(stat), rulebook)}`;
  if (typed(id) === '') return `Unnamed ${nounOf(list)}`;
  return list === 'stats' ? statName(typed(id), rulebook) : nameFromId(typed(id).slice(0, 200));
}

/** Whether an entry fits its schema. */
export const isWellFormed = (list: List, row: unknown): boolean => check(schemaOf(list), row).ok;

const withRows = (pack: PackFile, list: List, rows: unknown[]): PackFile => ({
  ...pack,
  [list]: rows.length > 0 ? rows : undefined,
});

/** The pack with an entry in the place of `was`, or of one with its key, or else at the end. */
export function withRow(pack: PackFile, list: List, row: unknown, was?: unknown): PackFile {
  const rows = rowsOf(pack, list);
  const key = keyOf(list, row);
  const own = was === undefined ? -1 : rows.findIndex((other) => isEqual(other, was));
  const at = own === -1 && key !== undefined ? rows.findLastIndex((other) => keyOf(list, other) === key) : own;
  return withRows(pack, list, at === -1 ? [...rows, row] : rows.with(at, row));
}

/** The pack without one entry. */
export function withoutRow(pack: PackFile, list: List, row: unknown): PackFile {
  const rows = rowsOf(pack, list);
  const at = rows.findIndex((other) => isEqual(other, row));
  return at === -1 ? pack : withRows(pack, list, rows.toSpliced(at, 1));
}

/** The pack, minding that it once had this entry. Whoever keeps a copy of that must never meet another in its place. */
export function retiring(pack: PackFile, list: List, row: unknown): PackFile {
  const key = keyOf(list, row);
  return key === undefined ? pack : { ...pack, retired: [...new Set([...(pack.retired ?? []), `${list}/${key}`])] };
}

/** The keys that a list of a pack has, or has had. */
export const keysSpentBy = (pack: PackFile, list: List): (string | undefined)[] => [
  ...rowsOf(pack, list).map((row) => keyOf(list, row)),
  ...(pack.retired ?? []).flatMap((one) => (one.startsWith(`${list}/`) ? one.slice(list.length + 1) : [])),
];

/** An empty pack. Two tables both have "House rules", so the id ends in letters of chance. */
export const newPack = (name: string, newId: () => string): PackFile => ({
  format: 'haversack-pack',
  version: PACK_VERSION,
  id: `${idStem(name)}-${newId()}`,
  name,
});

/** A character's copy of a pack, if it is on for them. */
export const copyIn = ({ packs }: Character, id: string): PackFile | undefined => packs?.find((pack) => pack.id === id);

/** Some packs with this one in place of its earlier copy, or else last. */
export const withCopy = (packs: readonly PackFile[] = [], pack: PackFile): PackFile[] =>
  packs.some(({ id }) => id === pack.id) ? packs.map((one) => (one.id === pack.id ? pack : one)) : [...packs, pack];

/** How a character's copy of a pack compares with the library's. */
export function standingOf(copy: PackFile, shelved: PackFile): 'same' | 'older' | 'newer' | 'different' {
  if (isEqual(copy, shelved)) return 'same';
  const lead = (copy.revision ?? 0) - (shelved.revision ?? 0);
  return lead === 0 ? 'different' : lead < 0 ? 'older' : 'newer';
}

/** Whether a character's copy of a pack is this very version. */
export const follows = (character: Character, pack: PackFile): boolean => isEqual(copyIn(character, pack.id), pack);
