import { Refused } from '@/engine';
import type { Access, HostRequest, Reply } from '@/live/protocol';
import { earlierReply, play, tell, undo } from './atTable';
import type { Database } from './Database';
import { maySend } from './rights';
import { Room, type House } from './Room';
import { assign, createParty, invite, removeSeat, renewKey, seatAt, takeSeat } from './seating';

/** Raised for a request that the sender's key does not allow. */
export class Forbidden extends Error {}

/** Every party of a host, and the way in which a request reaches one. */
export class Host {
  readonly database: Database;
  private readonly house: House;
  private readonly rooms = new Map<string, Room>();

  constructor(house: House) {
    this.house = house;
    this.database = house.database;
  }

  /** A party's room, which is read from storage if nobody is in it. */
  room(party: string): Room | undefined {
    const room = this.rooms.get(party) ?? Room.open(this.house, party);
    if (room) this.rooms.set(party, room);
    return room;
  }

  /** Forgets the rooms that nobody is in. */
  tidy(): void {
    for (const [party, room] of this.rooms) if (!room.isInUse()) this.forget(party);
  }

  /** Forgets every room, as the host stops. */
  close(): void {
    for (const party of this.rooms.keys()) this.forget(party);
    this.database.close();
  }

  private forget(party: string): void {
    this.rooms.get(party)?.close();
    this.rooms.delete(party);
  }

  /** Answers a request. It runs to its end with nothing in between, so two requests never see the same gold. */
  answer(access: Access, id: string, request: HostRequest): Reply {
    const { database } = this;
    const room = access.role === 'host' ? undefined : this.room(access.party);
    const asking = room && { database, room, id, seat: access.role === 'seat' ? access.seat : undefined };
    const earlier = asking && access.role !== 'invited' && earlierReply(asking);
    if (earlier) return earlier;
    if (!maySend(access, room?.state, request)) throw new Forbidden('Your link does not allow that.');
    if (!asking) return this.answerHost(access, request);
    const { id: party, name } = asking.room.state.party;
    switch (request.type) {
      case 'greet':
        return { ok: true, access, parties: [{ id: party, name }] };
      case 'renewInvitation':
        return invite(database, asking.room, request);
      case 'renewSeat':
        return renewKey(database, { role: 'seat', party, seat: seatAt(asking.room, request.seat).id }, request.key);
      case 'takeSeat':
        return takeSeat(database, asking.room, request);
      case 'removeSeat':
        return removeSeat(database, asking.room, request);
      case 'assign':
        return assign(asking.room, request);
      case 'tell':
        return tell(asking, request);
      case 'undo':
        return undo(asking, request);
      default:
        return play(asking, request as Parameters<typeof play>[1]);
    }
  }

  private answerHost(access: Access, request: HostRequest): Reply {
    const { database } = this;
    if (request.type === 'createParty') return createParty(database, request);
    if (request.type === 'deleteParty') {
      database.transaction(() => database.deleteParty(request.party), true);
      this.forget(request.party);
    } else if (request.type === 'renewMaster') {
      if (!database.party(request.party)) throw new Refused('no-such-party', 'That party is no longer on this host.');
      return renewKey(database, { role: 'master', party: request.party }, request.key);
    }
    return { ok: true, access, parties: database.parties() };
  }
}
