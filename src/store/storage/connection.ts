import { wrap, type IDBPDatabase } from 'idb';
import type { Browser } from '../platform';
import type { Failure } from '../records';

/** A connection to one IndexedDB database, which is made again when the browser loses it. */
export interface Connection {
  /** Runs a job on the database. It may be run again, so it must be safe to repeat. */
  withDatabase: <T>(job: (database: IDBPDatabase) => Promise<T>) => Promise<T>;
  /** What an error from `withDatabase` means for the player. */
  failureOf: (error: unknown) => Failure;
}

/** The errors that no new connection cures. */
const LASTING: Record<string, Failure> = {
  QuotaExceededError: 'full',
  VersionError: 'newer',
  SecurityError: 'blocked',
};

const lastingFailure = (error: unknown): Failure | undefined => LASTING[(error as Error | null)?.name ?? ''];

/** Safari drops the connection of a tab that has been in the background, and may refuse the first new one. */
const RETRY_AFTER_MS = [0, 300];

/** A database's name and its object stores. A new store needs a new version. */
export interface Schema {
  name: string;
  version: number;
  stores: readonly string[];
}

/** What other tabs can mean for a connection. */
export interface Neighbors {
  /** A later release asks to upgrade the database. */
  onNewer?: () => void;
  /** A tab of an earlier release, perhaps asleep, holds up this one's upgrade. */
  onOlder?: () => void;
}

/** Connects on first use. */
export function connectTo(
  browser: Browser,
  { name, version, stores }: Schema,
  { onNewer, onOlder }: Neighbors = {},
): Connection {
  let connection: Promise<IDBPDatabase> | undefined;
  let hasConnected = false;

  function drop(which: typeof connection): void {
    which?.then((database) => database.close()).catch(() => undefined);
    if (connection === which) connection = undefined;
  }

  async function connect(): Promise<IDBPDatabase> {
    const request = browser.indexedDB.open(name, version);
    request.addEventListener('upgradeneeded', () => {
      for (const store of stores)
        if (!request.result.objectStoreNames.contains(store)) request.result.createObjectStore(store);
    });
    request.addEventListener('blocked', () => onOlder?.());
    const database = (await wrap(request)) as IDBPDatabase;
    database.addEventListener('versionchange', ({ newVersion }) => {
      database.close();
      if (newVersion !== null) onNewer?.();
    });
    hasConnected = true;
    return database;
  }

  async function withDatabase<T>(job: (database: IDBPDatabase) => Promise<T>, delays = RETRY_AFTER_MS): Promise<T> {
    const tried = (connection ??= connect());
    try {
      return await job(await tried);
    } catch (error) {
      const [delay, ...later] = delays;
      if (lastingFailure(error) !== 'full') drop(tried);
      if (delay === undefined || lastingFailure(error)) throw error;
      await new Promise((resolve) => setTimeout(resolve, delay));
      return withDatabase(job, later);
    }
  }

  const isLost = (error: unknown): boolean => hasConnected || (error as Error | null)?.name === 'UnknownError';
  return { withDatabase, failureOf: (error) => lastingFailure(error) ?? (isLost(error) ? 'lost' : 'blocked') };
}
