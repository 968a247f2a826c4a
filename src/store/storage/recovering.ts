import * as z from 'zod/mini';
import { openRecord, type Collection } from '@/files';
import type { App } from '../app';
import { recordPatch } from '../patches/records';
import { keyOf, withApplied, type NumberedPatch, type Write } from '../records';
import { tellOfClash } from './adopting';
import { COLLECTIONS } from './database';
import { merge, missingFrom, otherVersion } from './merging';

const editSchema = z.looseObject({ path: z.array(z.union([z.string(), z.tuple([z.string()])])) });

const journalSchema = z.array(
  z.object({
    collection: z.optional(z.enum(COLLECTIONS)),
    /** What version 1 calls the collection. */
    shelf: z.optional(z.enum(COLLECTIONS)),
    id: z.string(),
    record: z.optional(z.unknown()),
    replaces: z.array(z.string()),
    patches: z.optional(
      z.array(
        z.object({
          author: z.string(),
          number: z.number(),
          patch: z.array(editSchema),
          handOver: z.optional(z.string()),
        }),
      ),
    ),
  }),
);

function writeFrom(noted: z.infer<typeof journalSchema>[number]): Write {
  const { id, replaces, patches } = noted;
  const collection = (noted.collection ?? noted.shelf) as Collection;
  const record = noted.record === undefined ? undefined : openRecord(collection, id, noted.record);
  if (patches?.length) return { collection, id, record, replaces, patches };
  // With only its result, a write fits the revisions that it grew from, and clashes with any other work.
  const patch = record ? recordPatch(undefined, record) : [{ path: [], from: {} }];
  const whole: NumberedPatch = { author: record?.revision ?? `deleting-${id}`, number: 1, patch };
  const marked = record && { ...record, applied: withApplied(record.applied, whole) };
  return { collection, id, record: marked, replaces, patches: [whole] };
}

function takeOver(app: App, theirs: Write): void {
  const shown = app.recordAt(theirs);
  const { replaces = [], patches = [] } = app.records.getState().unsaved.get(keyOf(theirs)) ?? {};
  if (!shown) {
    app.stage([{ ...theirs, replaces: [...replaces, ...theirs.replaces], patches: [...patches, ...theirs.patches] }]);
    return;
  }
  const merged = shown.revision === theirs.record?.revision ? { record: shown } : merge(theirs, shown, app.newId());
  if (merged.clash) {
    if (!theirs.record) return;
    const names = [...app.records.getState()[theirs.collection]].map(([id, { value }]) => [id, value.name] as const);
    const apart = otherVersion(theirs, merged.clash, new Map(names));
    if (!app.recordAt(apart)) tellOfClash(app, theirs, apart, merged.clash);
    return takeOver(app, apart);
  }
  if (merged.record === shown) return;
  const taken = missingFrom(shown, theirs);
  app.stage([
    { ...theirs, record: merged.record, replaces: [...replaces, shown.revision], patches: [...patches, ...taken] },
  ]);
}

function openJournal(noted: unknown): Write[] | undefined {
  try {
    return z.parse(journalSchema, noted).map(writeFrom);
  } catch {
    // It is left where it is, for the release that wrote it.
    return undefined;
  }
}

/** Takes over the changes that other tabs could not store before they closed. */
export function recoverJournals(app: App): void {
  for (const name of app.journal.others()) {
    const writes = openJournal(app.notes.read(name));
    if (writes) app.journal.takenOver.add(name);
    for (const write of writes ?? []) takeOver(app, write);
  }
}
