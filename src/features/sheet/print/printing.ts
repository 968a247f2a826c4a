import { screenState } from '@/store/screenState';

/** What can be printed as cards. */
export type DeckKind = 'spells' | 'items';

/** The cards that lie ready to print in place of the sheet, if any do. */
export const usePrinting = screenState<{ deck?: DeckKind }>(() => ({}));
