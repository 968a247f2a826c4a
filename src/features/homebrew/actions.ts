import { displayName, LIMITS, orNothing, type Character, type PackFile } from '@/engine';
import { fileNameFor, packText } from '@/files';
import { sheetOf } from '@/store/character';
import { notify } from '@/store/notices';
import { savePack, usePacks } from '@/store/packs';
import { changeCharacter } from '@/store/roster';
import { useRules } from '@/store/rules';
import { download } from '@/ui/download';
import { everyone, namesOf } from './everyone';
import { withPack } from './following';
import { copyIn, isAlike } from './packs';
import { usesOf } from './usage';

/** The library's copy of a pack. */
export const shelved = (id: string): PackFile | undefined => usePacks.getState().packs.find((pack) => pack.id === id);

const LAST_REVISION = 1_000_000_000;

function give(character: Character, pack: PackFile, message: string, keepsRules?: boolean): void {
  void changeCharacter(character.id, (now) => withPack(now, pack, useRules.getState().library, keepsRules), message);
}

/** Who a change to a pack reached, and who has a copy of their own that it left alone. */
interface Reach {
  pack: PackFile;
  reached: Character[];
  apart: Character[];
}

/** Stores a pack as its next revision, and hands that to everyone who had the last one. */
export function revise(changed: PackFile, message: string, keepsRules = false): Reach {
  const last = shelved(changed.id);
  const holders = everyone().filter((character) => copyIn(character, changed.id));
  // Past every copy here, so that one number never stands for two different packs.
  const highest = Math.max(
    ...[last, ...holders.map((one) => copyIn(one, changed.id))].map((one) => one?.revision ?? 0),
  );
  const pack = { ...changed, revision: Math.min(highest + 1, LAST_REVISION) };
  const reached = holders.filter((character) => isAlike(copyIn(character, pack.id), last));
  void savePack(pack);
  for (const character of reached) give(character, pack, message, keepsRules);
  return { pack, reached, apart: holders.filter((character) => !reached.includes(character)) };
}

/** Who a change reached, for a notice. */
export const reachText = ({ reached, apart }: Reach): string =>
  [
    reached.length > 0 && `Updated ${namesOf(reached)}.`,
    apart.length > 0 && `A different copy stays with ${namesOf(apart)}.`,
  ]
    .filter(Boolean)
    .join(' ');

/** Tells what was done to some characters' packs, with a way back. */
function tell(message: string, before: Character[], detail?: string): void {
  const run = (): void => {
    for (const { id, packs } of before) void changeCharacter(id, (now) => ({ ...now, packs }), `Undone: ${message}`);
    notify({ tone: 'done', message: `Undone: ${message}` });
  };
  notify({ tone: detail ? 'info' : 'done', message, detail, action: { label: 'Undo', run } });
}

/** Gives characters this copy of a pack, in place of any that they have. It answers whether they all had room. */
export function turnOn(pack: PackFile, characters: Character[]): boolean {
  const full = characters.filter((one) => !copyIn(one, pack.id) && (one.packs?.length ?? 0) >= LIMITS.packs);
  if (full.length > 0) {
    const detail = `A character can have ${LIMITS.packs} packs on. Turn one off first.`;
    notify({ tone: 'refused', message: `There is no room for another pack with ${namesOf(full)}.`, detail });
    return false;
  }
  const changing = characters.filter((one) => !isAlike(copyIn(one, pack.id), pack));
  const state = changing.every((one) => copyIn(one, pack.id)) ? 'updated' : 'on';
  for (const character of changing) give(character, pack, `${pack.name} is ${state}.`);
  if (changing.length > 0) tell(`${pack.name} is ${state} for ${namesOf(changing)}.`, changing);
  return true;
}

/** Takes a pack away from characters. What they own from it stays in their file, and works again when it is back. */
export function turnOff({ id, name }: PackFile, characters: Character[]): void {
  const changing = characters.filter((one) => copyIn(one, id));
  const without = (one: Character): Character => ({
    ...one,
    packs: orNothing(one.packs?.filter((pack) => pack.id !== id)),
  });
  const unknowns = (one: Character): number =>
    sheetOf(one).problems.filter(({ code }) => code === 'unknown-entry').length;
  const bereft = changing.filter(
    (one) => usesOf(sheetOf(one)).some((use) => use.pack === id) && unknowns(without(one)) > unknowns(one),
  );
  for (const character of changing) void changeCharacter(character.id, without, `${name} is off.`);
  const detail = `What it gave ${namesOf(bereft)} is kept, but does nothing until the pack is on again.`;
  tell(`${name} is off for ${namesOf(changing)}.`, changing, bereft.length > 0 ? detail : undefined);
}

/** Moves one of a character's packs a step earlier or later. */
export function reorder(character: Character, at: number, step: -1 | 1): void {
  const { packs = [] } = character;
  const [pack, other] = [packs[at], packs[at + step]];
  if (!pack || !other) return;
  const message = `${pack.name} now comes ${step < 0 ? 'before' : 'after'} ${other.name}.`;
  void changeCharacter(
    character.id,
    (now) => ({ ...now, packs: packs.with(at, other).with(at + step, pack) }),
    message,
  );
  tell(message, [character]);
}

/** Makes a character's copy of a pack the library's. No character changes. */
export function adopt(pack: PackFile, from: Character): void {
  const last = shelved(pack.id);
  void savePack(pack);
  notify({
    tone: last ? 'info' : 'done',
    message: `Your library now has ${displayName(from)}'s copy of ${pack.name}.`,
    action: last && { label: 'Undo', run: () => void savePack(last) },
  });
}

/** Hands over a pack as a file. */
export const exportPack = (pack: PackFile): void =>
  download(fileNameFor(pack.name, 'homebrew', '.pack.json'), packText(pack));
