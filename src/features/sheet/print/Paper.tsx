import { lazy, type ReactElement } from 'react';
import type { Sheet } from '@/engine';
import { Deferred } from '@/ui/Deferred';
import { TermsContext } from '@/ui/terms/TermText';
import { Document } from '../Document';
import { usePrinting } from './printing';
import { useIsPrinted } from '@/ui/useIsPrinted';

const Deck = lazy(() => import('./Deck'));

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
          isPrinted && <Document sheet={sheet} isWhole />
        )}
      </TermsContext>
    </div>
  );
}
