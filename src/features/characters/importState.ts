import type { Character, PackFile } from '@/engine';
import type { ImportReport } from '@/files';
import type { App } from '@/store/app';
import { screenState } from '@/store/screenState';

/** What to do with something that is already here. `stop` skips it and all that would be asked after it. */
export type Answer = 'update' | 'both' | 'skip' | 'stop';

/** A character or pack that is both here and in what is being imported. */
export interface Twins {
  mine: Character | PackFile;
  theirs: Character | PackFile;
  isBinned: boolean;
}

/** Larger for a later version, and NaN when it does not say. */
export const recency = (value: Twins['mine']): number =>
  value.format === 'haversack-pack' ? (value.revision ?? NaN) : Date.parse(value.editedAt ?? '');

/** A question that the import waits on. */
export interface Question {
  twins: Twins;
  /** `The file` or `The link`. */
  source: string;
  /** How many more questions like it follow. */
  others: number;
  answer: (answer: Answer, forAll: boolean) => void;
}

/** What the player should know about one file. */
export interface Remarks {
  heading: string;
  lines: string[];
}

/** A character from another tool, by the id that they have here. */
export interface Mover {
  id: string;
  report: ImportReport;
}

/** How an import went, when a notice is too small to say. */
export interface Report {
  summary: string;
  remarks: Remarks[];
  /** The characters that came from other tools. */
  movers: Mover[];
}

/** What an import has on screen. */
export const useImport = screenState<{ question?: Question; report?: Report; isPasting?: boolean }>(() => ({}));

/** Opens the dialog that takes a file or a paste. */
export const askToPaste = (app: App): void => useImport.of(app).setState({ isPasting: true });
