import { createContext, use } from 'react';
import type { Sheet } from '@/engine';

/** The sheet that is on show. */
export interface View {
  sheet: Sheet;
  /** It is a document to read or print, so nothing on it makes a move. */
  readOnly: boolean;
  /** It is for paper, so its long lists have every row. */
  isWhole?: boolean;
  /** The id of the ally whose sheet it is, if it is not the character's. */
  ally?: string;
}

/** Hands the sheet down to its parts. */
export const ViewContext = createContext<View | undefined>(undefined);

/** The sheet that this part belongs to. */
export const useView = (): View => use(ViewContext) as View;
