import type { ReactElement } from 'react';
import { powersOf, type Feature } from '@/engine';
import { Section } from '@/ui/Section';
import { useView } from '../context';
import { FeatureRow } from '../features/FeatureRow';
import { isOnTurn, linesOf } from '../features/lines';
import { useRows } from '../parts/useRows';

function Group({ title, action }: { title: string; action: Feature['action'] }): ReactElement | null {
  const { sheet } = useView();
  const [lines, more] = useRows(
    linesOf(sheet).filter((line) => isOnTurn(line) && line.entry.action === action && line.kind !== 'rule'),
  );
  const spells = powersOf(sheet).filter(
    ({ spell, entry, standing }) => spell && action && entry.action === action && standing !== 'book',
  );
  if (lines.length + spells.length === 0) return null;
  return (
    <Section title={title} framed>
      <ul>
        {lines.map((line) => (
          <FeatureRow key={line.key} line={line} />
        ))}
        {spells.length > 0 && (
          <li className="sheet-row border-t py-1.5 print:py-0.5">
            <b>Spells:</b> {spells.map(({ name }) => name).join(', ')}
          </li>
        )}
      </ul>
      {more}
    </Section>
  );
}

/** For a document: features and ready spells by what they take, and then whatever else is spent, rolled or switched. */
export function Turn(): ReactElement {
  return (
    <>
      <Group title="Actions" action="action" />
      <Group title="Bonus actions" action="bonus" />
      <Group title="Reactions" action="reaction" />
      <Group title="Other uses" action={undefined} />
    </>
  );
}
