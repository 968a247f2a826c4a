import { displayName } from '@/engine';
import { openRecord, packSharer, type StoredRecord } from '@/files';
import type { App } from '../app';
import { partName } from '../patches/records';
import { keyOf, withRecords, type Write } from '../records';
import { revisionOf, type Found, type Landed } from './database';
import { movedTo, type Clash } from './merging';

/** Shows what storage holds, except where this tab has a change of its own to write. */
export function adopt({ records, open, recordAt }: App, found: Found[]): void {
  const state = records.getState();
  const news = found.filter(
    (one) =>
      !state.unsaved.has(keyOf(one)) &&
      (one.raw === undefined
        ? recordAt(one) !== undefined || state.unreadable.has(keyOf(one))
        : revisionOf(one.raw) === undefined || revisionOf(one.raw) !== recordAt(one)?.revision),
  );
  if (news.length === 0) return;
  const unreadable = new Map(state.unreadable);
  const sharePacks = packSharer();
  const recordIn = ({ collection, id, raw }: Found): StoredRecord | undefined => {
    unreadable.delete(keyOf({ collection, id }));
    if (raw === undefined) return undefined;
    try {
      const record = openRecord(collection, id, raw);
      // The packs that they had come first, so that a change from elsewhere costs no new rulebook.
      const known = state.characters.get(id)?.value;
      if (known) sharePacks(known);
      return record.value.format === 'haversack-character' ? { ...record, value: sharePacks(record.value) } : record;
    } catch (error) {
      unreadable.set(keyOf({ collection, id }), { collection, id, raw, reason: (error as Error).message });
      // The open character stays on screen. Their next change will clash, and so be kept apart.
      return id === open.getState().character.id ? recordAt({ collection, id }) : undefined;
    }
  };
  const changes = news.map((one) => ({ ...one, record: recordIn(one) }));
  records.setState({ ...withRecords(state, changes), unreadable });
}

/** Tells the player that a write has become a version of its own. */
export function tellOfClash({ notify }: App, { record }: Write, apart: Write, { path }: Clash): void {
  const [called, other] = [record, apart.record].map((one) => displayName(one?.value ?? { name: '' }));
  const part = partName(path);
  notify({
    tone: 'info',
    message: `${called} was changed in two places at once, so both versions are kept.`,
    detail: `${part ? `Both changed ${part}. ` : ''}The second is called ${other}.`,
  });
}

/** What is left of a record's unsaved changes once an earlier write of them is stored. */
function leftAfter(sent: Write, latest: Write): Write | undefined {
  const patches = latest.patches.slice(sent.patches.length);
  return patches.length > 0 ? { ...latest, patches, replaces: latest.replaces.slice(sent.replaces.length) } : undefined;
}

/** This tab's work on a record goes on in the version that holds it: its undo steps, and the screen. */
function followApart(app: App, sent: Write, apart: Write): void {
  const [from, to] = [sent, apart].map(({ collection, id }) => ({ collection, id })) as [Write, Write];
  app.history.setState(({ past, future }) => ({
    past: past.map((step) => step.follow?.(from, to) ?? step),
    future: future.map((step) => step.follow?.(from, to) ?? step),
  }));
  if (sent.collection === 'characters' && app.open.getState().character.id === sent.id) app.switchTo(apart.id);
}

/** Takes stored writes off the queue, and shows what came of them. A change made meanwhile stays on it. */
export function acknowledge(app: App, landed: Landed[]): void {
  const unsaved = new Map(app.records.getState().unsaved);
  const moved: Write[] = [];
  for (const { sent, landing } of landed) {
    const left = leftAfter(sent, unsaved.get(keyOf(sent)) ?? sent);
    const { apart } = landing;
    unsaved.delete(keyOf(sent));
    if (left && apart?.record) {
      const typed = left.record?.value.name;
      moved.push(movedTo(left, apart.id, typed === sent.record?.value.name ? apart.record.value.name : (typed ?? '')));
    } else if (left) unsaved.set(keyOf(left), left);
  }
  app.records.setState({ unsaved });
  app.stage(moved);
  // The other versions come first, so that the screen can move to its own before the first is replaced.
  adopt(
    app,
    landed.flatMap(({ landing }) => landing.found.slice(1)),
  );
  for (const { sent, landing } of landed) if (landing.apart) followApart(app, sent, landing.apart);
  adopt(
    app,
    landed.flatMap(({ landing }) => landing.found.slice(0, 1)),
  );
  for (const {
    sent,
    landing: { apart, clash },
  } of landed) {
    const kept = clash && app.recordAt(sent);
    if (apart && clash) tellOfClash(app, sent, apart, clash);
    else if (kept)
      app.notify({
        tone: 'info',
        message: `${displayName(kept.value)} was changed in another tab, so it is not deleted.`,
      });
  }
  if (landed.some(({ landing }) => landing.lostHandOver))
    app.notify({
      tone: 'refused',
      message: 'Another tab moved the same things first, so this hand-over is taken back.',
    });
}
