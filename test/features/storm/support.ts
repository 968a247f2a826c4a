import { newGame, step, type Configuration, type Game, type GameEvent, type Input } from '@/features/storm/rules';
import { BYSTANDER, CONFIGURATION } from './setups';

export * from './setups';

export const gameOf = (shapes = [BYSTANDER], changes: Partial<Configuration> = {}, seed = 1) =>
  newGame({ configuration: { ...CONFIGURATION, shapes: shapes.length, ...changes }, shapes }, seed);

export const withShip = (game: Game, changes: Partial<Game['ship']>): Game => ({
  ...game,
  ship: { ...game.ship, ...changes },
});

export function run(game: Game, frames: number, input: Input = {}) {
  const events: GameEvent[] = [];
  for (let count = 0; count < frames; count++) {
    const frame = step(game, input);
    game = frame.game;
    events.push(...frame.events);
  }
  return { game, events };
}

/** One frame of an input, and then some frames of none. */
export const tap = (game: Game, input: Input, frames = 0) => run(step(game, input).game, frames).game;
