import { useState, type ComponentProps, type ReactElement, type ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { cx } from '@/ui/classes';

interface OpenerProps extends ComponentProps<'button'> {
  dialog: (close: () => void) => ReactNode;
  /** Leaves its looks to `className`. */
  bare?: boolean;
}

/** A button that opens a dialog. The dotted line under it is what tells it from one that rolls. */
export function Opener({ dialog, bare, className, ...props }: OpenerProps): ReactElement {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button
        type="button"
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
        className={cx(!bare && 'sheet-opens min-h-chip min-w-tap rounded text-left hover:text-accent', className)}
        {...props}
      />
      {isOpen &&
        createPortal(
          dialog(() => setOpen(false)),
          document.body,
        )}
    </>
  );
}
