import type { Character, PackFile } from '@/engine';
import { checkCharacter } from './character';
import { NewerVersionError } from './header';
import { isRecord } from './isRecord';
import { FileError } from './json';
import { openPack } from './pack';
import { openParty, type Party } from './party';

interface Values {
  characters: Character;
  packs: PackFile;
  parties: Party;
}

/** The name of an object store in IndexedDB. */
export type Collection = keyof Values;

/** A character, pack or party, in the bin or not. */
export interface Saved<C extends Collection = Collection> {
  value: Values[C];
  /** When it was put in the bin. */
  binnedAt?: string;
}

/** One character, pack or party as the browser stores it, under its id. */
export interface StoredRecord<C extends Collection = Collection> extends Saved<C> {
  version: 1;
  /** Differs after every change. A write names the revisions that it may replace. */
  revision: string;
  /** For each tab that has changed it of late, the number of the last of that tab's patches that it holds. */
  applied?: [author: string, number: number][];
  /** When it was last changed as the open character. */
  openAt?: string;
}

const isApplied = (entry: unknown): entry is [string, number] =>
  Array.isArray(entry) && typeof entry[0] === 'string' && typeof entry[1] === 'number';

const textOrNone = (value: unknown): string | undefined => (typeof value === 'string' ? value : undefined);

const OPENERS = { characters: checkCharacter, packs: openPack, parties: openParty };

/** Opens a stored record, or throws a {@link FileError} that says why not. */
export function openRecord(collection: Collection, id: string, raw: unknown): StoredRecord {
  if (isRecord(raw) && typeof raw.version === 'number' && raw.version > 1)
    throw new NewerVersionError('A newer Haversack saved it.');
  if (!isRecord(raw) || typeof raw.revision !== 'string')
    throw new FileError('It is not a record that Haversack saved.');
  const value = OPENERS[collection](raw.value, () => id);
  if (value.id !== id) throw new FileError('It is stored under the id of another.');
  return {
    version: 1,
    revision: raw.revision,
    value,
    binnedAt: textOrNone(raw.binnedAt),
    applied: Array.isArray(raw.applied) ? raw.applied.filter(isApplied) : undefined,
    openAt: textOrNone(raw.openAt),
  };
}
