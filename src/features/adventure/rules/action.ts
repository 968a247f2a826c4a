import type { Destination, Typed } from '@/engine';
import { nameOf, type Game } from './game';
import type { Direction } from './world';

/** Where a thing can go: the floor, or one of the builder's places on the player or in a container within reach. */
export type Spot =
  { place: 'floor' | 'auto' | 'worn' | 'held' | 'carried' } | Extract<Destination, { place: 'container' }>;

/** What each kind of action needs to know. A `thing` is the id of one that the player has, or that is in their room. */
export interface Actions {
  go: { side: Direction; /** A thing to drag along the floor, whatever it weighs. */ hauling?: string };
  open: { side: Direction };
  close: { side: Direction };
  lock: { side: Direction };
  unlock: { side: Direction };
  force: { side: Direction };
  pick: { side: Direction };
  /** Tosses the sleeper beyond a door what it craves. */
  feed: { side: Direction };
  look: object;
  search: object;
  /** Take, drop, put in, take out, wear and hold. */
  move: { thing: string; to: Spot; quantity?: Typed };
  give: { thing: string; seat: number; quantity?: Typed };
  /** Puts all of the player's loose coins in their box. */
  boxCoins: object;
  endTurn: object;
  finish: object;
}

/** One thing that the player whose turn it is does. */
export type Action = { [K in keyof Actions]: { type: K } & Actions[K] }[keyof Actions];

/** An action with the words for its button. */
export interface Offer {
  label: string;
  action: Action;
}

/** The function for one kind of action. */
export type Rule<K extends keyof Actions> = (game: Game, action: Actions[K]) => Game;

/** Carries a refusal out of an action's function. */
export class Refused extends Error {
  readonly remedy: Offer | undefined;
  constructor(message: string, remedy?: Offer) {
    super(message);
    this.remedy = remedy;
  }
}

/** The game with some of this turn's steps used up. */
export function spend(game: Game, steps = 1): Game {
  if (game.steps >= steps) return { ...game, steps: game.steps - steps };
  const left = game.steps === 0 ? 'no steps left' : `${game.steps} of the ${steps} steps that this takes`;
  throw new Refused(`${nameOf(game)} has ${left}.`, { label: 'End turn', action: { type: 'endTurn' } });
}
