import { create } from 'zustand';
import type { Character, PackFile } from '@/engine';

/** What to do with something that is already here. */
export type Answer = 'update' | 'both' | 'skip';

/** A character or pack that is both here and in what is being imported. */
export type Twins = { mine: Character; theirs: Character; isBinned: boolean } | { mine: PackFile; theirs: PackFile };

/** A question that the import waits on. */
export interface Question {
  twins: Twins;
  /** `The file` or `The link`. */
  source: string;
  /** How many more such questions follow. */
  others: number;
  answer: (answer: Answer, forAll: boolean) => void;
}

/** What the player should know about one file. */
export interface Remarks {
  heading: string;
  lines: string[];
}

/** How an import went, when a notice is too small to say. */
export interface Report {
  title: string;
  summary: string;
  remarks: Remarks[];
}

/** What an import has on screen. */
export const useImport = create<{ question?: Question; report?: Report; isPasting?: boolean }>(() => ({}));

/** Opens the box to paste a character into. */
export const askToPaste = (): void => useImport.setState({ isPasting: true });
