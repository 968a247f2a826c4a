import { useState, type ComponentProps, type ReactElement } from 'react';
import { Button } from '@/ui/Button';

/** Draws a dialog, given the way to close it. */
export type Opening = (close: () => void) => ReactElement;

/** One dialog at a time: what to draw, and the way to open one. */
export function useDialog(): [shown: ReactElement | undefined, open: (opening: Opening) => void] {
  const [opening, setOpening] = useState<Opening>();
  return [opening?.(() => setOpening(undefined)), (next) => setOpening(() => next)];
}

/** A button that opens a dialog. */
export function Opens({ dialog, ...props }: ComponentProps<typeof Button> & { dialog: Opening }): ReactElement {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button aria-haspopup="dialog" onClick={() => setOpen(true)} {...props} />
      {isOpen && dialog(() => setOpen(false))}
    </>
  );
}
