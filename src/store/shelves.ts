import { create } from 'zustand';
import type { Shelf, Shelved, StoredRecord } from '@/files';
import { newId } from './chance';

/** Where a record is kept. */
export interface Address {
  shelf: Shelf;
  id: string;
}

/** A change that storage does not have yet. One with no record is a deletion. */
export interface Write extends Address {
  record?: StoredRecord;
  /** The revisions that it grew from. Any other in storage is someone else's work. */
  replaces: string[];
}

/** A record that cannot be opened. It stays in storage as it is. */
export interface Unreadable extends Address {
  raw: unknown;
  reason: string;
  isNewer: boolean;
}

/** Why storage cannot be used. `missing` means that the code which saves never arrived. */
export type Failure = 'full' | 'blocked' | 'newer' | 'missing';

type Records = { [S in Shelf]: ReadonlyMap<string, StoredRecord<S>> };

interface Shelves extends Records {
  unsaved: ReadonlyMap<string, Write>;
  unreadable: ReadonlyMap<string, Unreadable>;
  /** True once storage has been read, or has failed to be. */
  loaded: boolean;
  failure?: Failure;
}

/** Every character and pack as this tab knows them. A change shows here at once, and is `unsaved` until it is stored. */
export const useShelves = create<Shelves>(() => ({
  characters: new Map(),
  packs: new Map(),
  unsaved: new Map(),
  unreadable: new Map(),
  loaded: false,
}));

/** The key of a record in `unsaved` and `unreadable`. */
export const keyOf = ({ shelf, id }: Address): string => `${shelf}/${id}`;

/** A copy of a map with one key set, or removed when there is no value. */
export function withEntry<V>(map: ReadonlyMap<string, V>, key: string, value?: V): Map<string, V> {
  const next = new Map(map);
  if (value === undefined) next.delete(key);
  else next.set(key, value);
  return next;
}

/** Shows a change on its shelf, and queues it for storage. */
export function stage(write: Write): void {
  useShelves.setState((state) => ({
    [write.shelf]: withEntry<StoredRecord>(state[write.shelf], write.id, write.record),
    unsaved: withEntry(state.unsaved, keyOf(write), write),
  }));
}

function change(address: Address, record?: StoredRecord): void {
  const state = useShelves.getState();
  const earlier = state.unsaved.get(keyOf(address))?.replaces ?? [];
  const shown = state[address.shelf].get(address.id);
  stage({ ...address, record, replaces: shown ? [...earlier, shown.revision] : earlier });
}

/** Puts a character or pack on its shelf, in place of any with the same id. */
export function shelve<S extends Shelf>(shelf: S, value: Shelved[S], binnedAt?: string): void {
  change({ shelf, id: value.id }, { version: 1, revision: newId(), value, binnedAt });
}

/** Deletes a record for good. */
export const unshelve = (shelf: Shelf, id: string): void => change({ shelf, id });
