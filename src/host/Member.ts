import * as Y from 'yjs';
import { figure, Refused, sum, type Character } from '@/engine';
import { reasonOf } from '@/files';
import {
  changesBetween,
  characterIn,
  documentOf,
  isChange,
  isPlayOnly,
  repairsFor,
  withPlayIn,
  writeChanges,
  type Changes,
} from '@/live/document';
import { HOST_LIMITS } from '@/live/protocol';
import { isFull, type Database } from './Database';

/** A member's stored updates are folded into one when there are this many. */
const MOST_UPDATES = 200;

/** One member's Yjs document, and the character in it. Every update is stored before anybody hears of it. */
export class Member {
  /** The document that Hocuspocus holds, while any device has it open. */
  live?: Y.Doc;
  /** Why the document cannot be read, if so. */
  fault?: string;
  private readonly database: Database;
  private readonly at: [party: string, member: string];
  private readonly clientId = new Y.Doc().clientID;
  private read?: Character;
  private isStale = true;
  /** Whether the live document has changed in nothing but play since it was last read. */
  private isInPlay = false;
  private stored = { count: 0, bytes: 0 };

  constructor(database: Database, party: string, id: string) {
    this.database = database;
    this.at = [party, id];
  }

  /** Fills a document from storage. */
  load(doc: Y.Doc): Y.Doc {
    const updates = this.database.updates(...this.at);
    this.stored = { count: updates.length, bytes: sum(updates, ({ length }) => length) };
    for (const update of updates) {
      try {
        Y.applyUpdate(doc, update);
      } catch {
        // It failed in the same way when it arrived, and the later ones still count.
      }
    }
    return doc;
  }

  /** Takes the document that Hocuspocus holds, and fills it. */
  goLive(doc: Y.Doc): void {
    this.live = this.load(doc);
    this.isInPlay = false;
    doc.on('afterTransaction', (transaction) => (this.isInPlay &&= isPlayOnly(transaction)));
    doc.on('destroy', () => this.live === doc && (this.live = undefined));
  }

  private document(): Y.Doc {
    return this.live ?? this.load(new Y.Doc());
  }

  private fold(): void {
    const whole = Y.encodeStateAsUpdate(this.load(new Y.Doc()));
    this.database.transaction(() => {
      this.database.deleteUpdates(...this.at);
      this.database.addUpdate(...this.at, whole);
    });
    this.stored = { count: 1, bytes: whole.length };
  }

  /** Stores an update, which is yet to be applied. */
  store(update: Uint8Array): void {
    this.database.addUpdate(...this.at, update);
    this.stored = { count: this.stored.count + 1, bytes: this.stored.bytes + update.length };
    this.isStale = true;
  }

  /** Stores a device's update, or refuses it. */
  receive(update: Uint8Array): void {
    const mostBytes = HOST_LIMITS.characterBytes;
    const { structs, ds } = Y.decodeUpdate(update);
    if (structs.length + ds.clients.size === 0) return;
    if (this.stored.bytes + update.length > mostBytes && this.stored.count > 1) this.fold();
    if (this.stored.bytes + update.length > mostBytes)
      throw new Refused('too-large', `The host keeps ${figure(mostBytes / 1e6)} MB of one character at most.`);
    this.store(update);
  }

  private updateFor(changes: Changes): Uint8Array {
    const copy = documentOf(Y.encodeStateAsUpdate(this.document()));
    copy.clientID = this.clientId;
    let made: Uint8Array = new Uint8Array();
    copy.on('update', (update: Uint8Array) => (made = update));
    writeChanges(copy, 'host', changes);
    return made;
  }

  /** The update that turns the character into another state, if they differ. Nothing is stored or sent yet. */
  updateTo(next: Character): Uint8Array | undefined {
    const changes = changesBetween(this.character(), next);
    return isChange(changes) ? this.updateFor(changes) : undefined;
  }

  /** Sends a stored update to every device. */
  announce(update: Uint8Array): void {
    if (this.live) Y.applyUpdate(this.live, update);
  }

  private readFrom(doc: Y.Doc): void {
    try {
      this.read = characterIn(doc, this.at[1], this.read);
      this.fault = undefined;
    } catch (error) {
      this.read = undefined;
      this.fault = reasonOf(error);
    }
  }

  private mend(doc: Y.Doc): void {
    const repairs = this.read && repairsFor(doc);
    if (repairs && isChange(repairs)) {
      const update = this.updateFor(repairs);
      this.store(update);
      Y.applyUpdate(doc, update);
      this.readFrom(doc);
    }
  }

  private review(): void {
    const doc = this.document();
    const played = this.live && this.isInPlay && this.read && withPlayIn(doc, this.read);
    if (played) this.read = played;
    else this.readFrom(doc);
    try {
      if (!played) this.mend(doc);
      if (this.stored.count > MOST_UPDATES) this.fold();
      this.isStale = false;
      this.isInPlay = true;
    } catch (error) {
      // With no room, the party can still be read, and the mending waits.
      if (!isFull(error)) throw error;
    }
  }

  /** The character as they stand, once a device has sent them and if they can be read. */
  character(): Character | undefined {
    if (this.isStale) this.review();
    return this.read;
  }
}
