import * as z from 'zod/mini';
import { create } from 'zustand';
import { check } from '@/engine';
import { isRecord } from '@/files';
import { readNote, writeNote } from '@/store/notes';
import { readConfiguration, readShapes, type Setup } from './rules';

const NOTE = 'storm';
const VERSION = 1;
const MOST_SCORES = 10;

const highScore = z.object({
  name: z.string(),
  /** The id of the pilot's first class, for the crest. */
  class: z.optional(z.string()),
  score: z.number(),
  wave: z.number(),
  /** Milliseconds since 1970. */
  at: z.number().check(z.gte(0), z.lte(8.64e15)),
  ownSetup: z.boolean(),
});

/** One line of the score table. */
export type HighScore = z.output<typeof highScore>;

/** What the game keeps in the browser. */
export interface Saved {
  muted: boolean;
  /** The best first. */
  scores: HighScore[];
  /** The files that the player loaded. */
  own: Partial<Setup>;
  /** The last good files that the site served. */
  served: Partial<Setup>;
}

function orNone<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}

function setupFrom(stored: unknown): Partial<Setup> {
  if (!isRecord(stored)) return {};
  return {
    configuration: orNone(() => readConfiguration({ game: stored.configuration })),
    shapes: orNone(() => readShapes({ shapes: stored.shapes })),
  };
}

/** Whatever is sound in a stored value. One damaged part does not cost the others. */
function savedFrom(stored: unknown): Saved {
  const { muted, scores, own, served } = isRecord(stored) ? stored : {};
  const lines = (Array.isArray(scores) ? scores : []).map((line) => check(highScore, line));
  return {
    muted: muted === true,
    scores: lines.flatMap((line) => (line.ok ? line.value : [])),
    own: setupFrom(own),
    served: setupFrom(served),
  };
}

/** What is kept. `isStored` turns false once the browser will not have it, and it then lasts until the tab closes. */
export const useSaved = create<Saved & { isStored: boolean }>(() => ({ ...savedFrom(readNote(NOTE)), isStored: true }));

/** Changes what is kept. It starts from what is stored now, since another tab may have played too. */
export function save(change: (saved: Saved) => Partial<Saved>): void {
  const stored = readNote(NOTE);
  const { isStored, ...held } = useSaved.getState();
  const isNewer = isRecord(stored) && Number(stored.version) > VERSION;
  const before = isStored && isRecord(stored) && !isNewer ? savedFrom(stored) : held;
  const after = { ...before, ...change(before) };
  useSaved.setState({ ...after, isStored: !isNewer && writeNote(NOTE, { version: VERSION, ...after }) });
}

/** Enters a score in the table, and gives its place there, if it earned one. A tie goes to the earlier score. */
export function recordScore(line: HighScore): number | undefined {
  if (line.score <= 0) return undefined;
  save(({ scores }) => ({
    scores: [...scores, line].sort((one, other) => other.score - one.score).slice(0, MOST_SCORES),
  }));
  return useSaved.getState().scores.indexOf(line) + 1 || undefined;
}
