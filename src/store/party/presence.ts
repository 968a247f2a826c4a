import type { Cards, View } from '@/live/protocol';
import type { App } from '../app';
import { screenState } from '../screenState';

/** How this tab stands with the host of one party. */
export interface Presence {
  status: 'connecting' | 'live' | 'offline' | 'refused';
  /** What the host gave as its reason, or what went wrong here. */
  reason?: string;
  /** The last that was heard. Its party is kept as a record too, and shows from there. */
  view?: View;
  /** What a player sees of the other members. */
  cards?: Cards;
  /** Why a member's sheet is not being shared, by member. */
  troubles?: Record<string, string | undefined>;
}

/** Each hosted party's presence, by its id. */
export const usePresence = screenState<Record<string, Presence | undefined>>(() => ({}));

/** Changes part of a party's presence. */
export const setPresence = (app: App, party: string, change: Partial<Presence>): void =>
  usePresence.of(app).setState((all) => ({ [party]: { status: 'connecting', ...all[party], ...change } }));
