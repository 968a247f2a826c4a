import { signed } from './text';

/** Rolls one die with this many sides. */
export type Dice = (sides: number) => number;

/** One of the options, at random. */
export const drawOne = <T>(options: readonly T[], dice: Dice): T | undefined =>
  options.length > 0 ? options[dice(options.length) - 1] : undefined;

/** The options in a random order. */
export function shuffled<T>(options: readonly T[], dice: Dice): T[] {
  const left = [...options];
  return options.flatMap(() => left.splice(dice(left.length) - 1, 1));
}

/** Some dice and a bonus. A fixed amount has one-sided dice. */
export interface Roll {
  count: number;
  sides: number;
  bonus: number;
}

/** A roll with its type of damage, if it has one. */
export interface TypedRoll extends Roll {
  type?: string;
}

const MOST_DICE = 1000;

/** A worked-out number of dice, held to what can be rolled at once. */
export const diceCount = (count: number): number => Math.max(0, Math.min(MOST_DICE, count));

/** Reads `2d6`, `1d4 + 1` or a fixed `1`. */
export function readRoll(text: string): Roll | undefined {
  const match = /^(\d{1,3})(?:d([1-9]\d{0,2}))?(?:\s*\+\s*(\d+))?$/.exec(text.trim());
  return match ? { count: Number(match[1]), sides: Number(match[2] ?? 1), bonus: Number(match[3] ?? 0) } : undefined;
}

/** Rolls some dice, and adds them to their bonus. */
export const rollTotal = ({ count, sides, bonus }: Roll, dice: Dice): number =>
  Array.from({ length: count }, () => dice(sides)).reduce((total, face) => total + face, bonus);

/** `1d8+5`, or the amount when nothing is rolled. */
export const rollText = ({ count, sides, bonus }: Roll): string =>
  sides <= 1 ? String(Math.max(0, count + bonus)) : `${count}d${sides}${bonus === 0 ? '' : signed(bonus)}`;

/** `4d10 + 4d6`, or `3 × 2d6` for dice that are rolled several times over. */
export const volleyText = (rolls: readonly Roll[], shots: number): string =>
  (shots > 1 && rolls.length > 0 ? `${shots} × ` : '') + rolls.map(rollText).join(' + ');
