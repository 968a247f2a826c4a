import { createContext, use, useState, type ReactElement, type ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { capitalize, plainWords, type Rulebook, type Term } from '@/engine';
import { useRulebook } from '@/store/hooks';
import { Dialog } from '../Dialog';
import { ACTION_NAMES } from '../words';
import { piecesOf } from './mentions';

/** Whose terms a text opens, where that is not the open character. With `null` it opens none, as on paper. */
export const TermsContext = createContext<Rulebook | null | undefined>(undefined);

/** `An action`, or `Weapon property`. */
export const termKind = ({ action, kind = 'rule' }: Term): string =>
  action ? ACTION_NAMES[action] : capitalize(plainWords(kind));

/** What a term means. */
function TermDialog({ term, onClose }: { term: Term; onClose: () => void }): ReactElement {
  return (
    <Dialog title={term.name} subtitle={termKind(term)} onClose={onClose}>
      <p className="leading-relaxed whitespace-pre-line">
        <TermText except={term}>{term.summary ?? 'Its pack says no more about it.'}</TermText>
      </p>
    </Dialog>
  );
}

/** Words in a sentence that open a term. */
function TermButton({ term, children }: { term: Term; children: string }): ReactElement {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button
        type="button"
        aria-haspopup="dialog"
        // A roll has a button named Advantage too, which does something else.
        aria-label={`${children} (meaning)`}
        onClick={() => setOpen(true)}
        className="relative rounded-sm text-left underline decoration-edge decoration-dotted underline-offset-[0.2em] after:absolute after:-inset-1.5 hover:text-accent print:no-underline"
      >
        {children}
      </button>
      {isOpen && createPortal(<TermDialog term={term} onClose={() => setOpen(false)} />, document.body)}
    </>
  );
}

/** A text whose rules terms open to their meanings. */
export function TermText({ except, children }: { except?: Term; children: string | false | undefined }): ReactNode {
  const [given, own] = [use(TermsContext), useRulebook()];
  if (!children || given === null) return children;
  return piecesOf(children, given ?? own, except).map(({ text, term }, index) =>
    term ? (
      <TermButton key={`${index} ${term.id}`} term={term}>
        {text}
      </TermButton>
    ) : (
      text
    ),
  );
}
