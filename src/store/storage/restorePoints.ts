import { hash } from 'ohash';
import { memo, sum, totalLevel, type Character } from '@/engine';
import { packSharer, type RestorePoint } from '@/files';
import type { App } from '../app';
import { dayOf } from '../dayOf';
import { isEqual } from '../patches/diff';
import { connectTo } from './connection';

const STORE = 'points';
const MOST = { level: 40, day: 30, import: 10 };
const MOST_LETTERS = 3_000_000;

const lengthOf = memo((value: object): number => JSON.stringify(value).length);

/** The newest points that fit the bounds, and always the very newest. A pack that many of them hold counts once. */
function bounded(points: RestorePoint[]): RestorePoint[] {
  const counts = { level: 0, day: 0, import: 0 };
  const kept = points.filter(({ reason }) => ++counts[reason] <= MOST[reason]);
  const newestPacks = new Set(kept[0]?.character.packs);
  const size = (): number =>
    sum(kept, ({ character }) => lengthOf(character) - sum(character.packs ?? [], lengthOf)) +
    sum(new Set(kept.flatMap(({ character }) => character.packs ?? [])), (pack) =>
      newestPacks.has(pack) ? 0 : lengthOf(pack),
    );
  while (kept.length > 1 && size() > MOST_LETTERS) {
    // Old days go before old levels.
    const day = kept.findLastIndex(({ reason }) => reason !== 'level');
    kept.splice(day > 0 ? day : -1, 1);
  }
  return kept;
}

/** A day has one point for its end, and one for each state of a level. Stepping up and down a level adds no more. */
const slotOf = ({ reason, at, character }: RestorePoint): string =>
  [
    reason,
    reason === 'import' ? at : dayOf(new Date(at)),
    reason === 'level' && hash({ ...character, editedAt: undefined, packs: undefined }),
  ].join();

/** Some points with more among them, the newest first. Equal packs become one object, which storage then holds once. */
function withPoints(points: RestorePoint[], added: RestorePoint[]): RestorePoint[] {
  const sharePacks = packSharer();
  const oldestFirst = [...points.toReversed(), ...added].sort(
    (one, other) => Date.parse(one.at) - Date.parse(other.at),
  );
  const slots = new Map(oldestFirst.map((point) => [slotOf(point), point]));
  const kept = oldestFirst.filter((point) => slots.get(slotOf(point)) === point).reverse();
  const distinct = kept.filter(({ character }, at) => !isEqual(character, kept[at - 1]?.character));
  return bounded(distinct.map((point) => ({ ...point, character: sharePacks(point.character) })));
}

/** Why a character as they were is worth keeping, now that they have changed. */
function reasonToKeep(before: Character, after: Character, now: Date): RestorePoint['reason'] | undefined {
  if (before === after || before.classes.length + before.name.length === 0) return undefined;
  if (totalLevel(before) > 0 && totalLevel(before) !== totalLevel(after)) return 'level';
  return dayOf(new Date(before.editedAt ?? 0)) === dayOf(now) ? undefined : 'day';
}

/** Each character's earlier states. They have a database of their own, so that no failure there holds up a save. */
export interface RestorePoints {
  /** A character's points, the newest first. */
  read: (id: string) => Promise<RestorePoint[]>;
  /** Everybody's points. */
  readAll: () => Promise<RestorePoint[]>;
  add: (id: string, points: RestorePoint[]) => Promise<void>;
  /** Keeps a character as they are. A failure is no loss of work, and so is passed over. */
  keep: (character: Character, reason: RestorePoint['reason']) => void;
  /** Keeps a character as they were, if a change is to their level or is the day's first. */
  keepIfDue: (was: Character, is: Character) => void;
  /** From now on, keeps a point whenever this tab changes a level or makes a day's first change. */
  follow: () => void;
}

/** The restore points of an app's browser. */
export const restorePointsOf = memo(({ browser, records, now }: App): RestorePoints => {
  const { withDatabase } = connectTo(browser, { name: 'haversack-history', version: 1, stores: [STORE] });
  const listOf = (raw: unknown): RestorePoint[] => (raw as { points?: RestorePoint[] } | undefined)?.points ?? [];
  const add: RestorePoints['add'] = (id, points) =>
    withDatabase(async (database) => {
      const { store, done } = database.transaction(STORE, 'readwrite');
      const write = async (): Promise<unknown> =>
        store.put({ version: 1, points: withPoints(listOf(await store.get(id)), points) }, id);
      await Promise.all([write(), done]);
    });
  const keep: RestorePoints['keep'] = (character, reason) => {
    const at = reason === 'day' && Date.parse(character.editedAt ?? '') ? new Date(character.editedAt ?? '') : now();
    // An import may take the portrait away. Otherwise today's serves, and a copy in each point would crowd out the rest.
    const kept = reason === 'import' ? character : { ...character, portrait: undefined };
    add(character.id, [{ reason, at: at.toISOString(), character: kept }]).catch(() => undefined);
  };
  const keepIfDue: RestorePoints['keepIfDue'] = (was, is) => {
    const reason = reasonToKeep(was, is, now());
    if (reason) keep(was, reason);
  };
  // The points of a deleted character wait in this tab, for as long as its Undo can bring them back.
  const deleted = new Map<string, Promise<RestorePoint[]>>();
  const take = (id: string): Promise<RestorePoint[]> =>
    withDatabase(async (database) => {
      const { store, done } = database.transaction(STORE, 'readwrite');
      const [raw] = await Promise.all([store.get(id), store.delete(id), done]);
      return listOf(raw);
    }).catch(() => []);
  const follow = (): void =>
    void records.subscribe(({ unsaved, characters }, before) => {
      for (const [key, { collection, id }] of characters === before.characters ? [] : unsaved) {
        const [was, is] = [before.characters.get(id)?.value, characters.get(id)?.value];
        if (collection !== 'characters' || unsaved.get(key) === before.unsaved.get(key)) continue;
        if (was && is) keepIfDue(was, is);
        if (was && !is) deleted.set(id, take(id));
        if (is && !was)
          deleted
            .get(id)
            ?.then((points) => add(id, points))
            .catch(() => undefined);
      }
    });
  return {
    add,
    keep,
    keepIfDue,
    follow,
    read: async (id) => listOf(await withDatabase((database) => database.get(STORE, id))),
    readAll: async () => (await withDatabase((database) => database.getAll(STORE))).flatMap(listOf),
  };
});
