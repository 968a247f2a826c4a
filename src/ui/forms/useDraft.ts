import { useState } from 'react';
import { isRecord } from '@/files';
import { readNote, writeNote } from '@/store/notes';
import type { Draft } from './spec';

const noteOf = (name: string): string => `draft:${name}`;

/** Serves for this visit where the browser refuses storage. */
const unstored = new Map<string, Draft | undefined>();

function recall(name: string): Draft | undefined {
  const kept = unstored.has(name) ? unstored.get(name) : readNote(noteOf(name));
  return isRecord(kept) ? kept : undefined;
}

function keep(name: string, draft: Draft | undefined): void {
  if (writeNote(noteOf(name), draft)) unstored.delete(name);
  else unstored.set(name, draft);
}

/** A form's contents, and how they came to be. */
export interface Drafting {
  draft: Draft;
  setDraft: (draft: Draft) => void;
  /** `resumed` when it was left half filled before, and `cleared` after starting over. */
  state: 'fresh' | 'resumed' | 'cleared';
  /** Starts over, or takes that back. */
  swap: () => void;
  /** Forgets the draft, once it is saved. */
  forget: () => void;
}

/** A form's contents, kept from the first key to the save, so that no click, key or reload can lose them. */
export function useDraft(name: string, start: Draft): Drafting {
  const [{ draft, state, before }, set] = useState<Pick<Drafting, 'draft' | 'state'> & { before?: Draft }>(() => {
    const kept = recall(name);
    return { draft: kept ?? start, state: kept ? 'resumed' : 'fresh' };
  });
  return {
    draft,
    state,
    setDraft: (next) => {
      keep(name, next);
      set({ draft: next, state, before });
    },
    swap: () => {
      keep(name, before);
      set(before ? { draft: before, state: 'resumed' } : { draft: start, state: 'cleared', before: draft });
    },
    forget: () => keep(name, undefined),
  };
}
