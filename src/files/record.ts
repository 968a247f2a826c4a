import type { Character, PackFile } from '@/engine';
import { checkCharacter } from './character';
import { isRecord, NewerVersionError } from './header';
import { FileError } from './json';
import { openPack } from './pack';

/** What each of the browser's two shelves holds. */
export interface Shelved {
  characters: Character;
  packs: PackFile;
}

/** The name of a shelf, which is an object store in IndexedDB. */
export type Shelf = keyof Shelved;

/** One character or pack as the browser stores it, under its id. */
export interface StoredRecord<S extends Shelf = Shelf> {
  version: 1;
  /** Differs after every change. A write names the revisions that it may replace. */
  revision: string;
  value: Shelved[S];
  /** When it was put in the bin. */
  binnedAt?: string;
}

/** Opens a stored record, or throws a {@link FileError} that says why not. */
export function openRecord(shelf: Shelf, id: string, raw: unknown): StoredRecord {
  if (isRecord(raw) && typeof raw.version === 'number' && raw.version > 1)
    throw new NewerVersionError('A newer Haversack saved it.');
  if (!isRecord(raw) || typeof raw.revision !== 'string')
    throw new FileError('It is not a record that Haversack saved.');
  const value = shelf === 'packs' ? openPack(raw.value) : checkCharacter(raw.value, () => id);
  if (value.id !== id) throw new FileError('It is stored under the id of another.');
  const binnedAt = typeof raw.binnedAt === 'string' ? raw.binnedAt : undefined;
  return { version: 1, revision: raw.revision, value, binnedAt };
}
