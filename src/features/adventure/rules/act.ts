import { Refused, type Action, type Actions, type Offer, type Rule } from './action';
import { close, force, lock, open, pick, unlock } from './doors';
import { feed, go, look, search } from './exploring';
import type { Game, News } from './game';
import { give, move } from './handling';
import { boxCoins } from './thief';
import { endTurn, finish } from './turns';

// prettier-ignore
const RULES: { [K in keyof Actions]: Rule<K> } = {
  go, look, search, feed,
  open, close, lock, unlock, force, pick,
  move, give, boxCoins,
  endTurn, finish,
};

/** What came of an action: a new game and its news, or the reason why not and perhaps something else to do. */
export type Outcome = { ok: true; game: Game; news: News[] } | { ok: false; reason: string; remedy?: Offer };

/** The lines of a game's journal that an earlier moment of it did not have. */
export function newsSince(before: Game, after: Game): News[] {
  const last = before.journal.at(-1)?.number ?? 0;
  return after.journal.filter(({ number }) => number > last);
}

function attempt(game: Game, action: Action): Outcome {
  if (game.over) return { ok: false, reason: 'The adventure is over.' };
  try {
    const next = (RULES[action.type] as Rule<keyof Actions>)(game, action);
    return { ok: true, game: next, news: newsSince(game, next) };
  } catch (error) {
    if (error instanceof Refused) return { ok: false, reason: error.message, remedy: error.remedy };
    throw error;
  }
}

/** Takes an action for the player whose turn it is, or says why not. Any remedy has been tried, and is allowed. */
export function act(game: Game, action: Action): Outcome {
  const outcome = attempt(game, action);
  if (outcome.ok || !outcome.remedy || attempt(game, outcome.remedy.action).ok) return outcome;
  return { ok: false, reason: outcome.reason };
}
