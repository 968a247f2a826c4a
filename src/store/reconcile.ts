import { displayName, LIMITS, type Character } from '@/engine';
import { NewerVersionError, openRecord, packSharer, type StoredRecord } from '@/files';
import { useOpenCharacter } from './character';
import { revisionOf, SHELVES, type Found } from './database';
import { otherJournals, takenOver } from './journal';
import { readNote } from './notes';
import { notify } from './notices';
import { isSame } from './sameness';
import { keyOf, shelve, stage, useShelves, withEntry, type Write } from './shelves';

/** Shows what storage holds, except where this tab has a change of its own to write. */
export function adopt(found: Found[]): void {
  const state = useShelves.getState();
  const isNews = (one: Found): boolean =>
    !state.unsaved.has(keyOf(one)) &&
    (revisionOf(one.raw) === undefined || revisionOf(one.raw) !== state[one.shelf].get(one.id)?.revision);
  const news = found.filter(isNews);
  if (news.length === 0) return;
  const next = { characters: new Map(state.characters), packs: new Map(state.packs) };
  const unreadable = new Map(state.unreadable);
  const sharePacks = packSharer();
  const open = ({ shelf, id, raw }: Found): StoredRecord => {
    const record = openRecord(shelf, id, raw);
    return record.value.format === 'haversack-pack' ? record : { ...record, value: sharePacks(record.value) };
  };
  for (const one of news) {
    const records: Map<string, StoredRecord> = next[one.shelf];
    unreadable.delete(keyOf(one));
    try {
      if (one.raw === undefined) records.delete(one.id);
      else records.set(one.id, open(one));
    } catch (error) {
      const [reason, isNewer] = [(error as Error).message, error instanceof NewerVersionError];
      unreadable.set(keyOf(one), { ...one, raw: one.raw, reason, isNewer });
      // The open character stays on screen. Their next change will clash, and so be kept apart.
      if (one.id !== useOpenCharacter.getState().character.id) records.delete(one.id);
    }
  }
  const changed = SHELVES.filter((shelf) => news.some((one) => one.shelf === shelf));
  useShelves.setState({ ...Object.fromEntries(changed.map((shelf) => [shelf, next[shelf]])), unreadable });
}

const OTHER_VERSION = ' (other version)';

/** Keeps a version that cannot have its id under a new one. Two tabs that do this to one write make one copy. */
function keepApart({ shelf, id, record }: Write): void {
  if (!record) return;
  const called = displayName(record.value);
  const value = {
    ...record.value,
    id: shelf === 'packs' ? `${id.slice(0, 100)}-${record.revision.slice(-6)}` : record.revision,
    name: called.slice(0, LIMITS.name - OTHER_VERSION.length) + OTHER_VERSION,
  };
  shelve(shelf, value, record.binnedAt);
  if (useOpenCharacter.getState().character === record.value)
    useOpenCharacter.setState({ character: value as Character });
  notify({
    tone: 'info',
    message: `${called} was changed in two places at once, so both versions are kept.`,
    detail: `The second is called ${value.name}.`,
  });
}

/** Whether storage already says what a write would. A record that cannot be opened says nothing. */
function isStoredAlready({ shelf, id, raw }: Found, { value }: StoredRecord): boolean {
  try {
    return isSame(openRecord(shelf, id, raw).value, value);
  } catch {
    return false;
  }
}

/** Settles a write that found somebody else's work in its place: theirs keeps the id, and ours gets another. */
export function keepBoth(theirs: Found): void {
  const ours = useShelves.getState().unsaved.get(keyOf(theirs));
  if (ours?.record && !isStoredAlready(theirs, ours.record)) keepApart(ours);
  useShelves.setState((state) => ({ unsaved: withEntry(state.unsaved, keyOf(theirs)) }));
  adopt([theirs]);
}

function openJournal(name: string): Write[] | undefined {
  try {
    return (readNote(name) as Write[]).map(({ shelf, id, record, replaces }) => {
      if (!SHELVES.includes(shelf) || typeof id !== 'string') throw new TypeError('Not a write.');
      return { shelf, id, record: record && openRecord(shelf, id, record), replaces: [...replaces] };
    });
  } catch {
    // It is left where it is, for the release that wrote it.
    return undefined;
  }
}

const grewFrom = (later: Write, { record }: Write): boolean =>
  record !== undefined && [...later.replaces, later.record?.revision].includes(record.revision);

/** Takes over the changes that other tabs could not store before they closed. */
export function recoverJournals(): void {
  for (const name of otherJournals()) {
    const writes = openJournal(name);
    if (writes) takenOver.add(name);
    for (const write of writes ?? []) {
      const { unsaved, [write.shelf]: records } = useShelves.getState();
      const ours = unsaved.get(keyOf(write));
      if (write.record?.revision === records.get(write.id)?.revision || (ours && grewFrom(ours, write))) continue;
      if (!ours || grewFrom(write, ours)) stage(write);
      else keepApart(write);
    }
  }
}
