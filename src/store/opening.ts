import { create } from 'zustand';
import { lastOpenId, startAutosave } from './autosave';
import { resumeCharacter } from './character';
import { notify } from './notices';
import { loadLibrary } from './rules';
import { keyOf, useShelves } from './shelves';
import { loadStorage } from './storage';

/** True while a returning player's character is on its way. No screen shows meanwhile, so none can be edited. */
export const useOpening = create(() => ({ isOpening: false }));

function reopen(id: string): void {
  const { characters, unreadable } = useShelves.getState();
  const record = characters.get(id);
  const fault = unreadable.get(keyOf({ shelf: 'characters', id }));
  if (record && !record.binnedAt) resumeCharacter(record.value);
  else if (fault) {
    notify({
      tone: 'refused',
      message: 'The character you last had open cannot be opened.',
      detail: `${fault.reason} It is kept as it is, and you can download it.`,
      action: { label: 'Show it', run: () => (location.hash = '#/characters') },
    });
  }
}

/**
 * Fetches the whole rules and reads storage, then opens the character who was last open. A first visit has nobody to
 * wait for, so there it all waits for `firstScreen` instead.
 */
export async function openLastCharacter(firstScreen: Promise<unknown>): Promise<void> {
  const id = lastOpenId();
  useOpening.setState({ isOpening: id !== undefined });
  startAutosave();
  if (id === undefined) await firstScreen;
  await Promise.all([loadLibrary(), loadStorage()]);
  if (id !== undefined) reopen(id);
  useOpening.setState({ isOpening: false });
}
