import { disconnect, failureOf, readOne, readShelf, SHELVES, writeOne } from './database';
import { otherJournals, writeJournal } from './journal';
import { adopt, keepBoth, recoverJournals } from './reconcile';
import { keyOf, useShelves, type Address } from './shelves';

let channel: BroadcastChannel | undefined;
let queue = Promise.resolve();
let hasRead = false;
let hasAskedToPersist = false;

/** Runs one job at a time, so that a read never lands in the middle of a write. A failure is shown, never thrown. */
function inTurn(job: () => Promise<void>): Promise<void> {
  queue = queue.then(job).catch((error: unknown) => {
    disconnect();
    useShelves.setState({ failure: failureOf(error) });
  });
  return queue;
}

async function readEverything(): Promise<void> {
  const found = (await Promise.all(SHELVES.map(readShelf))).flat();
  const stored = new Set(found.map(keyOf));
  const state = useShelves.getState();
  const known = SHELVES.flatMap((shelf) => [...state[shelf].keys()].map((id) => ({ shelf, id })));
  const gone = known.filter((address) => !stored.has(keyOf(address)));
  adopt([...found, ...gone]);
  hasRead = true;
}

/** Each record has a transaction of its own, so that one which does not fit holds back no other. */
async function writeUnsaved(): Promise<void> {
  if (!hasRead) await readEverything();
  const writes = [...useShelves.getState().unsaved.values()];
  const outcomes = await Promise.allSettled(writes.map(writeOne));
  const written = new Set(writes.filter((_, at) => outcomes[at]?.status === 'fulfilled' && !outcomes[at].value));
  if (written.size > 0) {
    // A record that changed again meanwhile has a later write, which stays.
    useShelves.setState(({ unsaved }) => ({ unsaved: new Map([...unsaved].filter(([, one]) => !written.has(one))) }));
    channel?.postMessage([...written].map(({ shelf, id }) => ({ shelf, id })));
    if (!hasAskedToPersist) navigator.storage?.persist?.().catch(() => undefined);
    hasAskedToPersist = true;
  }
  for (const outcome of outcomes) if (outcome.status === 'fulfilled' && outcome.value) keepBoth(outcome.value);
  for (const outcome of outcomes) if (outcome.status === 'rejected') throw outcome.reason;
  if (written.size > 0) useShelves.setState({ failure: undefined });
  if (useShelves.getState().unsaved.size === 0) writeJournal();
}

let waiting: Promise<void> | undefined;

/** Stores whatever is unsaved. Changes that come while a write is under way share the next one. */
export const save = (): Promise<void> =>
  (waiting ??= inTurn(() => {
    waiting = undefined;
    return writeUnsaved();
  }));

/** Reads storage afresh, takes over what closed tabs left unsaved, and stores it all. */
export function catchUp(): Promise<void> {
  return inTurn(async () => {
    await readEverything().finally(recoverJournals);
    await writeUnsaved();
    useShelves.setState({ failure: undefined });
  });
}

/** Reads storage, and from then on stores each change and follows those of other tabs. */
export async function startSaving(): Promise<void> {
  channel = new BroadcastChannel('haversack');
  channel.onmessage = ({ data }: MessageEvent<Address[]>) =>
    inTurn(async () => adopt(await Promise.all(data.map(readOne))));
  addEventListener('storage', () => otherJournals().length > 0 && void catchUp());
  // A tab in the background may be frozen, and hear nothing.
  document.addEventListener('visibilitychange', () => document.hidden || void catchUp());
  useShelves.subscribe(({ unsaved }, before) => {
    if (unsaved !== before.unsaved && [...unsaved].some(([key, write]) => before.unsaved.get(key) !== write))
      void save();
  });
  await catchUp();
  useShelves.setState({ loaded: true });
}
