import type { ReactElement } from 'react';
import { countersFrom, countersOf, figure, leftOf, slotWays, type Counter, type Sheet } from '@/engine';
import { cx } from '@/ui/classes';
import { Dialog } from '@/ui/Dialog';
import { useView } from '../context';
import { Opener } from '../parts/Opener';
import { refillText, Tracker } from '../parts/Tracker';
import { useRows } from '../parts/useRows';

interface Pool {
  counter: Counter;
  label: string;
  isSlot?: boolean;
}

const MOST_DOTS = 4;
const MOST_FEATURES = 3;
const MOST_ON_A_LINE = 5;
/** With more levels of slots than this, their labels are only the number. */
const MOST_SPELLED = 3;

/** The slots, and the largest pools of the character's features. A row shows what is left of its own uses. */
function poolsOf(sheet: Sheet): Pool[] {
  const slots = slotWays(sheet).map(({ counter, level }, _, all): Pool => {
    const label = counter.rest === 'short' ? `Pact ${level}` : `${all.length > MOST_SPELLED ? 'L' : 'Level '}${level}`;
    // By itself, `Level 1` would read as the character's.
    return { counter, label: all.length === 1 ? `${label} slots` : label, isSlot: true };
  });
  const counters = sheet.sources
    .flatMap((source) => (source.item || source.kind === 'power' ? [] : countersFrom(source, sheet)))
    .filter(({ max }) => max > 0);
  const largest = new Set(counters.toSorted((one, other) => other.max - one.max).slice(0, MOST_FEATURES));
  return [...slots, ...counters.filter((one) => largest.has(one)).map((counter) => ({ counter, label: counter.name }))];
}

function Left({ counter, isSlot }: Pool): ReactElement {
  const [left, { max }] = [leftOf(counter), counter];
  const text = `${figure(left)} / ${figure(max)}`;
  return (
    <span
      className={cx(
        'flex h-4 items-center gap-0.5 font-bold whitespace-nowrap tabular-nums',
        isSlot ? 'text-magic' : 'text-focus',
      )}
    >
      <span className={cx(max <= MOST_DOTS && 'sr-only')}>{text}</span>
      {max <= MOST_DOTS &&
        Array.from({ length: max }, (_, index) => (
          <span
            key={index}
            className={cx('size-2.5 rounded-full border-[1.5px] border-current', index < left && 'bg-current')}
          />
        ))}
    </span>
  );
}

function PoolsDialog({ onClose }: { onClose: () => void }): ReactElement {
  const [counters, more] = useRows([...countersOf(useView().sheet).values()].filter(({ max }) => max > 0));
  return (
    <Dialog
      title="Slots and uses"
      subtitle="Using a thing spends it. Here you can set what is spent by hand."
      onClose={onClose}
    >
      <ul className="divide-y">
        {counters.map((counter) => (
          <li key={counter.key} className="flex flex-wrap items-center justify-between gap-x-3 py-0.5">
            <span className="min-w-0 leading-tight">
              {counter.name} <span className="block text-xs text-muted">{refillText(counter)}</span>
            </span>
            <Tracker counter={counter} />
          </li>
        ))}
      </ul>
      {more}
    </Dialog>
  );
}

/** What is left of the slots and the main pools. It opens to every counter. */
export function Pools(): ReactElement | null {
  const pools = poolsOf(useView().sheet);
  if (pools.length === 0) return null;
  return (
    <Opener
      bare
      className={cx('sheet-pools', pools.length > MOST_ON_A_LINE ? 'flex-wrap' : 'max-[20rem]:flex-wrap')}
      data-testid="pools"
      dialog={(close) => <PoolsDialog onClose={close} />}
    >
      <span className="sr-only">Slots and uses: </span>
      {pools.map((pool) => (
        <span key={pool.counter.key} className={cx('max-w-28 min-w-0', pool.isSlot && 'shrink-0')}>
          <span className="block truncate text-[0.6875rem] leading-4 text-muted">{pool.label} </span>
          <Left {...pool} />{' '}
        </span>
      ))}
    </Opener>
  );
}
