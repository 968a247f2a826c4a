import type { ReactElement } from 'react';
import type { Sheet } from '@/engine';
import { TermsContext } from '@/ui/terms/TermText';
import { Document } from './Document';
import { PlayMat } from './PlayMat';
import { Paper } from './print/Paper';
import { useIsPrinted } from '@/ui/useIsPrinted';

function ToRead({ sheet }: { sheet: Sheet }): ReactElement {
  return (
    <TermsContext value={sheet.rulebook}>
      <Document sheet={sheet} isWhole={useIsPrinted(sheet)} />
    </TermsContext>
  );
}

/** Any character's sheet, on screen and on paper. Unless it is the open character's, it must be `readOnly`. */
export function SheetView({ sheet, readOnly = false }: { sheet: Sheet; readOnly?: boolean }): ReactElement {
  if (readOnly) return <ToRead sheet={sheet} />;
  return (
    <>
      <PlayMat sheet={sheet} />
      <Paper sheet={sheet} />
    </>
  );
}
