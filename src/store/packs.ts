import { create } from 'zustand';
import type { PackFile } from '@/engine';
import { shelve, unshelve, useShelves } from './shelves';
import { changeShelves, loadStorage } from './storage';

interface Packs {
  /** In order of name. */
  packs: PackFile[];
  loaded: boolean;
}

function current(): Packs {
  const { packs, loaded } = useShelves.getState();
  const values = [...packs.values()].map(({ value }) => value);
  return { packs: values.sort((one, other) => one.name.localeCompare(other.name)), loaded };
}

/** The player's library of homebrew packs. It follows other tabs. */
export const usePacks = create<Packs>((set) => {
  useShelves.subscribe((now, before) => (now.packs !== before.packs || now.loaded !== before.loaded) && set(current()));
  return current();
});

/** Reads the library, once. */
export const loadPacks = (): Promise<void> => loadStorage();

/** Puts a pack in the library, in place of any with the same id. The header tells the player if storage fails. */
export const savePack = (pack: PackFile): Promise<void> => changeShelves(() => shelve('packs', pack));

/** Takes a pack out of the library. Characters keep their own copies. */
export const deletePack = (id: string): Promise<void> => changeShelves(() => unshelve('packs', id));
