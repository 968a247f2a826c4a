import { lazy, useEffect, useState, type ReactElement } from 'react';
import { flushSync } from 'react-dom';
import type { Sheet } from '@/engine';
import { Deferred } from '@/ui/Deferred';
import { TermsContext } from '@/ui/terms/TermText';
import { useMediaQuery } from '@/ui/useMediaQuery';
import { Document } from '../Document';
import { usePrinting } from './printing';

const Deck = lazy(() => import('./Deck'));

/** Whether a sheet is being printed. It holds until the sheet changes, as a phone lays out pages after `afterprint`. */
function useIsPrinted(sheet: Sheet): boolean {
  const [printed, setPrinted] = useState<Sheet>();
  useEffect(() => {
    const draw = (): void => flushSync(() => setPrinted(sheet));
    addEventListener('beforeprint', draw);
    return () => removeEventListener('beforeprint', draw);
  }, [sheet]);
  return useMediaQuery('print') || printed === sheet;
}

/** What prints in place of the play mat: the sheet or a deck of cards. It is drawn only for printing. */
export function Paper({ sheet }: { sheet: Sheet }): ReactElement {
  const { deck } = usePrinting();
  const isPrinted = useIsPrinted(sheet);
  return (
    <div className="not-print:hidden" data-testid="paper">
      <TermsContext value={null}>
        {deck ? (
          <Deferred>
            <Deck sheet={sheet} kind={deck} />
          </Deferred>
        ) : (
          isPrinted && <Document sheet={sheet} />
        )}
      </TermsContext>
    </div>
  );
}
