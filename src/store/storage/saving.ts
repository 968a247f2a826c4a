import type { IDBPDatabase } from 'idb';
import type { App } from '../app';
import { createQueue } from '../queue';
import { keyOf, type Address, type Write } from '../records';
import { acknowledge, adopt } from './adopting';
import { connectTo } from './connection';
import { COLLECTIONS, isHandOver, readAll, readOne, SCHEMA, writeAll, type Found, type Landed } from './database';
import { recoverJournals } from './recovering';
import { reopen } from './reopening';
import { restorePointsOf } from './restorePoints';

/** The link between a tab's records and the browser's storage. A failure is shown, never thrown. */
export interface Saving {
  /** Stores whatever is unsaved. Changes that come while a write is under way share the next one. */
  save: () => Promise<void>;
  /** Reads storage afresh, takes over what closed tabs left unsaved, and stores it all. */
  catchUp: () => Promise<void>;
  reopen: () => void;
  /** Works on storage directly, in its turn. The records that the job has `written` then show in every tab. It throws. */
  work: <T extends { written: Found[] }>(job: (database: IDBPDatabase) => Promise<T>) => Promise<T>;
}

/** The records that a tab has written. A tab of version 1 may be listening, and it calls a collection a `shelf`. */
type Message = { shelf: Address['collection']; id: string }[];

/** How many records share a transaction. A browser slows with each one that is open, and each waits for the disk. */
const BATCH = 250;

/** Reads storage, and from then on stores each change and follows those of other tabs. */
export async function startSaving(app: App): Promise<Saving> {
  const { browser, records, journal } = app;
  const { withDatabase, failureOf } = connectTo(browser, SCHEMA, {
    onNewer: () => records.setState({ failure: 'newer' }),
    onOlder: () =>
      app.notify({ tone: 'info', message: 'Close Haversack’s other tabs, so that this one can open your characters.' }),
  });
  const channel = new browser.BroadcastChannel('haversack');
  const enqueue = createQueue();
  let waiting: Promise<void> | undefined;
  let hasRead = false;
  let hasAskedToPersist = false;

  /** One job at a time, so that a read never lands in the middle of a write. */
  const run = (job: () => Promise<void>): Promise<void> =>
    enqueue(job).catch((error: unknown) => records.setState({ failure: failureOf(error) }));

  const tellOthers = (changed: Address[]): void =>
    channel.postMessage(changed.map(({ collection: shelf, id }) => ({ shelf, id })));

  async function readEverything(): Promise<void> {
    const found = (
      await withDatabase((database) => Promise.all(COLLECTIONS.map((one) => readAll(database, one))))
    ).flat();
    const stored = new Set(found.map(keyOf));
    const known = COLLECTIONS.flatMap((collection) =>
      [...records.getState()[collection].keys()].map((id) => ({ collection, id })),
    );
    adopt(app, [...found, ...known.filter((address) => !stored.has(keyOf(address)))]);
    hasRead = true;
  }

  function tellStored(landed: Landed[]): void {
    acknowledge(app, landed);
    tellOthers(landed.flatMap(({ landing }) => landing.found));
    if (!hasAskedToPersist) browser.navigator.storage?.persist?.().catch(() => undefined);
    hasAskedToPersist = true;
  }

  /** Gives what went wrong. A batch that fails is halved, so that a record which does not fit holds back no other. */
  async function write(writes: Write[]): Promise<unknown[]> {
    const [outcome] = await Promise.allSettled([withDatabase((database) => writeAll(database, writes, app.newId))]);
    if (outcome.status === 'fulfilled') {
      tellStored(outcome.value);
      return [];
    }
    if (writes.length === 1 || writes.some(isHandOver) || failureOf(outcome.reason) !== 'full') return [outcome.reason];
    const half = writes.length >> 1;
    return [...(await write(writes.slice(0, half))), ...(await write(writes.slice(half)))];
  }

  async function writeUnsaved(): Promise<void> {
    if (!hasRead) await readEverything();
    const writes = [...records.getState().unsaved.values()];
    // The sides of hand-overs go in a batch of their own, which is never halved.
    const [sides, others] = [writes.filter(isHandOver), writes.filter((one) => !isHandOver(one))];
    const errors = sides.length > 0 ? await write(sides) : [];
    for (let at = 0; at < others.length; at += BATCH) errors.push(...(await write(others.slice(at, at + BATCH))));
    if (errors.length > 0) throw errors[0];
    if (writes.length > 0) records.setState({ failure: undefined });
    if (records.getState().unsaved.size === 0) journal.write();
  }

  const save = (): Promise<void> =>
    (waiting ??= run(() => {
      waiting = undefined;
      return writeUnsaved();
    }));

  const catchUp = (): Promise<void> =>
    run(async () => {
      await readEverything().finally(() => recoverJournals(app));
      await writeUnsaved();
      records.setState({ failure: undefined });
    });

  const work: Saving['work'] = (job) =>
    enqueue(async () => {
      const result = await withDatabase(job);
      adopt(app, result.written);
      if (result.written.length > 0) tellOthers(result.written);
      return result;
    });

  channel.onmessage = ({ data }: MessageEvent<Message>) =>
    run(async () => {
      const addresses = data.map(({ shelf: collection, id }) => ({ collection, id }));
      adopt(app, await withDatabase((database) => Promise.all(addresses.map((address) => readOne(database, address)))));
    });
  browser.addEventListener('storage', () => journal.others().length > 0 && void catchUp());
  // A tab in the background may be frozen, and hear nothing.
  browser.document.addEventListener('visibilitychange', () => browser.document.hidden || void catchUp());
  records.subscribe(({ unsaved }, before) => {
    if (unsaved !== before.unsaved && [...unsaved].some(([key, write]) => before.unsaved.get(key) !== write))
      void save();
  });
  restorePointsOf(app).follow();
  await catchUp();
  records.setState({ loaded: true });
  return { save, catchUp, work, reopen: () => reopen(app) };
}
