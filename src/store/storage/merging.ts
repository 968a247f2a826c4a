import { FileError, openRecord, type Saved, type StoredRecord } from '@/files';
import { nameApart } from '../naming';
import type { PathStep } from '../patches/patch';
import { foundGoodsGone, isSame, patchRecord } from '../patches/records';
import { withApplied, type NumberedPatch, type Write } from '../records';

/** The first of a write's patches that does not fit, and where. */
export interface Clash {
  patch: NumberedPatch;
  path: PathStep[];
}

/** The record that holds both a write and what was there, or the clash that keeps them apart. */
export type Merged = { record: StoredRecord | undefined; clash?: undefined } | { clash: Clash };

/** The patches of a write that a record does not hold yet. */
export const missingFrom = ({ applied }: StoredRecord, { patches }: Write): NumberedPatch[] =>
  patches.filter(({ author, number }) => number > (applied?.find(([other]) => other === author)?.[1] ?? 0));

/** The record that storage holds, if it can be opened. */
export function opened({ collection, id }: Write, raw: unknown): StoredRecord | undefined {
  try {
    return openRecord(collection, id, raw);
  } catch (error) {
    if (error instanceof FileError) return undefined;
    throw error;
  }
}

/** The clash of a write with a record that cannot be opened, and so must stay as it is. */
export const clashOf = ({ patches }: Write): Clash => ({ patch: patches[0] as NumberedPatch, path: [] });

/** Puts a write on top of a record that another tab may have changed since the write began. */
export function merge(write: Write, present: StoredRecord, revision: string): Merged {
  const { record: ours, replaces } = write;
  if (replaces.includes(present.revision)) return { record: ours };
  const missing = missingFrom(present, write);
  if (missing.length === 0) return { record: present };
  const stamps = { revision, applied: missing.reduce(withApplied, present.applied), openAt: ours?.openAt };
  let saved: Saved | undefined = present;
  for (const patch of missing) {
    const applied = patchRecord(saved, patch.patch);
    if (patch.handOver && (!applied.ok || foundGoodsGone(patch.patch, saved, applied.value)))
      return { clash: { patch, path: ['items'] } };
    if (applied.ok) saved = applied.value;
    else if (ours && isSame(ours.value, present.value)) return { record: { ...present, ...stamps } };
    else return { clash: { patch, path: applied.path } };
  }
  if (!saved) return { record: undefined };
  const record: StoredRecord = { ...saved, version: 1, ...stamps };
  // Two changes can pass a limit together that neither passes alone.
  return opened(write, record) ? { record } : { clash: clashOf(write) };
}

/** A write under another id and name. */
export const movedTo = (write: Write, id: string, name: string): Write => ({
  ...write,
  id,
  record: write.record && { ...write.record, value: { ...write.record.value, id, name } },
});

/** A write that clashes, as a version of its own. Its id follows from the clash, so two tabs that settle it make one. */
export function otherVersion(write: Write, { patch }: Clash, names: ReadonlyMap<string, unknown>): Write {
  const stem = write.collection === 'packs' ? `${write.id.slice(0, 100)}-` : '';
  const chosen = `${stem}${patch.author}-${patch.number}`;
  const id = chosen === write.id ? `${chosen}-2` : chosen;
  const given = names.get(id);
  const name = write.record?.value.name ?? '';
  return movedTo(
    write,
    id,
    typeof given === 'string' ? given : nameApart(name, 'other version', new Set(names.values())),
  );
}
