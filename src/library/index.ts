/**
 * Haversack for other programs: open a character, make moves, and read the sheet. Nothing here changes its arguments.
 * @module haversack-builder
 */
import { library } from '@/content/library';
import {
  apply,
  blankCharacter,
  checkMove,
  derive,
  faultsText,
  sheetReport,
  type Character,
  type Move,
  type Result,
  type SheetReport,
} from '@/engine';
import { characterText, openCharacter, parseJson, withFieldWarnings } from '@/files';

export type { Character, Move, Refusal, Result, SheetReport } from '@/engine';
export { FileError } from '@/files';

const newId = (): string => crypto.randomUUID();

/** A character with nothing chosen. */
export const newCharacter = (): Character => blankCharacter(newId());

/** Opens a character file, given as its text or as parsed JSON. It throws a {@link FileError} that names any fault. */
export const readCharacter = (file: string | object): Character =>
  openCharacter(typeof file === 'string' ? parseJson(file) : file, library, newId);

/** A character as the text of its file. */
export const writeCharacter = (character: Character): string => characterText(character, library);

/** Makes a move, or says why it is illegal. One of the wrong form is refused with the code `malformed-move`. */
export function applyMove(character: Character, move: Move): Result {
  const checked = checkMove(move);
  if (checked.ok) return apply(character, checked.value, library(character));
  return { ok: false, refusal: { code: 'malformed-move', message: `In the move, ${faultsText(checked.faults)}.` } };
}

/** Every final number of a character, with its parts, and their problems. */
export function sheetOf(character: Character): SheetReport {
  return sheetReport(withFieldWarnings(derive(character, library(character))));
}
