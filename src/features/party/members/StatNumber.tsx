import type { ReactElement, ReactNode } from 'react';
import { displayName, statOf, statText, type Sheet } from '@/engine';
import { cx } from '@/ui/classes';
import { Dialog } from '@/ui/Dialog';
import { Parts } from '@/ui/stats/Parts';
import { useDialog } from '../Opens';

interface StatNumberProps {
  /** Without the member's sheet, the number does not open. */
  sheet?: Sheet;
  stat: string;
  className?: string;
  children: ReactNode;
}

/** One of a member's numbers, which opens to its parts. */
export function StatNumber({ sheet, stat: id, className, children }: StatNumberProps): ReactElement {
  const [shown, open] = useDialog();
  if (!sheet) return <div className={className}>{children}</div>;
  const stat = statOf(sheet, id);
  const parts = (close: () => void): ReactElement => (
    <Dialog title={`${stat.name} ${statText(stat)}`} subtitle={displayName(sheet.character)} onClose={close}>
      <Parts stat={stat} sheet={sheet} />
    </Dialog>
  );
  return (
    <>
      <button
        type="button"
        aria-haspopup="dialog"
        className={cx('hover:bg-hover', className)}
        onClick={() => open(parts)}
      >
        {children}
      </button>
      {shown}
    </>
  );
}
