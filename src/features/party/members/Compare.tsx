import { useState, type ReactElement } from 'react';
import { Chip } from '@/ui/Button';
import { cx } from '@/ui/classes';
import { Hint, Section } from '@/ui/Section';
import { useSitting } from '../sitting';
import { COMPARISONS, type Cell } from './comparison';
import { StatNumber } from './StatNumber';

function Value({ text, isBest, isTrained }: Cell): ReactElement {
  return (
    <span
      className={cx(
        'rounded px-1.5 py-0.5 whitespace-nowrap tabular-nums',
        isBest && 'bg-good-wash font-bold text-good',
      )}
    >
      {text}
      {isTrained && <span aria-hidden> •</span>}
      <span className="sr-only">{[isTrained && ', trained', isBest && ', the best'].filter(Boolean).join('')}</span>
    </span>
  );
}

/** The members side by side. */
export function Compare(): ReactElement {
  const { known } = useSitting();
  const [kind, setKind] = useState<keyof typeof COMPARISONS>('Skills');
  const rows = COMPARISONS[kind](known.map(({ sheet }) => sheet));
  const chips = Object.keys(COMPARISONS).map((one) => (
    <Chip key={one} pressed={one === kind} onClick={() => setKind(one as typeof kind)}>
      {one}
    </Chip>
  ));
  return (
    <Section title="Side by side" framed aside={chips}>
      <div role="region" aria-label={`${kind} of each member`} tabIndex={0} className="relative overflow-x-auto">
        <table className="w-full border-collapse">
          <thead>
            <tr>
              <th className="sticky left-0 bg-panel py-1 text-left text-xs font-medium text-muted">{kind}</th>
              {known.map(({ id, name }) => (
                <th key={id} scope="col" className="max-w-24 truncate px-1 text-xs font-semibold">
                  {name}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map(({ stat, name, cells }) => (
              <tr key={stat ?? name} className="border-t">
                <th scope="row" className="sticky left-0 h-8 bg-panel pr-2 text-left font-normal">
                  {name}
                </th>
                {known.map(({ id, sheet }, at) => {
                  const cell = cells[at] as Cell;
                  return (
                    <td key={id} className="text-center">
                      {cell.text && (
                        <StatNumber
                          sheet={stat ? sheet : undefined}
                          stat={stat ?? ''}
                          className={stat && 'min-h-tap w-full min-w-tap rounded-lg'}
                        >
                          <Value {...cell} />
                        </StatNumber>
                      )}
                    </td>
                  );
                })}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      {kind !== 'Languages' && <Hint className="mt-1">The best is in bold. A dot marks training.</Hint>}
    </Section>
  );
}
