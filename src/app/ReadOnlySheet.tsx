import type { ReactElement, ReactNode } from 'react';
import { DEFAULT_RULESET, type Character } from '@/engine';
import { SheetView } from '@/features/sheet/SheetView';
import { useApp, useRules, useRulesets } from '@/store/hooks';
import { Loading } from '@/ui/Section';
import { MissingScreen } from './ErrorBoundary';

interface ReadOnlySheetProps {
  character: Character;
  title: string;
  /** Says why it cannot be changed, and what to do about that. */
  line: string;
  /** The buttons. */
  children: ReactNode;
}

/** A page with the sheet of a character who is not in the roster, under a banner. */
export function ReadOnlySheet({ character, title, line, children }: ReadOnlySheetProps): ReactElement {
  const app = useApp();
  const isReady = useRulesets(character.ruleset !== DEFAULT_RULESET);
  const isMissing = useRules(({ missing }) => missing);
  if (!isReady) return isMissing ? <MissingScreen /> : <Loading />;
  return (
    <div className="mx-auto w-full max-w-7xl p-3 md:px-6 print:max-w-none print:p-0">
      <div className="mb-3 flex flex-wrap items-center gap-2 rounded-xl border border-gold bg-raised p-3 print:hidden">
        <div className="min-w-0 flex-1 basis-72">
          <h1 className="font-display text-lg font-bold">{title}</h1>
          <p className="text-muted">{line}</p>
        </div>
        {children}
      </div>
      <SheetView sheet={app.sheetOf(character)} readOnly />
    </div>
  );
}
