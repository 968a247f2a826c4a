import type { Character, PackFile } from '@/engine';

/** All that a player has. */
export interface Everything {
  characters: Character[];
  bin: Character[];
  packs: PackFile[];
}

/** The newest version of the backup format that this release reads, and the one it writes. */
export const BACKUP_VERSION = 1;

const list = (values: object[]): string => `[${values.map((value) => `\n${JSON.stringify(value)}`).join(',')}\n]`;

/** A backup's text, with one character or pack to a line. It needs no rules and no schemas, so a crash screen can use it. */
export const backupText = ({ characters, bin, packs }: Everything, savedAt: Date): string =>
  `{"format":"haversack-backup","version":${BACKUP_VERSION},"savedAt":"${savedAt.toISOString()}",
"characters":${list(characters)},
"bin":${list(bin)},
"packs":${list(packs)}}
`;
