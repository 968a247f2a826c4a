import type { Party } from '@/files';
import type { Card, Denial, Request } from '@/party';

// What a host and a device agree on. Yjs documents travel over Hocuspocus at SOCKET_PATH. Whatever must happen once
// and whole is posted to REQUEST_PATH as JSON.

/** Both are relative to the app's own address. */
export const [SOCKET_PATH, REQUEST_PATH] = ['host/live', 'host/requests'];

/** What one host allows. A rate is counted over `windowSeconds`. */
export const HOST_LIMITS = {
  messageBytes: 8_000_000,
  characterBytes: 8_000_000,
  partyBytes: 6_000_000,
  storageBytes: 4_000_000_000,
  windowSeconds: 10,
  messages: 600,
  bytes: 64_000_000,
  requests: 100,
  seats: 12,
  devices: 16,
  parties: 1000,
};

/** A key is 128 random bits, in hexadecimal. */
export const KEY = /^[0-9a-f]{32}$/;

/** What is said to a key that the host does not know. */
export const UNKNOWN_KEY = 'The host does not know this link. It has been renewed or removed, or is for another host.';

/** Makes a key. */
export const newKey = (): string =>
  Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, '0')).join('');

/** The link that holds a key. A browser sends no part of the fragment to any server. */
export const linkTo = (address: string, key: string): string => `${address}#/party/key/${key}`;

/** What a key is for. */
export type Access =
  { role: 'host' } | { role: 'master' | 'invited'; party: string } | { role: 'seat'; party: string; seat: string };

/** The documents of a party: one for each member, and a view of the party for each of these roles. */
export const documentName = (party: string, part: { member: string } | { view: 'master' | 'seat' }): string =>
  'member' in part ? `${party}/members/${part.member}` : `${party}/views/${part.view}`;

/** The requests that only a host knows. A device makes each new key itself, so that a repeat gives no second one. */
export interface HostRequests {
  /** Asks what the key is for. */
  greet: object;
  createParty: { party: Party; key: string };
  deleteParty: { party: string };
  renewMaster: { party: string; key: string };
  renewInvitation: { key: string };
  takeSeat: { name: string; key: string };
  renewSeat: { seat: string; key: string };
  removeSeat: { seat: string };
  /** With no seat, the member is the game master's own. */
  assign: { member: string; seat?: string };
  /** A member's roll, for the log. The same `line` again corrects it. */
  tell: { member: string; line: string; text: string };
  /** Takes back one of the sender's requests, by its id. Taking back that makes it again. */
  undo: { request: string };
}

/** Anything that can be asked of a host. */
export type HostRequest = Request | { [K in keyof HostRequests]: { type: K } & HostRequests[K] }[keyof HostRequests];

/** A party, as the holder of a key first hears of it. */
export interface Listed {
  id: string;
  name: string;
}

/** What a host answers. */
export type Reply =
  { ok: true; message?: string; canUndo?: boolean; access?: Access; parties?: Listed[] } | ({ ok: false } & Denial);

/** A player's place at the table. */
export interface Seat {
  id: string;
  name: string;
  members: string[];
}

/** What a view's document says. A player's has no foe's numbers. */
export interface View {
  party: Party;
  seats: (Seat & { isHere: boolean })[];
  isInviting: boolean;
  /** Why the host cannot read a member's character. */
  faults: Record<string, string>;
  /** Where the others in the room can reach the host. */
  addresses: string[];
}

/**
 * Cards by member, with `null` for one that is gone. They come as stateless messages of the players' view, each with
 * those that are new. In its document, every card that had ever been sent would leave a trace.
 */
export type Cards = Record<string, Card | null>;
