import { openDB, type IDBPDatabase } from 'idb';
import type { Shelf } from '@/files';
import { useShelves, type Address, type Failure, type Write } from './shelves';

/** The object stores. Each keeps a record under the id of what it holds. */
export const SHELVES: readonly Shelf[] = ['characters', 'packs'];

let connection: Promise<IDBPDatabase> | undefined;

/** Lets go of the database. The next use connects afresh, which is the cure for a connection that the browser lost. */
export function disconnect(): void {
  connection?.then((database) => database.close()).catch(() => undefined);
  connection = undefined;
}

const connect = (): Promise<IDBPDatabase> =>
  (connection ??= openDB('haversack', 1, {
    upgrade: (database) => SHELVES.forEach((shelf) => database.createObjectStore(shelf)),
    blocking(_, wanted) {
      disconnect();
      if (wanted !== null) useShelves.setState({ failure: 'newer' });
    },
    terminated: disconnect,
  }));

const FAILURES: Record<string, Failure> = { QuotaExceededError: 'full', VersionError: 'newer' };

/** What an error from the database means for the player. */
export const failureOf = (error: unknown): Failure => FAILURES[(error as Error | null)?.name ?? ''] ?? 'blocked';

/** What storage holds at an address, unchecked. `raw` is missing if it holds nothing. */
export interface Found extends Address {
  raw?: unknown;
}

/** The revision of whatever is stored. */
export const revisionOf = (raw: unknown): unknown => (raw as { revision?: unknown } | null | undefined)?.revision;

/** Reads one record. */
export async function readOne({ shelf, id }: Address): Promise<Found> {
  return { shelf, id, raw: await (await connect()).get(shelf, id) };
}

/** Reads every record of a shelf. */
export async function readShelf(shelf: Shelf): Promise<Found[]> {
  const { store, done } = (await connect()).transaction(shelf);
  const [ids, raws] = await Promise.all([store.getAllKeys(), store.getAll(), done]);
  return ids.flatMap((id, index) => (typeof id === 'string' ? { shelf, id, raw: raws[index] as unknown } : []));
}

/**
 * Makes a write, checking the stored revision in the same transaction. If somebody else's work is there, nothing is
 * written, and that work is returned.
 */
export async function writeOne({ shelf, id, record, replaces }: Write): Promise<Found | undefined> {
  const { store, done } = (await connect()).transaction(shelf, 'readwrite', { durability: 'strict' });
  const checkAndWrite = async (): Promise<Found | undefined> => {
    const raw: unknown = await store.get(id);
    const isOurs = [...replaces, record?.revision ?? []].flat().some((revision) => revision === revisionOf(raw));
    if (raw !== undefined && !isOurs) return { shelf, id, raw };
    await (record ? store.put(record, id) : store.delete(id));
    return undefined;
  };
  const [theirs] = await Promise.all([checkAndWrite(), done]);
  return theirs;
}
