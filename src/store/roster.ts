import { create } from 'zustand';
import { blankCharacter, type Character } from '@/engine';
import { newId } from './chance';
import { commit, resumeCharacter, showCharacter, stamped, useOpenCharacter } from './character';
import { park, unpark, withStep } from './history';
import { shelve, useShelves } from './shelves';
import { changeShelves, loadStorage } from './storage';

interface Roster {
  /** The last edited first, without those in the bin. */
  characters: Character[];
  loaded: boolean;
}

function current(): Roster {
  const { characters, loaded } = useShelves.getState();
  const kept = [...characters.values()]
    .filter(({ binnedAt }) => !binnedAt)
    .map(({ value }) => ({ value, edited: Date.parse(value.editedAt ?? '') || 0 }))
    // Files written by hand have no date. Their names keep them in one order from visit to visit.
    .sort((one, other) => other.edited - one.edited || (one.value.name < other.value.name ? -1 : 1));
  return { characters: kept.map(({ value }) => value), loaded };
}

/** Every character. It follows the open one, and other tabs. */
export const useRoster = create<Roster>((set) => {
  useShelves.subscribe(
    (now, before) => (now.characters !== before.characters || now.loaded !== before.loaded) && set(current()),
  );
  return current();
});

/** Reads the roster, once. */
export const loadRoster = (): Promise<void> => loadStorage();

const isOpen = (id: string): boolean => useOpenCharacter.getState().character.id === id;

/** Makes one change to any character. It can be undone now if they are open, or else when they next are. */
export function changeCharacter(
  id: string,
  change: (character: Character) => Character,
  message: string,
): Promise<void> {
  return changeShelves(() => {
    const record = useShelves.getState().characters.get(id);
    const before = isOpen(id) ? useOpenCharacter.getState().character : record?.value;
    const after = before && change(before);
    if (!after || after === before) return;
    if (isOpen(id)) return commit(after, message, { tell: 'voice' });
    park(id, { past: withStep(unpark(id).past, before, message), future: [] });
    shelve('characters', stamped(after), record?.binnedAt);
  });
}

/** Opens a character of the roster. */
export function switchTo(id: string): void {
  const record = useShelves.getState().characters.get(id);
  if (record && !record.binnedAt && !isOpen(id)) resumeCharacter(record.value);
}

/** Opens a blank character, who joins the roster at their first change. */
export const startNewCharacter = (): void => showCharacter(blankCharacter(newId()));

/** Puts a character in the bin. If they were open, a blank one takes their place. */
export function binCharacter(character: Character): void {
  if (isOpen(character.id)) startNewCharacter();
  shelve('characters', character, new Date().toISOString());
}

/** Takes a character out of the bin. */
export function restoreCharacter(id: string): void {
  const record = useShelves.getState().characters.get(id);
  if (record?.binnedAt) shelve('characters', record.value);
}
