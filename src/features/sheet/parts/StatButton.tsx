import type { ReactElement, ReactNode } from 'react';
import { statText, type StatValue } from '@/engine';
import { AdjustedMark } from '@/ui/stats/AdjustedMark';
import { briefText } from '@/ui/stats/briefText';
import type { StatFinder } from '@/ui/stats/Parts';
import { StatDialog } from '@/ui/stats/StatDialog';
import { statPlan } from '../acts/tests';
import { useView } from '../context';
import { Opener } from './Opener';
import { RollButton } from './RollButton';

interface StatButtonProps {
  stat: StatValue;
  title?: string;
  find?: StatFinder;
  bare?: boolean;
  className?: string;
  /** In place of the number. */
  children?: ReactNode;
}

/** A stat's number, with the mark if it was changed by hand. In a box, a huge one is rounded. */
export function StatNumber({ stat, isBoxed }: { stat: StatValue; isBoxed?: boolean }): ReactElement {
  return (
    <>
      {(isBoxed ? briefText : statText)(stat)}
      <AdjustedMark stat={stat} />
    </>
  );
}

/** Opens a number to its parts. */
export function StatButton({ stat, title = stat.name, find, children, ...looks }: StatButtonProps): ReactElement {
  const view = useView();
  // An adjustment is the character's alone.
  const [sheet, readOnly] = [view.sheet, view.readOnly || view.ally !== undefined];
  return (
    <Opener
      aria-label={`${title}: ${statText(stat)}${stat.adjusted ? ', changed by hand' : ''}`}
      dialog={(onClose) => <StatDialog {...{ stat, sheet, find, title, readOnly, onClose }} />}
      {...looks}
    >
      {children ?? <StatNumber stat={stat} />}
    </Opener>
  );
}

/** Rolls a d20 with a stat as its bonus. */
export function StatRoll({ stat, children, ...looks }: Omit<StatButtonProps, 'title' | 'find'>): ReactElement {
  return (
    <RollButton label={`${stat.name}, ${statText(stat)}`} plan={statPlan(stat.id)} {...looks}>
      {children}
      <StatNumber stat={stat} isBoxed />
    </RollButton>
  );
}

/** A name and its number on one line, which opens. */
export function StatRow(props: StatButtonProps): ReactElement {
  return (
    <StatButton
      {...props}
      bare
      className="flex min-h-chip w-full items-center justify-between gap-2 rounded text-left hover:text-accent"
    >
      <span className="sheet-opens min-w-0">{props.stat.name}</span>{' '}
      <b className="whitespace-nowrap tabular-nums">
        <StatNumber stat={props.stat} />
      </b>
    </StatButton>
  );
}
