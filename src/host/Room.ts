import { setImmediate } from 'node:timers/promises';
import type { Document } from '@hocuspocus/server';
import { figure, memo, Refused, type Character } from '@/engine';
import { openParty, type Party } from '@/files';
import { HOST_LIMITS, type Seat } from '@/live/protocol';
import { writeView } from '@/live/view';
import { isDown, type Table } from '@/party';
import type { CardMaker } from './cards';
import type { Database } from './Database';
import { Member } from './Member';
import { Showcase } from './Showcase';

/** What a host keeps of a party, apart from its members' characters. */
export interface RoomState {
  party: Party;
  seats: Seat[];
  /** Whether an invitation has been made. */
  isInviting?: boolean;
}

/** What a room needs of the host around it. */
export interface House {
  database: Database;
  addresses: string[];
  makeCard: CardMaker;
  /** Runs a job after those of the other rooms. */
  enqueue: (job: () => Promise<void>) => Promise<void>;
  /** Whether any device of a seat is connected. */
  isHere: (seat: string) => boolean;
}

/** Players learn who is in the fight and who has fallen, and none of a foe's numbers. */
const forPlayers = memo(({ fight, ...party }: Party): Party => {
  const order = fight?.order.map((one) => ({
    ...one,
    foe: one.foe && { name: one.foe.name, ...(isDown(one) && { maxHp: 0, damage: 0 }) },
  }));
  return { ...party, fight: fight && order && { ...fight, order } };
});

/** Cards follow a change after this long, so that a burst of changes costs one sheet. */
const PUBLISH_DELAY_MS = 20;

/** Stores a party's state, or refuses one that is too large. Its packs are stored only if they differ from `had`. */
export function storeState(database: Database, { party, ...rest }: RoomState, had?: Party): void {
  const state = JSON.stringify({ party: { ...party, stash: { ...party.stash, packs: undefined } }, ...rest });
  const packs = had && had.stash.packs === party.stash.packs ? undefined : JSON.stringify(party.stash.packs ?? []);
  if (Math.max(state.length, packs?.length ?? 0) > HOST_LIMITS.partyBytes)
    throw new Refused('too-large', `The host keeps ${figure(HOST_LIMITS.partyBytes / 1e6)} MB of a party at most.`);
  database.setParty(party.id, party.name, state, packs);
}

/** One party, for as long as somebody is using it. */
export class Room {
  state: RoomState;
  /** The cards, while any player has the view open. */
  showcase?: Showcase;
  private readonly views = new Map<'master' | 'seat', Document>();
  private readonly house: House;
  private readonly members = new Map<string, Member>();
  private isClosed = false;
  private timer: NodeJS.Timeout | undefined;

  /** The room of a stored party. */
  static open(house: House, id: string): Room | undefined {
    const [state, packs] = house.database.party(id) ?? [];
    if (state === undefined) return undefined;
    const { party, ...rest } = JSON.parse(state) as RoomState;
    const stash = { ...party.stash, packs: packs && packs !== '[]' ? (JSON.parse(packs) as unknown) : undefined };
    return new Room(house, { party: openParty({ ...party, stash }), ...rest });
  }

  private constructor(house: House, state: RoomState) {
    this.house = house;
    this.state = state;
  }

  /** A member of the party. */
  member(id: string): Member | undefined {
    const { party } = this.state;
    if (!party.members.some((one) => one.id === id)) return undefined;
    if (!this.members.has(id)) this.members.set(id, new Member(this.house.database, party.id, id));
    return this.members.get(id);
  }

  private each<T>(read: (member: Member) => T | undefined): [string, T][] {
    return this.state.party.members.flatMap(({ id }) => {
      const value = read(this.member(id) as Member);
      return value === undefined ? [] : [[id, value] as [string, T]];
    });
  }

  /** The party with its characters as they stand. */
  table(): Table {
    return { party: this.state.party, characters: new Map(this.each((member) => member.character())) };
  }

  /** Whether any device has any of its documents open. */
  isInUse(): boolean {
    return this.views.size > 0 || [...this.members.values()].some(({ live }) => live);
  }

  /** Fills a view's document, and keeps it up to date for as long as any device has it open. */
  openView(role: 'master' | 'seat', doc: Document): void {
    this.views.set(role, doc);
    if (role === 'seat') this.showcase = new Showcase(this.house.makeCard, (news) => doc.broadcastStateless(news));
    doc.on('destroy', () => {
      if (this.views.get(role) !== doc) return;
      this.views.delete(role);
      if (role === 'seat') this.showcase = undefined;
    });
    this.publish();
  }

  /** Takes a party whose log has a new roll. A power cut may lose that, so nobody waits for the disk. */
  note(party: Party): void {
    const next = { ...this.state, party };
    storeState(this.house.database, next, this.state.party);
    this.state = next;
    this.publish();
  }

  /** Stores a new state, the characters that changed and anything else in one transaction, and only then shows them. */
  commit(next: RoomState, characters: ReadonlyMap<string, Character> = new Map(), alsoStore?: () => void): void {
    const { database } = this.house;
    const { party } = this.state;
    const gone = party.members.filter(({ id }) => !next.party.members.some((one) => one.id === id));
    const updates = [...characters].flatMap(([id, character]) => {
      const member = this.member(id);
      const update = member?.character() === character ? undefined : member?.updateTo(character);
      return member && update ? { member, update } : [];
    });
    database.transaction(() => {
      storeState(database, next, party);
      for (const { member, update } of updates) member.store(update);
      for (const { id } of gone) database.deleteUpdates(party.id, id);
      alsoStore?.();
    }, true);
    this.state = next;
    for (const { id } of gone) this.members.delete(id);
    for (const { member, update } of updates) member.announce(update);
    this.publish();
  }

  /** Brings the open views up to date. Reading a character also mends what a merge has left in their document. */
  publish(): void {
    this.rest();
    const { party, seats, isInviting = false } = this.state;
    const common = {
      isInviting,
      seats: seats.map((seat) => ({ ...seat, isHere: this.house.isHere(seat.id) })),
      faults: Object.fromEntries(this.each((member) => (member.character() ? undefined : member.fault))),
      addresses: this.house.addresses,
    };
    for (const [role, doc] of this.views) writeView(doc, role === 'seat' ? forPlayers(party) : party, common);
    this.showcase?.show(this.table().characters);
  }

  /** `publish`, in a moment. Rooms take turns, and whatever has arrived is passed on between any two. */
  publishSoon(): void {
    if (this.timer ?? this.isClosed) return;
    const inTurn = async (): Promise<void> => {
      await setImmediate();
      if (this.timer === timer) this.publish();
    };
    // Whatever is wrong with one party, the others play on.
    const timer = setTimeout(() => void this.house.enqueue(inTurn).catch(console.error), PUBLISH_DELAY_MS);
    this.timer = timer;
  }

  /** Publishes no more. */
  close(): void {
    this.isClosed = true;
    this.rest();
  }

  private rest(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
  }
}
