import type { ReactElement } from 'react';
import { conditionLevel, inspirationName, runningOf } from '@/engine';
import { Hint, Section } from '@/ui/Section';
import { TermText } from '@/ui/terms/TermText';
import { useView } from '../context';
import { Blank, PaperBoxes, Pips } from '../parts/Pips';

/** For a document: what holds just now, and Inspiration. */
export function Conditions(): ReactElement {
  const { sheet } = useView();
  const running = runningOf(sheet);
  return (
    <Section title="Conditions" framed className="flex flex-col">
      <ul className="grid">
        {running.map(({ key, name, timeText, isConcentration, source }) => (
          <li key={key}>
            <b className="font-semibold">{isConcentration ? `Concentrating on ${name}` : name}</b> {timeText}
            {source.kind === 'condition' && (
              <p className="text-xs text-muted">
                <TermText>{source.entry.summary}</TermText>
              </p>
            )}
          </li>
        ))}
      </ul>
      {running.length === 0 && <Hint className="print:hidden">None, and not concentrating.</Hint>}
      <Blank className="mb-1 w-full" />
      <div className="mt-auto flex flex-wrap items-center justify-between gap-x-2 gap-y-1 not-print:pt-1.5">
        {[...sheet.rulebook.conditions.values()].map(
          ({ id, name, levels }) =>
            levels && (
              <span key={id} className="flex flex-wrap items-center gap-x-1 not-print:hidden">
                {name} <PaperBoxes count={levels} ticked={conditionLevel(sheet, id)} />
              </span>
            ),
        )}
        <span className="flex items-center gap-1">
          {inspirationName(sheet)}
          <Pips label={inspirationName(sheet)} count={1} ticked={Number(sheet.character.play?.inspiration ?? false)} />
        </span>
      </div>
    </Section>
  );
}
