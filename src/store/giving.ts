import type { App } from './app';
import { screenState } from './screenState';

/** An item that is about to be handed over: one of a roster's character, or one in a party's stash. */
export type Gift = { id: string } & ({ character: string } | { party: string });

/** The item for which "Give to" is open. */
export const useGift = screenState<{ gift?: Gift }>(() => ({}));

/** Whether a character of the roster is in any party. */
export const isInParty = ({ records }: App, id: string): boolean =>
  [...records.getState().parties.values()].some(({ value }) => value.members.some(({ character }) => character === id));
