import { create } from 'zustand';
import type { Character, List, PackFile } from '@/engine';
import { sheetOf } from '@/store/character';
import { notify } from '@/store/notices';
import { deletePack, savePack } from '@/store/packs';
import { revise, shelved } from './actions';
import { everyone, namesOf } from './everyone';
import { copyIn, keyOf, rowsOf, withoutRow, withRow } from './packs';
import { isUseOf, usesOf } from './usage';

/** Something that was deleted in this visit. */
export interface Deleted {
  name: string;
  restore: () => void;
}

/** What can still be brought back after its notice has gone, the latest first. */
export const useDeleted = create<{ deleted: Deleted[] }>(() => ({ deleted: [] }));

/** `bringBack` answers with the reason if it cannot. */
function remember(name: string, detail: string, bringBack: () => string | undefined): void {
  const restore = (): void => {
    const reason = bringBack();
    if (reason) return notify({ tone: 'refused', message: `Cannot bring back ${name}.`, detail: reason });
    useDeleted.setState(({ deleted }) => ({ deleted: deleted.filter((one) => one.restore !== restore) }));
    notify({ tone: 'done', message: `${name} is back.` });
  };
  useDeleted.setState(({ deleted }) => ({ deleted: [{ name, restore }, ...deleted] }));
  notify({ tone: 'info', message: `Deleted ${name}.`, detail, action: { label: 'Undo', run: restore } });
}

const keepText = (users: Character[]): string =>
  users.length === 0
    ? 'No character uses it.'
    : `${namesOf(users)} ${users.length === 1 ? 'uses it, and keeps' : 'use it, and keep'} a copy.`;

/** The characters for whom one entry of a pack counts. */
export const usersOf = (characters: Character[], pack: PackFile, list: List, row: unknown): Character[] =>
  characters.filter(
    (one) =>
      copyIn(one, pack.id) && usesOf(sheetOf(one)).some((use) => use.pack === pack.id && isUseOf(use, list, row)),
  );

/** Deletes an entry. Whoever uses it keeps it, unless it is a rule and `stops`. */
export function deleteEntry(pack: PackFile, list: List, row: unknown, name: string, stops = false): void {
  const users = usersOf(everyone(), pack, list, row);
  const { reached } = revise(withoutRow(pack, list, row), `Deleted ${name} from ${pack.name}.`, !stops);
  remember(name, stops && reached.length > 0 ? `It stops for ${namesOf(reached)}.` : keepText(users), () => {
    const now = shelved(pack.id);
    const key = keyOf(list, row);
    if (!now) return `Bring back ${pack.name} first.`;
    const holds = (one: PackFile): number => rowsOf(one, list).filter((other) => keyOf(list, other) === key).length;
    if (key !== undefined && holds(now) >= holds(pack)) return `${now.name} has a newer entry in its place.`;
    revise(
      holds(now) > 0 ? { ...now, [list]: [...rowsOf(now, list), row] } : withRow(now, list, row),
      `${name} is back.`,
    );
    return undefined;
  });
}

/** Takes a pack out of the library. Every character has a whole copy, so none changes. */
export function removePack(pack: PackFile): void {
  void deletePack(pack.id);
  remember(pack.name, keepText(everyone().filter((one) => copyIn(one, pack.id))), () => {
    if (shelved(pack.id)) return 'Your library has it again already.';
    void savePack(pack);
    return undefined;
  });
}
