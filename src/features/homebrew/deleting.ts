import {
  addedProblems,
  ALL_LISTS,
  allOf,
  capitalize,
  LIMITS,
  PACK_VERSION,
  type Character,
  type List,
  type PackFile,
  type Problem,
} from '@/engine';
import type { App } from '@/store/app';
import { updateOf } from '@/store/records';
import { copyIn, keyOf, retiring, rowsOf, withoutRow } from '@/ui/packs/packs';
import { isUseOf, usersOf, usesOf } from '@/ui/packs/usage';
import { everyoneKept, namesOf } from './everyone';
import { inLibrary, revise, WORKSHOP } from './revising';
import { playing } from './trial';

/** A deleted entry lies in the bin as a pack of its own, which names the pack that it came from. */
type BinnedEntry = PackFile & {
  takenFrom: { id: string; name: string; /** How many others had its key. */ twins: number };
};

/** The pack that something in the bin was an entry of, if it was one. */
export const originOf = (binned: PackFile): BinnedEntry['takenFrom'] | undefined =>
  (binned as Partial<BinnedEntry>).takenFrom;

const holders = (pack: PackFile, list: List, row: unknown): number =>
  keyOf(list, row) === undefined
    ? 0
    : rowsOf(pack, list).filter((other) => keyOf(list, other) === keyOf(list, row)).length;

const keepText = (users: Character[]): string =>
  users.length === 0
    ? 'No character uses it.'
    : `${namesOf(users)} ${users.length === 1 ? 'uses it, and keeps' : 'use it, and keep'} a copy.`;

/** What became of an entry for those who used it. One who was to lose it keeps it if something of theirs needs it. */
function outcomeText(app: App, users: Character[], list: List, row: unknown, stops: boolean): string {
  const now = new Map(everyoneKept(app).map((one) => [one.id, one]));
  const keeps = (user: Character): boolean =>
    usesOf(app.sheetOf(now.get(user.id) ?? user)).some((use) => isUseOf(use, list, row));
  const [keepers, losers] = [users.filter(keeps), users.filter((one) => !keeps(one))];
  if (losers.length === 0 && (!stops || keepers.length === 0)) return keepText(keepers);
  return [
    losers.length > 0 && `It stops for ${namesOf(losers)}.`,
    keepers.length > 0 && `It stays with ${namesOf(keepers)}, who still ${keepers.length === 1 ? 'needs' : 'need'} it.`,
  ]
    .filter(Boolean)
    .join(' ');
}

/** The entries of a pack that no longer work in its next revision. */
function brokenText(app: App, pack: PackFile, next: PackFile): string {
  const problemsWith = (one: PackFile): readonly Problem[] =>
    app.rulebookOf(playing(app.open.getState().character, one)).problems;
  const added = addedProblems(problemsWith(pack), problemsWith(next));
  const names = [...new Set(added.flatMap(({ cause }) => cause?.entry ?? []))];
  if (names.length === 0) return '';
  const some = names.length > 4 ? [...names.slice(0, 3), `${names.length - 3} more`] : names;
  return ` ${capitalize(allOf(some))} needed it, and must be mended.`;
}

/** Moves an entry to the bin. Whoever uses it keeps it, unless it is a rule and `stops`. */
export function deleteEntry(app: App, packId: string, list: List, row: unknown, name: string, stops = false): void {
  const pack = inLibrary(app, packId);
  const rest = pack && withoutRow(pack, list, row);
  if (!pack || !rest || rest === pack)
    return app.notify({ tone: 'refused', message: `${name} has changed in another tab, and is not deleted.` });
  const users = usersOf(app, everyoneKept(app), pack, list, row);
  const binned: BinnedEntry = {
    format: 'haversack-pack',
    version: PACK_VERSION,
    id: `entry-${app.newId()}`,
    name: name.slice(0, LIMITS.name),
    takenFrom: { id: pack.id, name: pack.name, twins: holders(rest, list, row) },
    [list]: [row],
  };
  const broken = brokenText(app, pack, rest);
  const also = [updateOf(binned, app.now().toISOString())];
  const { step } = revise(app, retiring(rest, list, row), `Deleted ${name} from ${pack.name}.`, {
    also,
    keepsRules: !stops,
  });
  const detail = outcomeText(app, users, list, row, stops) + broken;
  app.notify({ tone: 'info', message: `Deleted ${name}.`, detail, action: app.undoing(step) });
}

/** Moves a pack to the bin. Every character has a whole copy, so none changes. */
export function removePack(app: App, pack: PackFile): void {
  const message = `${pack.name} is in the bin.`;
  const step = app.edit([updateOf(pack, app.now().toISOString())], { message, topics: [WORKSHOP] });
  const detail = keepText(everyoneKept(app).filter((one) => copyIn(one, pack.id)));
  app.notify({ tone: 'info', message, detail, action: app.undoing(step) });
}

/** Brings a pack out of the bin, or puts an entry back in its pack. */
export function bringBack(app: App, binned: PackFile): void {
  const [origin, message] = [originOf(binned), `${binned.name} is back.`];
  const refuse = (detail: string): void =>
    app.notify({ tone: 'refused', message: `Cannot bring back ${binned.name}.`, detail });
  const list = ALL_LISTS.find((one) => rowsOf(binned, one).length > 0);
  if (!origin || !list) {
    const step = app.edit([updateOf(binned)], { message, topics: [WORKSHOP] });
    return app.notify({ tone: 'done', message, action: app.undoing(step) });
  }
  const [pack, [row]] = [inLibrary(app, origin.id), rowsOf(binned, list)];
  if (!pack) return refuse(`Bring back ${origin.name} first.`);
  if (holders(pack, list, row) > origin.twins) return refuse(`${pack.name} has a newer entry in its place.`);
  const also = [{ ...updateOf(binned), saved: undefined }];
  const { step } = revise(app, { ...pack, [list]: [...rowsOf(pack, list), row] }, message, { also });
  app.notify({ tone: 'done', message, action: app.undoing(step) });
}
