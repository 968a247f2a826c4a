import type { ReactElement } from 'react';
import { groupBy } from '@/engine';
import { Hint, Section } from '@/ui/Section';
import { useView } from '../context';
import { useRows } from '../parts/useRows';
import { FeatureRow } from './FeatureRow';
import { isOnTurn, linesOf, titleOf } from './lines';

/** Features by where they come from. A document tells each once, so it leaves out those that a turn lists. */
export function Features(): ReactElement {
  const { sheet, readOnly } = useView();
  const [lines, more] = useRows(linesOf(sheet).filter((line) => line.kind !== 'rule' && !(readOnly && isOnTurn(line))));
  return (
    <>
      {[...groupBy(lines, (line) => titleOf(line, sheet))].map(([title, group]) => (
        <Section key={title} title={title} framed>
          <ul>
            {group.map((line) => (
              <FeatureRow key={line.key} line={line} />
            ))}
          </ul>
        </Section>
      ))}
      {more}
      {lines.length === 0 && !readOnly && <Hint>Features come with a class and an origin.</Hint>}
    </>
  );
}
