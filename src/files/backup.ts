import * as z from 'zod/mini';
import type { Character, Library, PackFile } from '@/engine';
import type { ImportReport } from './arrival';
import { BACKUP_VERSION, type Everything, type RestorePoint } from './backupText';
import { checkCharacter, strayFields } from './character';
import { checkHeader } from './header';
import { isRecord } from './isRecord';
import { parseWith, reasonOf } from './json';
import { openPack } from './pack';
import { openParty } from './party';
import { packSharer } from './sharePacks';
import { tidyIds } from './tidyIds';

const listOf = (entry: z.ZodMiniType, title: string, description?: string): z.ZodMiniType<unknown[] | undefined> =>
  z.optional(z.array(entry)).check(z.meta(description ? { title, description } : { title }));

type List = Exclude<keyof Everything, 'games'> | 'sharedPacks';
type Outline = Partial<Record<List, unknown[]> & Pick<Everything, 'games'>>;

/** The schema of a restore point, given that of its character. */
export const pointOf = (
  character: z.ZodMiniType,
): z.ZodMiniType<Omit<RestorePoint, 'character'> & { character: unknown }> =>
  z.object({ reason: z.enum(['level', 'day', 'import']), at: z.iso.datetime(), character });

/** The schema of a backup, given those of its entries. */
export const backupOf = (
  character: z.ZodMiniType,
  pack: z.ZodMiniType,
  point: z.ZodMiniType,
  party: z.ZodMiniType = z.unknown(),
): z.ZodMiniType<Outline> =>
  z.looseObject({
    format: z.literal('haversack-backup'),
    version: z.int().check(z.gte(1), z.lte(BACKUP_VERSION)),
    savedAt: z.optional(z.string()).check(z.meta({ title: 'Made at', description: 'An ISO 8601 time.' })),
    characters: listOf(character, 'Characters'),
    bin: listOf(character, 'Characters in the bin'),
    packs: listOf(pack, 'The library of homebrew packs'),
    packBin: listOf(pack, 'Packs and entries in the bin'),
    history: listOf(point, 'Restore points'),
    parties: listOf(party, 'Parties'),
    sharedPacks: listOf(
      pack,
      'Shared packs',
      'In version 2, { "sharedPack": 0 } stands for the first wherever a pack can be.',
    ),
    games: z
      .optional(z.object({ adventure: z.optional(z.string()), storm: z.optional(z.string()) }))
      .check(z.meta({ title: 'Games', description: "Each game's saved text." })),
  });

const outlineSchema = backupOf(z.unknown(), z.unknown(), z.unknown());
const pointSchema = pointOf(z.unknown());

/** What a file holds, and a sentence about each part of it that was left out. */
export interface Contents extends Everything {
  faults: string[];
  /** Set when the file is another tool's character. */
  report?: ImportReport;
}

/** Opens a backup entry by entry, so that one bad character or pack costs only itself. */
export function openBackup(value: unknown, library: Library, newId: () => string): Contents {
  checkHeader(value, 'haversack-backup', BACKUP_VERSION);
  const version = typeof value.version === 'string' ? Number(value.version) : value.version;
  const outline = parseWith(outlineSchema, { ...value, format: 'haversack-backup', version });
  const faults = strayFields(outlineSchema, outline).map(
    (path) => `The field "${path}" is not one that Haversack knows, and was left out.`,
  );
  const openEach = <T>(list: List, open: (entry: unknown) => T): T[] =>
    (outline[list] ?? []).flatMap((entry, index) => {
      try {
        return [open(entry)];
      } catch (error) {
        const called = isRecord(entry) && typeof entry.name === 'string' ? ` ("${entry.name.slice(0, 80)}")` : '';
        faults.push(`${list}[${index}]${called} was left out. ${reasonOf(error)}`);
        return [];
      }
    });
  const whole = (pack: unknown): unknown =>
    (isRecord(pack) && typeof pack.sharedPack === 'number' && !pack.format && outline.sharedPacks?.[pack.sharedPack]) ||
    pack;
  const packIn = (entry: unknown): PackFile => openPack(whole(entry));
  const sharePacks = packSharer();
  const characterIn = (entry: unknown): Character => {
    const filled = isRecord(entry) && Array.isArray(entry.packs) ? { ...entry, packs: entry.packs.map(whole) } : entry;
    const character = sharePacks(checkCharacter(filled, newId));
    return tidyIds(character, library(character));
  };
  const pointIn = (entry: unknown): RestorePoint => {
    const point = parseWith(pointSchema, entry);
    return { ...point, character: characterIn(point.character) };
  };
  return {
    characters: openEach('characters', characterIn),
    bin: openEach('bin', characterIn),
    packs: openEach('packs', packIn),
    packBin: openEach('packBin', packIn),
    history: openEach('history', pointIn),
    parties: outline.parties && openEach('parties', openParty),
    games: outline.games ?? {},
    faults,
  };
}
