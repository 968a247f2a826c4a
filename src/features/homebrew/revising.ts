import type { Character, PackFile } from '@/engine';
import type { App } from '@/store/app';
import type { Edited } from '@/store/edits';
import type { Step } from '@/store/history';
import { isEqual } from '@/store/patches/diff';
import { isSame } from '@/store/patches/records';
import { keyOf, updateOf, type Update } from '@/store/records';
import { underNewRules, withPack } from '@/ui/packs/following';
import { copyIn, withCopy } from '@/ui/packs/packs';
import { everyone, namesOf } from './everyone';

/** The topic of all the workshop's undo steps. A pack's page has only those about that pack. */
export const WORKSHOP = 'workshop';

/** The topic of the undo steps that are about one pack. */
export const packTopic = (id: string): string => keyOf({ collection: 'packs', id });

/** The library's copy of a pack. */
export function inLibrary({ records }: App, id: string): PackFile | undefined {
  const record = records.getState().packs.get(id);
  return record?.binnedAt ? undefined : record?.value;
}

const LAST_REVISION = 1_000_000_000;

/** Who a change to a pack reaches, and who has a copy of their own that it leaves alone. */
export interface Reach {
  reached: Character[];
  apart: Character[];
}

function reachOf(app: App, id: string, others: Update[]): Reach {
  const holders = everyone(app).filter((one) => copyIn(one, id) && !others.some((update) => update.id === one.id));
  const follows = (one: Character): boolean => isEqual(copyIn(one, id), inLibrary(app, id));
  return { reached: holders.filter(follows), apart: holders.filter((one) => !follows(one)) };
}

/** Stores a pack as its next revision, and hands that to everyone who had the last one. Undo and redo do the same. */
function storeRevision(app: App, id: string, updates: Update[], keepsRules: boolean): void {
  const isPack = (update: Update): boolean => update.collection === 'packs' && update.id === id;
  const changed = updates.find(isPack)?.saved?.value as PackFile | undefined;
  if (!changed) return app.put(updates);
  const others = updates.filter((update) => !isPack(update));
  // Past every copy here, so that one number never stands for two different packs.
  const copies = [inLibrary(app, id), ...everyone(app).map((one) => copyIn(one, id))];
  const highest = copies.reduce((most, one) => Math.max(most, one?.revision ?? 0), 0);
  const pack = { ...changed, revision: Math.min(highest + 1, LAST_REVISION) };
  const { library } = app.rules.getState();
  const followers = reachOf(app, id, others).reached.map((one) =>
    app.stamped(underNewRules(one, withPack(one, pack, library, keepsRules), library)),
  );
  const numbered = others.map((update) => {
    const value = update.saved?.value;
    const copy = value?.format === 'haversack-character' && copyIn(value, id);
    return copy && isSame(copy, pack)
      ? updateOf({ ...value, packs: withCopy(value.packs, pack) }, update.saved?.binnedAt)
      : update;
  });
  app.put([updateOf(pack), ...numbered, ...followers.map((one) => updateOf(one))]);
}

interface ReviseOptions {
  /** Other changes in the same step. */
  also?: Edited[];
  /** More screens whose Undo reaches it. */
  topics?: string[];
  /** A rule that the pack has lost stays with those who play by it. */
  keepsRules?: boolean;
}

/** Changes a pack of the library, or adds one, as one undo step. */
export function revise(
  app: App,
  pack: PackFile,
  message: string,
  options: ReviseOptions = {},
): Reach & { step?: Step } {
  const { also = [], topics = [], keepsRules = false } = options;
  const reach = reachOf(app, pack.id, also);
  const step = app.edit([updateOf({ ...pack, revision: inLibrary(app, pack.id)?.revision }), ...also], {
    message,
    subject: pack.name,
    topics: [WORKSHOP, packTopic(pack.id), ...topics],
    store: (updates) => storeRevision(app, pack.id, updates, keepsRules),
  });
  return step ? { ...reach, step } : { reached: [], apart: [] };
}

/** Who a change reached, for a notice. */
export const reachText = ({ reached, apart }: Reach): string =>
  [
    reached.length > 0 && `Updated ${namesOf(reached)}.`,
    apart.length > 0 && `A different copy stays with ${namesOf(apart)}.`,
  ]
    .filter(Boolean)
    .join(' ');
