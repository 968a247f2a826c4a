import { displayName, type Character } from '@/engine';
import { exportText, fileNameFor } from '@/files';
import { everything } from '@/store/everything';
import { notify } from '@/store/notices';
import { markExported } from '@/store/reminder';
import { loadLibrary } from '@/store/rules';
import { download } from '@/ui/download';
import { downloadBackup } from './downloadBackup';
import { amountText } from './words';

/** Downloads a character's file. */
export async function exportCharacter(character: Character): Promise<void> {
  const fileName = fileNameFor(character.name, 'character');
  download(fileName, exportText(character, await loadLibrary(), new Date()));
  markExported([character]);
  notify({ tone: 'done', message: `Exported ${displayName(character)} as ${fileName}.` });
}

/** Downloads every character and pack as one file. */
export function backUp(): void {
  const { characters, bin, packs } = everything();
  const amount = amountText(characters.length + bin.length, packs.length);
  if (!amount) return notify({ tone: 'info', message: 'There is nothing to back up yet.' });
  downloadBackup();
  markExported(characters);
  notify({ tone: 'done', message: `Backed up ${amount}.`, detail: 'Import the file to restore them.' });
}
