import { useState, type ReactElement, type ReactNode } from 'react';
import type { Badge } from '@/engine';
import { cx } from '@/ui/classes';
import { Glyph } from '@/ui/Glyph';
import { Tag } from '@/ui/Tag';

interface RowProps {
  name: string;
  badge?: Badge;
  /** Small print beside the name. */
  aside?: ReactNode;
  /** Small print above the text. */
  facts?: string;
  text?: string;
  /** Keeps to one line of its text until the name is pressed. */
  brief?: boolean;
  /** Numbers and boxes, below the name. */
  controls?: ReactNode;
  /** Buttons at the far end of the name's line. */
  action?: ReactNode;
  children?: ReactNode;
}

/** One attack, feature or spell in a list. */
export function Row({ name, badge, aside, facts, text, brief, controls, action, children }: RowProps): ReactElement {
  const [isOpen, setOpen] = useState(false);
  const isFolded = brief && !isOpen;
  const title = (
    <span className="min-w-0">
      <b className="not-print:text-[0.9375rem]">{name}</b> <Tag tone="magic">{badge}</Tag>{' '}
      <span className="text-xs text-muted">{aside}</span>
    </span>
  );
  return (
    <li className="sheet-row border-t py-1.5 print:py-0.5">
      <div className="flex items-center justify-between gap-2">
        {brief ? (
          <button
            type="button"
            aria-expanded={isOpen}
            onClick={() => setOpen(!isOpen)}
            className="flex min-h-chip min-w-0 flex-1 items-center gap-1 rounded text-left hover:text-accent"
          >
            <Glyph name={isOpen ? 'down' : 'right'} className="size-3.5 shrink-0 text-muted" />
            {title}
          </button>
        ) : (
          title
        )}
        <span className="flex shrink-0 items-center gap-2 empty:hidden">{action}</span>
      </div>
      <div className="flex flex-wrap items-center gap-x-4 empty:hidden print:gap-x-2">{controls}</div>
      {facts && <p className={cx('text-xs text-muted', isFolded && 'truncate')}>{facts}</p>}
      {text && <p className={isFolded ? 'truncate' : 'whitespace-pre-line'}>{text}</p>}
      {children}
    </li>
  );
}
