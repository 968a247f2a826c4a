import { library } from '@/content/library';
import { derive, sheetReport, type Character } from '@/engine';
import { withFieldWarnings } from '@/files';
import { sheetLines } from './sheetText';
import { printableLines, type Terminal } from './terminal';

/** Prints a character's sheet, and gives the exit status that goes with it. */
export function sheetCommand(character: Character, asJson: boolean, terminal: Terminal): number {
  const sheet = withFieldWarnings(derive(character, library(character)));
  terminal.out(
    printableLines(asJson ? JSON.stringify(sheetReport(sheet), undefined, 2).split('\n') : sheetLines(sheet)),
  );
  return Number(sheet.problems.some(({ severity }) => severity === 'error'));
}
