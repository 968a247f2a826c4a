import { newId } from './chance';
import { noteNames, writeNote } from './notes';
import { useShelves } from './shelves';

const JOURNAL = 'unsaved:';
const OWN = JOURNAL + newId();

/** Other tabs' journals whose changes this tab has taken over. */
export const takenOver = new Set<string>();

/** The names of the journals that other tabs have left. */
export const otherJournals = (): string[] => noteNames(JOURNAL).filter((name) => name !== OWN);

/**
 * Notes down whatever is unsaved, and says whether that worked. A closing tab may drop a write to IndexedDB, but a
 * write to `localStorage` is over before the tab is.
 */
export function writeJournal(): boolean {
  const { unsaved } = useShelves.getState();
  if (!writeNote(OWN, unsaved.size > 0 ? [...unsaved.values()] : undefined)) return false;
  for (const name of takenOver) writeNote(name, undefined);
  takenOver.clear();
  return true;
}

/** Writes the journal whenever the tab may be about to end, and holds the player back if their work is at risk. */
export function keepJournal(): void {
  addEventListener('pagehide', writeJournal);
  document.addEventListener('visibilitychange', () => document.hidden && writeJournal());
  addEventListener('beforeunload', (event) => {
    const { unsaved, failure } = useShelves.getState();
    if (unsaved.size > 0 && (!writeJournal() || failure)) event.preventDefault();
  });
}
