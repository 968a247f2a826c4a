import type { Chance } from './chance';

/** As much of a browser tab as the app's state uses. Blocked storage throws at the mere mention of it. */
export type Browser = Pick<
  Window & typeof globalThis,
  | 'indexedDB'
  | 'localStorage'
  | 'sessionStorage'
  | 'BroadcastChannel'
  | 'addEventListener'
  | 'document'
  | 'navigator'
  | 'fetch'
  | 'WebSocket'
>;

/** All that the app's state is made from: its storage, its clock, and its ids and dice. */
export interface Platform extends Chance {
  browser: Browser;
  now: () => Date;
}
