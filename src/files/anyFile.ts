import { figure, LIMITS, type Character, type Library } from '@/engine';
import { openBackup, type Contents } from './backup';
import { backupText } from './backupText';
import { characterText, openCharacter } from './character';
import { formatOf } from './header';
import { checkSize, FileError, fitsInFile, parseJson, textOf } from './json';
import { openPack } from './pack';

/** A backup holds any number of characters, so it alone may be larger than other files. */
const BACKUP_BYTES = 200_000_000;
const HEAD_BYTES = 200;

async function checkFileSize(file: Blob): Promise<void> {
  if (file.size <= LIMITS.fileBytes) return;
  if (!(await file.slice(0, HEAD_BYTES).text()).includes('"haversack-backup"')) checkSize(file.size);
  if (file.size > BACKUP_BYTES)
    throw new FileError(`It is over the limit of ${figure(BACKUP_BYTES / 1e6)} MB for a backup.`);
}

async function bytesOf(file: Blob): Promise<ArrayBuffer> {
  try {
    await checkFileSize(file);
    return await file.arrayBuffer();
  } catch (error) {
    throw error instanceof DOMException ? new FileError('It is a folder, or a file that cannot be read.') : error;
  }
}

/** Opens a character, a pack or a backup, whichever the file is. */
export async function openFile(file: Blob, library: Library, newId: () => string): Promise<Contents> {
  const value = parseJson(textOf(await bytesOf(file)));
  const format = formatOf(value);
  if (format === 'haversack-backup') return openBackup(value, library, newId);
  checkSize(file.size);
  const nothing = { characters: [], bin: [], packs: [], faults: [] };
  return format === 'haversack-pack'
    ? { ...nothing, packs: [openPack(value)] }
    : { ...nothing, characters: [openCharacter(value, library, newId)] };
}

/** Text that will open again: the character's file or, if they have outgrown one, a backup of them alone. */
export function exportText(character: Character, library: Library, now: Date): string {
  const text = characterText(character, library);
  return fitsInFile(text) ? text : backupText({ characters: [character], bin: [], packs: [] }, now);
}
