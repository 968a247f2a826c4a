import type { Move, Refusal, Sheet } from '@/engine';
import type { App } from './app';
import type { Step } from './history';

/** What stands after a step was made again: the new step, or else the old one and the reason. */
export interface Remade {
  step?: Step;
  message?: string;
  refusal?: Refusal;
}

const CHANGED_SINCE: Refusal = {
  code: 'changed-since',
  message: 'What this changed has been changed elsewhere since, so it stands as it is.',
};

/**
 * Takes back a step, and makes in its place the move that fits the character as they then are. So a player can change
 * their mind about a roll any number of times, pay for it once, and undo it in one press.
 */
export function remake(app: App, step: Step | undefined, moveFor: (sheet: Sheet) => Move | Refusal): Remade {
  const back = step?.reverse();
  if (typeof back === 'string') return { step, refusal: CHANGED_SINCE };
  const replace = (by: Step[]): void =>
    app.history.setState(({ past }) => ({ past: past.flatMap((one) => (one === step ? by : one)) }));
  const refused = (refusal: Refusal): Remade => {
    const again = back?.reverse();
    const kept = typeof again === 'object' ? again : undefined;
    replace(kept ? [kept] : []);
    return { step: kept, refusal };
  };
  // Amounts stop at 0, so a step and a later change to the same one do not commute.
  if (back?.isAmongOthers) return refused(CHANGED_SINCE);
  const move = moveFor(app.currentSheet());
  if ('code' in move) return refused(move);
  const result = app.tryMove(move);
  if (!result.ok) return refused(result.refusal);
  replace([]);
  const last = app.history.getState().past.at(-1);
  app.dispatch(move, { tell: 'voice' });
  const made = app.history.getState().past.at(-1);
  return { step: made === last ? undefined : made, message: result.message };
}
