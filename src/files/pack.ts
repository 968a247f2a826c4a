import { check, faultsText, PACK_VERSION, packHeaderSchema, packOverLimit, type PackFile } from '@/engine';
import { checkHeader } from './header';
import { FileError, jsonText } from './json';

/** Opens a pack. Only its own fields can refuse it: a bad entry is set aside when a rulebook is assembled. */
export function openPack(value: unknown): PackFile {
  checkHeader(value, 'haversack-pack', PACK_VERSION);
  const checked = check(packHeaderSchema, value);
  if (!checked.ok) throw new FileError(`In it, ${faultsText(checked.faults)}.`);
  const overLimit = packOverLimit(checked.value);
  if (overLimit) throw new FileError(overLimit);
  return checked.value;
}

/** A pack as the text of its file. */
export const packText = (pack: PackFile): string => jsonText(pack);
