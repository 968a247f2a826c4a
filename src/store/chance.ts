import { seededDice, type Dice } from '@/engine';

/** A seed for the engine's dice. */
export const newSeed = (): number => crypto.getRandomValues(new Int32Array(1))[0] ?? 0;

/** A lasting id. `randomUUID` is missing on a plain-HTTP host, and this is not. */
export const newId = (): string =>
  Array.from(crypto.getRandomValues(new Uint32Array(3)), (part) => part.toString(36).padStart(7, '0')).join('');

/** Rolls one die, as a player would at the table. */
export const rollDie: Dice = (sides) => seededDice(newSeed())(sides);
