import { sum, type Character } from '@/engine';

/** A character as it was, and what the change after it did. */
interface Step {
  character: Character;
  message: string;
}

/** The way back and forward through one character's changes. */
export interface History {
  past: Step[];
  future: Step[];
}

const MOST_STEPS = 200;
const MOST_PARKED_STEPS = 1000;

/** A step holds a copy, so that it does not keep alive the sheet that is remembered for the original. */
export const stepFrom = (character: Character, message: string): Step => ({ character: { ...character }, message });

/** The steps with one more, and without those that are too far back. */
export const withStep = (past: Step[], character: Character, message: string): Step[] =>
  [...past, stepFrom(character, message)].slice(-MOST_STEPS);

const parked = new Map<string, History>();

const lengthOf = ({ past, future }: History): number => past.length + future.length;

/** Takes back the history of a character who was not open. */
export function unpark(id: string): History {
  const history = parked.get(id) ?? { past: [], future: [] };
  parked.delete(id);
  return history;
}

/** Keeps the history of a character who is not open. Those left longest ago make room. */
export function park(id: string, history: History): void {
  if (lengthOf(history) > 0) parked.set(id, history);
  for (const oldest of parked.keys()) {
    if (sum(parked.values(), lengthOf) <= MOST_PARKED_STEPS) break;
    parked.delete(oldest);
  }
}
