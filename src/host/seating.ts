import { displayName, figure, LIMITS, Refused } from '@/engine';
import { HOST_LIMITS, type Access, type HostRequests, type Reply, type Seat } from '@/live/protocol';
import { realChance } from '@/store/chance';
import type { Database } from './Database';
import { hashOf } from './rights';
import { storeState, type Room } from './Room';

/** The hash of a new key. One that already gives the same access is a repeat of the request. */
function freshHash(database: Database, key: string, access: Access): string {
  const taken = database.accessOf(hashOf(key));
  if (taken && JSON.stringify(taken) !== JSON.stringify(access)) throw new Refused('key-in-use', 'That key is in use.');
  return hashOf(key);
}

/** Gives an access a new key. The old one stops working. */
export function renewKey(database: Database, access: Access, key: string): Reply {
  const hash = freshHash(database, key, access);
  database.transaction(() => database.setKey(access, hash), true);
  return { ok: true, access };
}

/** Makes a party's invitation, in place of any earlier one. */
export function invite(database: Database, room: Room, { key }: HostRequests['renewInvitation']): Reply {
  const access: Access = { role: 'invited', party: room.state.party.id };
  const hash = freshHash(database, key, access);
  room.commit({ ...room.state, isInviting: true }, undefined, () => database.setKey(access, hash));
  return { ok: true };
}

/** Starts a party under a new id. Its members are brought one by one afterwards. */
export function createParty(database: Database, { party, key }: HostRequests['createParty']): Reply {
  const made = database.accessOf(hashOf(key));
  if (made?.role === 'master') return { ok: true, access: made };
  if (database.parties().length >= HOST_LIMITS.parties)
    throw new Refused('over-limit', `A host keeps ${figure(HOST_LIMITS.parties)} parties at most. Delete one first.`);
  const access: Access = { role: 'master', party: realChance.newId() };
  const hash = freshHash(database, key, access);
  database.transaction(() => {
    storeState(database, { party: { ...party, id: access.party, members: [], fight: undefined }, seats: [] });
    database.setKey(access, hash);
  }, true);
  return { ok: true, access };
}

/** A seat of the party, or a refusal. */
export function seatAt({ state }: Room, id: string): Seat {
  const seat = state.seats.find((one) => one.id === id);
  if (!seat) throw new Refused('no-such-seat', 'That seat is no longer at the table.');
  return seat;
}

/** Seats a player, under the key that their device has made. */
export function takeSeat(database: Database, room: Room, { name: typed, key }: HostRequests['takeSeat']): Reply {
  const { party, seats } = room.state;
  const taken = database.accessOf(hashOf(key));
  if (taken?.role === 'seat' && taken.party === party.id) return { ok: true, access: taken };
  const name = typed.trim().slice(0, LIMITS.name);
  if (!name) throw new Refused('no-name', 'Give a name that the table knows you by.');
  if (seats.length >= HOST_LIMITS.seats)
    throw new Refused('over-limit', `A party has ${HOST_LIMITS.seats} seats at most. The game master can remove one.`);
  const access: Access = { role: 'seat', party: party.id, seat: realChance.newId() };
  const hash = freshHash(database, key, access);
  const next = { ...room.state, seats: [...seats, { id: access.seat, name, members: [] }] };
  room.commit(next, undefined, () => database.setKey(access, hash));
  return { ok: true, access };
}

/** Takes a seat away. Its characters stay in the party as the game master's, so that nothing they carry is lost. */
export function removeSeat(database: Database, room: Room, { seat }: HostRequests['removeSeat']): Reply {
  const { party, seats } = room.state;
  const message = `${displayName(seatAt(room, seat))} no longer has a seat.`;
  const next = { ...room.state, seats: seats.filter(({ id }) => id !== seat) };
  room.commit(next, undefined, () => database.setKey({ role: 'seat', party: party.id, seat }));
  return { ok: true, message };
}

/** Says who plays a member. */
export function assign(room: Room, { member, seat }: HostRequests['assign']): Reply {
  if (!room.member(member)) throw new Refused('no-such-member', 'That character is no longer in the party.');
  const player = seat === undefined ? 'the game master' : displayName(seatAt(room, seat));
  const seats = room.state.seats.map((one) => ({
    ...one,
    members: [...one.members.filter((id) => id !== member), ...(one.id === seat ? [member] : [])],
  }));
  room.commit({ ...room.state, seats });
  const name = displayName(room.member(member)?.character() ?? { name: '' });
  return { ok: true, message: `${name} is now played by ${player}.` };
}
