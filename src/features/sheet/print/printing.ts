import { useEffect, useState } from 'react';
import { flushSync } from 'react-dom';
import type { Sheet } from '@/engine';
import { screenState } from '@/store/screenState';
import { useMediaQuery } from '@/ui/useMediaQuery';

/** What can be printed as cards. */
export type DeckKind = 'spells' | 'items';

/** The cards that lie ready to print in place of the sheet, if any do. */
export const usePrinting = screenState<{ deck?: DeckKind }>(() => ({}));

/** Whether a sheet is being printed. It holds until the sheet changes, as a phone lays out pages after `afterprint`. */
export function useIsPrinted(sheet: Sheet): boolean {
  const [printed, setPrinted] = useState<Sheet>();
  useEffect(() => {
    const draw = (): void => flushSync(() => setPrinted(sheet));
    addEventListener('beforeprint', draw);
    return () => removeEventListener('beforeprint', draw);
  }, [sheet]);
  return useMediaQuery('print') || printed === sheet;
}
