import type { ReactElement } from 'react';
import type { ItemView, Rulebook } from '@/engine';
import { TermText } from '../terms/TermText';
import { itemFacts, type Fact } from './factText';

/** Facts in two columns. */
export function FactList({ facts }: { facts: Fact[] }): ReactElement | undefined {
  const shown = facts.filter(([, text]) => text);
  if (shown.length === 0) return undefined;
  return (
    <dl className="grid grid-cols-[fit-content(35%)_minmax(0,1fr)] gap-x-3 gap-y-1 text-[0.8125rem]">
      {shown.map(([label, text], index) => (
        <div key={index} className="contents">
          <dt className="text-muted">{label}</dt>
          <dd className="whitespace-pre-line">
            <TermText>{text}</TermText>
          </dd>
        </div>
      ))}
    </dl>
  );
}

/** An entry's own text, with its line breaks. */
export function Summary({ children }: { children: string | undefined }): ReactElement | undefined {
  return children ? (
    <p className="leading-relaxed whitespace-pre-line">
      <TermText>{children}</TermText>
    </p>
  ) : undefined;
}

/** An item to read: its text and that of each modifier, its facts, and its owner's note. */
export function AboutItem({
  view,
  rulebook,
  note,
}: {
  view: ItemView;
  rulebook: Rulebook;
  note?: string;
}): ReactElement {
  return (
    <>
      {[view.definition, ...view.modifiers].map(({ summary }, index) => (
        <Summary key={index}>{summary}</Summary>
      ))}
      <FactList facts={[...itemFacts(view, rulebook), ['Your note', note]]} />
    </>
  );
}
