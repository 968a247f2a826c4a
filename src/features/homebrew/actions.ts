import { allOf, displayName, LIMITS, orNothing, type Character, type PackFile } from '@/engine';
import { fileNameFor, packText } from '@/files';
import type { App } from '@/store/app';
import { keyChangesText } from '@/store/changes';
import { topicOf } from '@/store/character';
import { intoLibrary } from '@/store/copies';
import type { Edited } from '@/store/edits';
import { lostEntriesText } from '@/store/lostEntries';
import { updateOf } from '@/store/records';
import { download } from '@/ui/download';
import { underNewRules, withPack } from '@/ui/packs/following';
import { copyIn, follows, nameOf, rowsOf } from '@/ui/packs/packs';
import { isUseOf, usesOf, type Use } from '@/ui/packs/usage';
import { namesOf } from './everyone';
import { inLibrary, packTopic, WORKSHOP } from './revising';

/** A change to a character, who may be a blank with no record yet. */
const changed = (app: App, was: Character, value: Character): Edited => ({
  ...updateOf(underNewRules(was, value, app.rules.getState().library)),
  was: { value: was },
});

/** Makes changes that are about one pack as one undo step, and tells of them. */
function change(app: App, pack: PackFile, updates: Edited[], message: string, detail?: string): void {
  const characters = updates.flatMap(({ was }) => (was?.value.format === 'haversack-character' ? was.value : []));
  const topics = [WORKSHOP, packTopic(pack.id), ...characters.map(({ id }) => topicOf(id))];
  const step = app.edit(updates, { message, topics, subject: characters.length > 0 ? namesOf(characters) : pack.name });
  if (step) app.notify({ tone: detail ? 'info' : 'done', message, detail, action: app.undoing(step) });
}

/** The updates that give characters this copy of a pack. There are none, and a notice says why, if one has no room. */
export function giving(app: App, pack: PackFile, characters: Character[]): Edited[] | undefined {
  const full = characters.filter((one) => !copyIn(one, pack.id) && (one.packs?.length ?? 0) >= LIMITS.packs);
  const { library } = app.rules.getState();
  if (full.length === 0) return characters.map((one) => changed(app, one, withPack(one, pack, library)));
  const detail = `A character can have ${LIMITS.packs} packs on. Turn one off first.`;
  app.notify({ tone: 'refused', message: `There is no room for another pack with ${namesOf(full)}.`, detail });
  return undefined;
}

/** What a character used that their new copy of a pack lacks: what they keep, what stops, and the numbers that change. */
function lossText(app: App, was: Character, now: Character, pack: PackFile): string[] {
  if (!copyIn(was, pack.id)) return [];
  const [before, after] = [app.sheetOf(was), app.sheetOf(now)];
  const heirOf = ({ list, entry }: Use): Use | undefined => usesOf(after).find((use) => isUseOf(use, list, entry));
  const lacked = usesOf(before).filter(
    (use) => use.pack === pack.id && !rowsOf(pack, use.list).some((row) => isUseOf(use, use.list, row)),
  );
  const names = (uses: Use[]): string => allOf(uses.map(({ list, entry }) => nameOf(list, entry, before.rulebook)));
  const [kept, stopped] = [names(lacked.filter(heirOf)), names(lacked.filter((use) => !heirOf(use)))];
  const [name, numbers] = [displayName(was), keyChangesText(before, after)];
  return [
    kept && `${name} keeps ${kept}, which it no longer has.`,
    stopped && `${name} no longer plays by ${stopped}.`,
    numbers && `${name}: ${numbers}.`,
  ].filter(Boolean);
}

/** Gives characters this copy of a pack, in place of any that they have. An example `joinsLibrary` too. */
export function turnOn(app: App, pack: PackFile, characters: Character[], joinsLibrary = false): void {
  const changing = characters.filter((one) => !follows(one, pack));
  const state = changing.every((one) => copyIn(one, pack.id)) ? 'updated' : 'on';
  const updates = giving(app, pack, changing);
  const message = `${pack.name} is ${state} for ${namesOf(changing)}.`;
  if (!updates) return;
  const detail = changing
    .flatMap((one, at) => lossText(app, one, updates[at]?.saved?.value as Character, pack))
    .join(' ');
  change(app, pack, [...updates, ...(joinsLibrary ? intoLibrary(app, pack) : [])], message, detail || undefined);
}

/** Takes a pack away from characters. What they own from it stays in their file, and works again when it is back. */
export function turnOff(app: App, pack: PackFile, characters: Character[]): void {
  const changing = characters.filter((one) => copyIn(one, pack.id));
  const without = (one: Character): Character => ({
    ...one,
    packs: orNothing(one.packs?.filter(({ id }) => id !== pack.id)),
  });
  const unknowns = (one: Character): number =>
    app.sheetOf(one).problems.filter(({ code }) => code === 'unknown-entry').length;
  const bereft = changing.filter(
    (one) => usesOf(app.sheetOf(one)).some((use) => use.pack === pack.id) && unknowns(without(one)) > unknowns(one),
  );
  const detail = `What it gave ${namesOf(bereft)} is kept, but does nothing until the pack is on again.`;
  const updates = changing.map((one) => changed(app, one, without(one)));
  change(app, pack, updates, `${pack.name} is off for ${namesOf(changing)}.`, bereft.length > 0 ? detail : undefined);
}

/** Moves one of a character's packs a step earlier or later. */
export function reorder(app: App, character: Character, at: number, step: -1 | 1): void {
  const { packs = [] } = character;
  const [pack, other] = [packs[at], packs[at + step]];
  if (!pack || !other) return;
  const reordered = { ...character, packs: packs.with(at, other).with(at + step, pack) };
  change(
    app,
    pack,
    [changed(app, character, reordered)],
    `${pack.name} now comes ${step < 0 ? 'before' : 'after'} ${other.name}.`,
  );
}

/** Makes a character's copy of a pack the library's. No character changes. */
export function adopt(app: App, pack: PackFile, from: Character): void {
  const updates = intoLibrary(app, pack);
  const lost = lostEntriesText(inLibrary(app, pack.id) ?? pack, pack);
  const detail = updates.length > 1 ? `The one that it had is in the bin${lost && `, with ${lost}`}.` : undefined;
  change(app, pack, updates, `Your library now has ${displayName(from)}'s copy of ${pack.name}.`, detail);
}

/** Hands over a pack as a file. */
export const exportPack = (pack: PackFile): void =>
  download(fileNameFor(pack.name, 'homebrew', '.pack.json'), packText(pack));
