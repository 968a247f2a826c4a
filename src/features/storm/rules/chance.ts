import { seededDice } from '@/engine';
import type { Game } from './game';

const SIDES = 2 ** 30;

/** Draws numbers and options at random. */
export interface Chance {
  between: (least: number, most: number) => number;
  oneOf: <T>(options: readonly [T, ...T[]]) => T;
}

/** Chance that follows from the game's seed, which it moves on. */
export function chanceOf(game: Pick<Game, 'seed'>): Chance {
  const dice = seededDice(game.seed);
  game.seed = dice(SIDES);
  return {
    between: (least, most) => least + ((dice(SIDES) - 1) / SIDES) * (most - least),
    oneOf: (options) => options[dice(options.length) - 1] ?? options[0],
  };
}
