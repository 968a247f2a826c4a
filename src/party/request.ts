import type { Destination, Move, PackFile, Parcel, Typed } from '@/engine';
import type { Done, Means, Table } from './table';

/** One line of the form that adds foes, or a member's roll. */
export type Entrant = { initiative: Typed } & (
  { member: string } | { name: string; armorClass?: Typed; maxHp?: Typed }
);

/** What each kind of request needs to know. `from`, `to` and `member` are members' ids, or `STASH`. */
export interface Requests {
  give: { from: string; to: string } & Parcel;
  /** Shares the stash's coins evenly. What cannot be shared stays. */
  splitCoins: { members: string[] };
  rollLoot: { level: Typed; seed: number };
  /** A move of gear that begins and ends in the stash. */
  inStash: { move: Move };

  rename: { name: string };
  addMember: { member: string; character: string };
  removeMember: { member: string };
  setRules: { ruleset?: string; packs: PackFile[] };

  /** Adds to the initiative order. A member who is in it already takes the new roll. */
  enter: { entrants: Entrant[] };
  setInitiative: { id: string; initiative: Typed };
  harmFoe: { id: string; amount: Typed; heals?: boolean };
  leaveFight: { id: string };
  /** `turn` is whose turn the sender sees, so that two who press at once end one turn. None starts the fight. */
  endTurn: { turn?: string };
  endFight: object;
}

/** One thing that is done to a party. It is carried out whole or not at all, on one device as on a host. */
export type Request = { [K in keyof Requests]: { type: K } & Requests[K] }[keyof Requests];

/** Why a request cannot be carried out, and perhaps another that can. */
export interface Denial {
  message: string;
  hint?: string;
  remedy?: { label: string; request: Request };
}

/** The function for one kind of request. It throws the engine's `Refused`, or returns a denial that has a remedy. */
export type Handler<K extends keyof Requests> = (table: Table, request: Requests[K], means: Means) => Done | Denial;

/** Where in the stash a thing can go: loose, or into one of its containers. */
export const isInStash = ({ place }: Destination): boolean => place === 'stash' || place === 'container';
