import { useState, type ReactElement } from 'react';
import { signed } from '@/engine';
import { useApp } from '@/store/hooks';
import { Button, Chip } from '@/ui/Button';
import { cx } from '@/ui/classes';
import { Icon } from '@/ui/Icon';
import { Tag } from '@/ui/Tag';
import { beginByClick } from '../acts/performing';
import { useActor } from '../allies/acting';
import { useView } from '../context';
import { useRows } from '../parts/useRows';
import { RowDetails } from './RowDetails';
import { rowsOf } from './rows';
import type { RowButton, TurnRow } from './turnRow';

const LOOKS: Record<TurnRow['kind'], { icon: string; tone: string }> = {
  weapon: { icon: 'crossed-swords', tone: 'bg-raised' },
  item: { icon: 'swap-bag', tone: 'bg-raised' },
  spell: { icon: 'spell-book', tone: 'bg-magic-wash text-magic' },
  feature: { icon: 'star-swirl', tone: 'bg-focus/15 text-focus' },
};

/** One of a row's buttons. A blocked one still answers, with the reason. */
export function ActButton({
  row,
  button,
  className,
}: {
  row: TurnRow;
  button: RowButton;
  className?: string;
}): ReactElement {
  const app = useApp();
  const actor = useActor();
  const { verb, toHit } = button;
  const isGold = toHit !== undefined && !row.isBlocked;
  return (
    <Button
      look={isGold ? 'primary' : 'plain'}
      aria-label={`${verb} ${row.name}${toHit === undefined ? '' : `, ${signed(toHit)}`}`}
      className={cx(
        'shrink-0 rounded-xl font-semibold',
        !isGold && (row.isBlocked ? 'border-dashed text-muted' : 'bg-raised'),
        className,
      )}
      onClick={(event) =>
        'plan' in button ? beginByClick(app, actor.plan(button.plan), event) : app.dispatch(actor.move(button.move))
      }
    >
      {toHit === undefined ? (
        verb
      ) : (
        <>
          <Icon icon="dice-twenty-faces-twenty" className="size-4 @max-[16rem]:hidden" /> {signed(toHit)}
        </>
      )}
    </Button>
  );
}

/** One thing to do, with one button. Its name opens its text, its numbers and the pin. */
export function RowView({ row, startsOpen = false }: { row: TurnRow; startsOpen?: boolean }): ReactElement {
  const { dispatch } = useApp();
  const { sheet, ally } = useView();
  const { pins } = sheet.character;
  const [isOpen, setOpen] = useState(startsOpen);
  const { key, name, icon, badge, kind, gist, buttons } = row;
  const [first, ...others] = buttons;
  const isPinned = pins?.includes(key) ?? false;
  return (
    <li>
      <div className="flex items-center gap-2 py-1 pr-2 pl-2.5">
        <button
          type="button"
          aria-expanded={isOpen}
          onClick={() => setOpen(!isOpen)}
          className="group flex min-h-11 min-w-0 flex-1 items-center gap-2.5 rounded-lg text-left"
        >
          <span
            className={cx('grid size-9 shrink-0 place-items-center rounded-lg @max-[16rem]:hidden', LOOKS[kind].tone)}
          >
            <Icon icon={icon} fallback={LOOKS[kind]} className="size-6" />
          </span>
          <span className="min-w-0 leading-tight">
            <b className="text-[0.9375rem] font-semibold group-hover:text-accent">{name}</b>{' '}
            <Tag tone="magic">{badge}</Tag>{' '}
            <span className={cx('block text-xs text-muted', !isOpen && 'truncate')}>{gist}</span>
          </span>
        </button>
        {first && <ActButton row={row} button={first} className="min-h-11! @[16rem]:min-w-20!" />}
      </div>
      {isOpen && (
        <div className="grid grid-cols-1 gap-1.5 px-3 pb-2.5">
          <RowDetails about={row.about} />
          <div className="flex flex-wrap items-center gap-2">
            {others.map((button) => (
              <ActButton key={button.verb} {...{ row, button }} />
            ))}
            {ally === undefined && (isPinned || rowsOf(sheet).some((one) => one.key === key)) && (
              <Chip
                pressed={isPinned}
                aria-label={`Pin ${name}`}
                onClick={() => dispatch({ type: 'pin', key, on: !isPinned }, { tell: 'voice' })}
              >
                {isPinned ? 'Pinned' : 'Pin'}
              </Chip>
            )}
          </div>
        </div>
      )}
    </li>
  );
}

/** Some rows, as one card. */
export function Rows({ rows }: { rows: readonly TurnRow[] }): ReactElement {
  const [shown, more] = useRows(rows);
  return (
    <ul className="@container divide-y rounded-xl border bg-panel">
      {shown.map((row) => (
        <RowView key={row.key} row={row} />
      ))}
      {more && <li className="px-2">{more}</li>}
    </ul>
  );
}
