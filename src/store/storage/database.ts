import type { IDBPDatabase, IDBPObjectStore } from 'idb';
import type { Collection } from '@/files';
import type { Address, Write } from '../records';
import { clashOf, merge, opened, otherVersion, type Clash, type Merged } from './merging';

/** The object stores. Each keeps a record under the id of what it holds. */
export const COLLECTIONS: readonly Collection[] = ['characters', 'packs'];

/** What storage holds at an address, unchecked. `raw` is missing if it holds nothing. */
export interface Found extends Address {
  raw?: unknown;
}

type Raw = { revision?: unknown; value?: { name?: unknown } | null } | null | undefined;

/** The revision of whatever is stored. */
export const revisionOf = (raw: unknown): unknown => (raw as Raw)?.revision;

/** Reads one record. */
export async function readOne(database: IDBPDatabase, { collection, id }: Address): Promise<Found> {
  return { collection, id, raw: await database.get(collection, id) };
}

type Store<Mode extends IDBTransactionMode = 'readonly' | 'readwrite'> = IDBPObjectStore<
  unknown,
  Collection[],
  Collection,
  Mode
>;

async function entriesOf(store: Store): Promise<[id: string, raw: unknown][]> {
  const [ids, raws] = await Promise.all([store.getAllKeys(), store.getAll()]);
  return ids.flatMap((id, index) => (typeof id === 'string' ? [[id, raws[index]] as [string, unknown]] : []));
}

/** Reads every record of a collection. */
export async function readAll(database: IDBPDatabase, collection: Collection): Promise<Found[]> {
  const { store, done } = database.transaction(collection);
  const [entries] = await Promise.all([entriesOf(store), done]);
  return entries.map(([id, raw]) => ({ collection, id, raw }));
}

/** What came of a write. */
export interface Landing {
  /** What storage now holds, at the write's address and at any that it went to instead. */
  found: Found[];
  clash?: Clash;
  /** The write as it was stored after a clash. A deletion that clashes is only dropped. */
  apart?: Write;
}

function mergeRaw(write: Write, raw: unknown, revision: string): Merged {
  const isOurs = [...write.replaces, write.record?.revision ?? []].flat().some((one) => one === revisionOf(raw));
  if (raw === undefined || isOurs) return { record: write.record };
  const present = opened(write, raw);
  return present ? merge(write, present, revision) : { clash: clashOf(write) };
}

async function land(store: Store<'readwrite'>, write: Write, revision: string): Promise<Landing> {
  const { collection, id } = write;
  const raw: unknown = await store.get(id);
  const merged = mergeRaw(write, raw, revision);
  if (!merged.clash) {
    await (merged.record ? store.put(merged.record, id) : store.delete(id));
    return { found: [{ collection, id, raw: merged.record }] };
  }
  const theirs = { collection, id, raw };
  if (!write.record) return { found: [theirs], clash: merged.clash };
  const names = new Map((await entriesOf(store)).map(([key, one]) => [key, (one as Raw)?.value?.name]));
  const apart = otherVersion(write, merged.clash, names);
  const landing = await land(store, apart, revision);
  return { apart, ...landing, clash: merged.clash, found: [theirs, ...landing.found] };
}

/** A write that is stored, and what came of it. */
export interface Landed {
  sent: Write;
  landing: Landing;
}

/** Reads, merges and writes in one transaction, so that no other tab's write can come between. */
export async function writeAll(database: IDBPDatabase, writes: Write[], newId: () => string): Promise<Landed[]> {
  const collections = [...new Set(writes.map(({ collection }) => collection))];
  const transaction = database.transaction(collections, 'readwrite', { durability: 'strict' });
  const landAll = async (): Promise<Landed[]> => {
    const landed: Landed[] = [];
    for (const sent of writes)
      landed.push({ sent, landing: await land(transaction.objectStore(sent.collection), sent, newId()) });
    return landed;
  };
  const [landed] = await Promise.all([landAll(), transaction.done]);
  return landed;
}
