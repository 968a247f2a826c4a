import type { IDBPDatabase, IDBPTransaction } from 'idb';
import * as Y from 'yjs';
import type { Character } from '@/engine';
import { openRecord, reasonOf, type Party, type StoredRecord } from '@/files';
import { changesBetween, characterIn, documentOf, isChange, writeChanges } from '@/live/document';
import type { App } from '../app';
import { isEqual } from '../patches/diff';
import { isSame } from '../patches/records';
import { LINKS, whole, type Found } from '../storage/database';

/**
 * Ties a member of a hosted party to a character of this roster. The record is always the character in `state`, with
 * whatever has been done to it here since. So the edits of any tab, made online or off, are the difference of the two.
 */
interface Link {
  version: 1;
  character: string;
  /** This browser's name in the document's tallies. */
  writer: string;
  /** The Yjs document, as one update. */
  state?: Uint8Array;
}

/** A member of a hosted party. */
export type MemberAt = [party: string, member: string];

/** A member who was not brought from this roster gets an id that no player can choose. */
const usualId = (at: MemberAt): string => at.join('-');

const transactionOn = (database: IDBPDatabase, collection: string): IDBPTransaction<unknown, string[], 'readwrite'> =>
  database.transaction([collection, LINKS], 'readwrite', { durability: 'strict' });

/** Ties a member to one of this roster's characters, who then fills the member's document. */
export async function link(app: App, database: IDBPDatabase, at: MemberAt, character: string): Promise<void> {
  await database.put(LINKS, { version: 1, character, writer: app.newId() } satisfies Link, at);
}

/** Unties some members of a party, or all of them. Their characters stay in the roster. */
export async function unlink(database: IDBPDatabase, party: string, members?: string[]): Promise<void> {
  const all = (await database.getAllKeys(LINKS)) as MemberAt[];
  const doomed = all.filter(([of, member]) => of === party && (members?.includes(member) ?? true));
  await Promise.all(doomed.map((at) => database.delete(LINKS, at)));
}

/** What came of bringing a record and a document together. */
export interface Reconciled {
  written: Found[];
  /** The record's id and its revision now. */
  character: string;
  revision?: string;
  /** All that this browser knows of the document. */
  state?: Uint8Array;
  /** What the record held, if other devices have changed it. A `stranger` had the id, and was never the member. */
  replaced?: { was: Character; is: Character; isStranger: boolean };
  /** Why what other devices sent was not taken in. */
  fault?: string;
}

/**
 * Writes this browser's edits into a member's document, and what others did into the record. It is one transaction, so
 * an edit counts once however many tabs try. `clientId` is this tab's own in Yjs.
 */
export function reconcile(
  app: App,
  database: IDBPDatabase,
  at: MemberAt,
  heard: Y.Doc,
  clientId: number,
): Promise<Reconciled> {
  const transaction = transactionOn(database, 'characters');
  const [links, characters] = [transaction.objectStore(LINKS), transaction.objectStore('characters')];
  async function work(): Promise<Reconciled> {
    const found = (await links.get(at)) as Link | undefined;
    const { character: id, writer, state: had } = found ?? { character: usualId(at), writer: app.newId() };
    const raw: unknown = await characters.get(id);
    const record = raw === undefined ? undefined : (openRecord('characters', id, raw) as StoredRecord<'characters'>);

    const doc = had ? documentOf(had) : new Y.Doc();
    doc.clientID = clientId;
    let merged = characterIn(doc, id);
    const edits = found && record && changesBetween(merged, record.value);
    if (edits && isChange(edits)) {
      writeChanges(doc, writer, edits);
      merged = characterIn(doc, id);
    }
    let [state, hasNews, fault] = [Y.encodeStateAsUpdate(doc), false, undefined as string | undefined];
    try {
      doc.on('update', () => (hasNews = true));
      Y.applyUpdate(doc, Y.encodeStateAsUpdate(heard, Y.encodeStateVector(doc)));
      const theirs = hasNews && characterIn(doc, id);
      if (theirs) [merged, state] = [theirs, Y.encodeStateAsUpdate(doc)];
    } catch (error) {
      fault = reasonOf(error);
    }
    const result = { written: [], character: id, revision: record?.revision, fault };
    if (!merged) return result;
    await links.put({ version: 1, character: id, writer, state } satisfies Link, at);
    if (record && isSame(record.value, merged)) return { ...result, state };

    const value = { ...merged, editedAt: app.now().toISOString() };
    const next: StoredRecord = { ...record, version: 1, revision: app.newId(), value };
    await characters.put(next, id);
    const replaced = record && { was: record.value, is: value, isStranger: !found };
    return {
      ...result,
      state,
      replaced,
      revision: next.revision,
      written: [{ collection: 'characters', id, raw: next }],
    };
  }
  return whole(transaction, work());
}

/** Keeps a hosted party as a record, with its members as this roster knows them. It then shows offline, and is in backups. */
export function mirror(app: App, database: IDBPDatabase, party: Party): Promise<{ written: Found[] }> {
  const transaction = transactionOn(database, 'parties');
  const [links, parties] = [transaction.objectStore(LINKS), transaction.objectStore('parties')];
  async function work(): Promise<{ written: Found[] }> {
    const members = await Promise.all(
      party.members.map(async ({ id }) => {
        const found = (await links.get([party.id, id])) as Link | undefined;
        return { id, character: found?.character ?? usualId([party.id, id]) };
      }),
    );
    const value = { ...party, members };
    if (isEqual(((await parties.get(party.id)) as StoredRecord | undefined)?.value, value)) return { written: [] };
    const raw: StoredRecord = { version: 1, revision: app.newId(), value };
    await parties.put(raw, party.id);
    return { written: [{ collection: 'parties', id: party.id, raw }] };
  }
  return whole(transaction, work());
}
