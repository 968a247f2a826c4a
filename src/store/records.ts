import { createStore, type StoreApi } from 'zustand';
import type { Collection, Saved, StoredRecord } from '@/files';
import type { Patch } from './patches/patch';
import { recordPatch } from './patches/records';
import type { Platform } from './platform';

/** Where a record is kept. */
export interface Address {
  collection: Collection;
  id: string;
}

/** What a record is to hold. With nothing `saved`, it is deleted. */
export interface Update extends Address {
  saved?: Saved;
  /** The present time, for the open character. */
  openAt?: string;
  /** Names the hand-over that this is one side of. Its sides are stored in one transaction, or not at all. */
  handOver?: string;
}

/** One patch, numbered by the tab that made it, so that it is applied once however often it is sent. */
export interface NumberedPatch extends Pick<Update, 'handOver'> {
  author: string;
  number: number;
  patch: Patch;
}

/** The changes to one record that storage does not have yet. */
export interface Write extends Address {
  /** The result of them all. There is none after a deletion. */
  record?: StoredRecord;
  /** The revisions that it grew from. Any other in storage has someone else's work, to which the patches are applied. */
  replaces: string[];
  patches: NumberedPatch[];
}

/** A record that cannot be opened. It stays in storage as it is. */
export interface Unreadable extends Address {
  raw: unknown;
  reason: string;
}

/** Why storage cannot be used. `lost` is a connection that stays broken, and `missing` code that never arrived. */
export type Failure = 'full' | 'blocked' | 'lost' | 'newer' | 'missing';

/** Every character and pack as this tab knows them. A change shows here at once, and is `unsaved` until it is stored. */
export type RecordState = { [C in Collection]: ReadonlyMap<string, StoredRecord<C>> } & {
  unsaved: ReadonlyMap<string, Write>;
  unreadable: ReadonlyMap<string, Unreadable>;
  /** True once storage has been read, or has failed to be. */
  loaded: boolean;
  failure?: Failure;
};

/** The records, and the one way to change them. */
export interface Records {
  records: StoreApi<RecordState>;
  /** Tells this tab's patches from every other's. */
  author: string;
  recordAt: (address: Address) => StoredRecord | undefined;
  /** Shows changes, and queues them for storage. This makes no undo step: `edit` does. */
  put: (updates: Update[]) => void;
  /** Shows writes that are ready made, and queues them. */
  stage: (writes: Write[]) => void;
}

/** The key of a record in `unsaved` and `unreadable`, and the topic of the undo steps that are about it. */
export const keyOf = ({ collection, id }: Address): string => `${collection}/${id}`;

const COLLECTION_OF = {
  'haversack-character': 'characters',
  'haversack-pack': 'packs',
  'haversack-party': 'parties',
} as const;

/** The update that stores a character, pack or party. */
export const updateOf = (value: Saved['value'], binnedAt?: string): Update & { saved: Saved } => ({
  collection: COLLECTION_OF[value.format],
  id: value.id,
  saved: { value, binnedAt },
});

/** Far more tabs than can have unsaved work on one record. */
const MOST_AUTHORS = 32;

/** A record's list of the patches that it holds, with one more. */
export const withApplied = (
  applied: StoredRecord['applied'] = [],
  { author, number }: NumberedPatch,
): StoredRecord['applied'] => [
  ...applied.filter(([other]) => other !== author).slice(1 - MOST_AUTHORS),
  [author, number],
];

/** Some collections with records set, or removed where there is none. The others are left out, and so unchanged. */
export function withRecords(
  state: RecordState,
  changes: (Address & { record?: StoredRecord })[],
): Partial<RecordState> {
  const next: Partial<Record<Collection, Map<string, StoredRecord>>> = {};
  for (const { collection, id, record } of changes) {
    const records = (next[collection] ??= new Map<string, StoredRecord>(state[collection]));
    if (record) records.set(id, record);
    else records.delete(id);
  }
  return next as Partial<RecordState>;
}

/** Starts with no records. Storage adds its own when it has loaded. */
export function createRecords({ newId }: Platform): Records {
  const records = createStore<RecordState>(() => ({
    characters: new Map(),
    packs: new Map(),
    parties: new Map(),
    unsaved: new Map(),
    unreadable: new Map(),
    loaded: false,
  }));
  const author = newId();
  let count = 0;
  const recordAt: Records['recordAt'] = ({ collection, id }) => records.getState()[collection].get(id);
  const stage: Records['stage'] = (writes) =>
    records.setState((state) => ({
      ...withRecords(state, writes),
      unsaved: new Map([...state.unsaved, ...writes.map((write) => [keyOf(write), write] as const)]),
    }));

  function writeOf({ saved, openAt, handOver, ...address }: Update): Write {
    const shown = recordAt(address);
    const { replaces = [], patches = [] } = records.getState().unsaved.get(keyOf(address)) ?? {};
    const numbered = { author, number: ++count, patch: recordPatch(shown, saved), handOver };
    const applied = withApplied(shown?.applied, numbered);
    return {
      ...address,
      record: saved && { ...saved, version: 1, revision: newId(), applied, openAt: openAt ?? shown?.openAt },
      replaces: shown ? [...replaces, shown.revision] : replaces,
      patches: [...patches, numbered],
    };
  }
  const put: Records['put'] = (updates) => stage(updates.map(writeOf));
  return { records, author, recordAt, stage, put };
}
