import type { IDBPDatabase, IDBPObjectStore } from 'idb';
import type { Collection } from '@/files';
import type { Address, Write } from '../records';
import { clashOf, merge, opened, otherVersion, type Clash, type Merged } from './merging';

/** The object stores. Each keeps a record under the id of what it holds. */
export const COLLECTIONS: readonly Collection[] = ['characters', 'packs', 'parties'];

/** The store that says which characters are live in a hosted party. It shares their transactions. */
export const LINKS = 'links';

/** The database of records. */
export const SCHEMA = { name: 'haversack', version: 2, stores: [...COLLECTIONS, LINKS] };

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

type Store = IDBPObjectStore<unknown, Collection[], Collection, 'readwrite'>;

async function entriesOf(store: Pick<Store, 'getAllKeys' | 'getAll'>): Promise<[id: string, raw: unknown][]> {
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
  /** It was stored without its side of a hand-over, since one of the sides no longer fitted. */
  lostHandOver?: boolean;
}

function mergeRaw(write: Write, raw: unknown, revision: string): Merged {
  const isOurs = [...write.replaces, write.record?.revision ?? []].flat().some((one) => one === revisionOf(raw));
  if (raw === undefined || isOurs) return { record: write.record };
  const present = opened(write, raw);
  return present ? merge(write, present, revision) : { clash: clashOf(write) };
}

async function land(store: Store, write: Write, revision: string): Promise<Landing> {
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

/** Some writes without each hand-over of which a side no longer fits. Keeping two versions would make its goods twice. */
function withoutLostHandOvers(writes: Write[], raws: unknown[]): Write[] {
  const lost = writes.map((write, at) => mergeRaw(write, raws[at], '').clash?.patch.handOver).find(Boolean);
  if (!lost) return writes;
  const left = writes.map((write) => {
    const patches = write.patches.filter(({ handOver }) => handOver !== lost);
    return patches.length < write.patches.length ? { ...write, patches, replaces: [] } : write;
  });
  return withoutLostHandOvers(left, raws);
}

/** Whether a write must share its transaction with the other sides of a hand-over. */
export const isHandOver = ({ patches }: Write): boolean => patches.some(({ handOver }) => handOver);

/** A write that is stored, and what came of it. */
export interface Landed {
  sent: Write;
  landing: Landing;
}

/** Reads, merges and writes in one transaction, so that no other tab's write can come between. */
export async function writeAll(database: IDBPDatabase, writes: Write[], newId: () => string): Promise<Landed[]> {
  const collections = [...new Set(writes.map(({ collection }) => collection))];
  const transaction = database.transaction(collections, 'readwrite', { durability: 'strict' });
  const storeOf = ({ collection }: Write): Store => transaction.objectStore(collection);
  async function landAll(): Promise<Landed[]> {
    const fitting = writes.some(isHandOver)
      ? withoutLostHandOvers(writes, await Promise.all(writes.map((write) => storeOf(write).get(write.id))))
      : writes;
    const landed: Landed[] = [];
    for (const [at, sent] of writes.entries()) {
      const write = fitting[at] as Write;
      landed.push({ sent, landing: { ...(await land(storeOf(write), write, newId())), lostHandOver: write !== sent } });
    }
    return landed;
  }
  return whole(transaction, landAll());
}

/** Waits for a transaction's work. If that throws, none of it is stored. */
export async function whole<T>(transaction: { done: Promise<void>; abort: () => void }, work: Promise<T>): Promise<T> {
  const [result] = await Promise.all([
    work.catch((error: unknown) => {
      try {
        transaction.abort();
      } catch {
        // It has failed by itself.
      }
      throw error;
    }),
    transaction.done,
  ]);
  return result;
}
