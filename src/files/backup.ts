import * as z from 'zod/mini';
import type { Character, Library } from '@/engine';
import { BACKUP_VERSION, type Everything } from './backupText';
import { checkCharacter, strayFields } from './character';
import { checkHeader, isRecord } from './header';
import { FileError, heldTo } from './json';
import { openPack } from './pack';
import { packSharer } from './sharePacks';
import { tidyIds } from './tidyIds';

const listOf = (entry: z.ZodMiniType, title: string): z.ZodMiniType<unknown[] | undefined> =>
  z.optional(z.array(entry)).check(z.meta({ title }));

/** The schema of a backup, given those of its entries. */
export const backupOf = (
  character: z.ZodMiniType,
  pack: z.ZodMiniType,
): z.ZodMiniType<Partial<Record<keyof Everything, unknown[]>>> =>
  z.looseObject({
    format: z.literal('haversack-backup'),
    version: z.literal(BACKUP_VERSION),
    savedAt: z.optional(z.string()).check(z.meta({ title: 'Made at', description: 'An ISO 8601 time.' })),
    characters: listOf(character, 'Characters'),
    bin: listOf(character, 'Characters in the bin'),
    packs: listOf(pack, 'The library of homebrew packs'),
  });

const outlineSchema = backupOf(z.unknown(), z.unknown());

/** What a file holds, and a sentence about each part of it that was left out. */
export interface Contents extends Everything {
  faults: string[];
}

/** Opens a backup entry by entry, so that one bad character or pack costs only itself. */
export function openBackup(value: unknown, library: Library, newId: () => string): Contents {
  checkHeader(value, 'haversack-backup', BACKUP_VERSION);
  const version = typeof value.version === 'string' ? Number(value.version) : value.version;
  const outline = heldTo(outlineSchema, { ...value, format: 'haversack-backup', version });
  const faults = strayFields(outlineSchema, outline).map(
    (path) => `The field "${path}" is not one that Haversack knows, and was left out.`,
  );
  const openEach = <T>(list: keyof Everything, open: (entry: unknown) => T): T[] =>
    (outline[list] ?? []).flatMap((entry, index) => {
      try {
        return [open(entry)];
      } catch (error) {
        if (!(error instanceof FileError)) throw error;
        const called = isRecord(entry) && typeof entry.name === 'string' ? ` ("${entry.name.slice(0, 80)}")` : '';
        faults.push(`${list}[${index}]${called} was left out. ${error.message}`);
        return [];
      }
    });
  const sharePacks = packSharer();
  const openOne = (entry: unknown): Character => {
    const character = sharePacks(checkCharacter(entry, newId));
    return tidyIds(character, library(character));
  };
  return {
    characters: openEach('characters', openOne),
    bin: openEach('bin', openOne),
    packs: openEach('packs', openPack),
    faults,
  };
}
