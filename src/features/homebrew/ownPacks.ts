import type { Character, PackFile } from '@/engine';
import type { App } from '@/store/app';
import { nameApart } from '@/store/naming';
import { idStem } from '@/ui/forms/judge';
import { listed } from '@/ui/forms/spec';
import { copyIn, newPack } from '@/ui/packs/packs';

/** Kept beside the packs and not in them, since a pack's file goes to other people. */
const NOTE = 'packsMadeHere';

/** Whether a pack was made in this browser, so that no revision from someone else will take its place. */
export const isMadeHere = ({ notes }: App, { id }: PackFile): boolean => listed(notes.read(NOTE)).includes(id);

/** Notes that a new pack is the player's own. */
export const markMadeHere = ({ notes }: App, { id }: PackFile): void =>
  void notes.write(NOTE, [...listed(notes.read(NOTE)), id]);

const DEFAULT_NAME = 'My homebrew';

/** Where an entry goes when no pack was asked for. A game master's own "My homebrew" will not do, so it may be new. */
export function defaultPack(app: App, shelved: readonly PackFile[], open: Character): PackFile {
  const own = shelved.filter((pack) => pack.id.startsWith(`${idStem(DEFAULT_NAME)}-`) && isMadeHere(app, pack));
  const names = new Set([...shelved, ...(open.packs ?? [])].map(({ name }) => name));
  const name = names.has(DEFAULT_NAME) ? nameApart(DEFAULT_NAME, 'mine', names) : DEFAULT_NAME;
  return own.find(({ id }) => copyIn(open, id)) ?? own[0] ?? newPack(name, app.newId);
}
