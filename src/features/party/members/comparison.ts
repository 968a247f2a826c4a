import { statOf, statsIn, statText, trainingIn, traitsOf, type Sheet } from '@/engine';

/** One member's value in a row. */
export interface Cell {
  text: string;
  /** Nobody in the party has more. */
  isBest?: boolean;
  isTrained?: boolean;
}

/** One thing that the members are compared in. */
export interface Row {
  /** The stat's id, where it is one. */
  stat?: string;
  name: string;
  cells: Cell[];
}

const MOST_ROWS = 100;
const NONE: Cell = { text: '' };

/** A stat that only some members' rules have is left blank for the others. */
function statRows(sheets: Sheet[], group: string, isOptional = false): Row[] {
  const stats = new Map(sheets.flatMap((sheet) => statsIn(sheet, group)).map(({ id, name }) => [id, name]));
  return [...stats].slice(0, MOST_ROWS).flatMap(([stat, name]) => {
    const values = sheets.map((sheet) =>
      sheet.rulebook.stats.has(stat.toLowerCase()) ? statOf(sheet, stat) : undefined,
    );
    const numbers = values.flatMap((one) => one?.value ?? []);
    const best = Math.max(...numbers);
    const cells = values.map((one, at) =>
      !one || (isOptional && one.value === 0)
        ? NONE
        : {
            text: statText(one),
            isBest: one.value === best && numbers.some((other) => other < best),
            isTrained: trainingIn(sheets[at] as Sheet, stat) !== undefined,
          },
    );
    return cells.every((cell) => cell === NONE) ? [] : { stat, name, cells };
  });
}

function languageRows(sheets: Sheet[]): Row[] {
  const spoken = sheets.map((sheet) => traitsOf(sheet, 'language').map(({ name }) => name));
  return [...new Set(spoken.flat())]
    .sort()
    .slice(0, MOST_ROWS)
    .map((name) => ({ name, cells: spoken.map((own) => (own.includes(name) ? { text: 'Yes' } : NONE)) }));
}

/** The ways in which a party can be compared. */
export const COMPARISONS = {
  Skills: (sheets: Sheet[]) => statRows(sheets, 'skills'),
  Saves: (sheets: Sheet[]) => statRows(sheets, 'saves'),
  Senses: (sheets: Sheet[]) => [...statRows(sheets, 'passives'), ...statRows(sheets, 'senses', true)],
  Languages: languageRows,
};
