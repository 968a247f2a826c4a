import { Fragment, type ReactElement } from 'react';
import {
  amountText,
  figure,
  remindersFor,
  signed,
  statOf,
  statText,
  type Part,
  type Sheet,
  type StatValue,
} from '@/engine';
import { cx } from '../classes';
import { Icon } from '../Icon';

/** Finds a stat that a part names. A weapon has some of its own. */
export type StatFinder = (id: string) => StatValue;

function Line({
  icon,
  label,
  via,
  amount,
  className,
}: {
  icon?: string;
  label: string;
  via?: string;
  amount: string;
  className?: string;
}): ReactElement {
  return (
    <div className={cx('flex items-baseline gap-2', className)}>
      {icon && <Icon icon={icon} className="size-4 self-center" />}
      <span className="min-w-0 flex-1">
        {label} {via && <span className="text-xs text-muted">{via}</span>}
      </span>
      <span className="font-semibold whitespace-nowrap tabular-nums">{amount}</span>
    </div>
  );
}

/** A stat that only passes a number on, such as a weapon's proficiency or the packed weight, is opened up in place. */
const isPassage = ({ group, parts }: StatValue): boolean =>
  (group === 'workings' || group === 'attacks' || group === 'checks') &&
  (parts.length > 1 || parts[0]?.source !== 'Base' || Boolean(parts[0].terms));

const MOST_PARTS = 60;
const DEEPEST = 2;

function Terms({
  terms,
  find,
  depth,
}: {
  terms: NonNullable<Part['terms']>;
  find: StatFinder;
  depth: number;
}): ReactElement[] {
  return terms.map(({ label, value, stat }, index) => {
    const inner = stat === undefined || depth >= DEEPEST ? undefined : find(stat);
    const opens = inner && inner.parts.length > 0 && isPassage(inner);
    return (
      <Fragment key={index}>
        <Line label={label} amount={index === 0 && inner?.format !== 'signed' ? figure(value) : signed(value)} />
        {opens && (
          <PartList
            parts={inner.parts}
            find={find}
            depth={depth + 1}
            className="border-l border-edge/50 pl-2 text-xs text-muted"
          />
        )}
      </Fragment>
    );
  });
}

function PartLine({ part, find, depth }: { part: Part; find: StatFinder; depth: number }): ReactElement {
  const { source, via, icon, terms, lost, manual } = part;
  if (terms && source === 'Base' && !via && !lost) return <Terms terms={terms} find={find} depth={depth} />;
  const isSum = terms && terms.length > 1;
  const formula = terms?.length === 1 && terms[0]?.label !== source ? terms[0]?.label : undefined;
  return (
    <>
      <Line
        icon={icon}
        label={source}
        via={manual ? 'by hand' : via}
        amount={amountText(part)}
        className={lost && 'text-muted *:last:line-through'}
      />
      {(lost ?? formula) && (
        <p className={cx('text-xs text-muted', icon && 'pl-6')}>{lost ? `Not counted. ${lost}.` : formula}</p>
      )}
      {isSum && !lost && (
        <div className={cx('border-l border-edge/50 pl-2 text-xs text-muted', icon && 'ml-2 pl-4')}>
          <Terms terms={terms} find={find} depth={depth + 1} />
        </div>
      )}
    </>
  );
}

function PartList({
  parts,
  find,
  depth,
  className,
}: {
  parts: Part[];
  find: StatFinder;
  depth: number;
  className?: string;
}): ReactElement {
  const ordered = [...parts.filter((part) => !part.lost), ...parts.filter((part) => part.lost)];
  return (
    <ul className={cx('grid gap-0.5', className)}>
      {ordered.slice(0, MOST_PARTS).map((part, index) => (
        <li key={index}>
          <PartLine part={part} find={find} depth={depth} />
        </li>
      ))}
      {ordered.length > MOST_PARTS && <li className="text-muted">and {figure(ordered.length - MOST_PARTS)} more</li>}
    </ul>
  );
}

/** The record of how a number came about, with any situational text. It redoes no sum. */
export function Parts({
  stat,
  sheet,
  find = (id) => statOf(sheet, id),
}: {
  stat: StatValue;
  sheet: Sheet;
  find?: StatFinder;
}): ReactElement {
  return (
    <div
      role="group"
      aria-label={`Parts of ${stat.name}`}
      className="grid gap-1 rounded-lg bg-raised px-2.5 py-2 text-[0.8125rem]"
    >
      {stat.parts.length > 0 ? (
        <PartList parts={stat.parts} find={find} depth={0} />
      ) : (
        <p className="text-muted">Nothing gives this yet, so it is {statText(stat)}.</p>
      )}
      {remindersFor(sheet, stat.id, stat.subject).map(({ source, text }, index) => (
        <p key={index} className="text-xs text-muted italic">
          {source}: {text}
        </p>
      ))}
    </div>
  );
}
