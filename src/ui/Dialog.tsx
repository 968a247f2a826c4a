import { useId, useLayoutEffect, useRef, type ReactElement, type ReactNode } from 'react';
import { useApp } from '@/store/hooks';
import { screenState } from '@/store/screenState';
import { IconButton } from './Button';
import { cx } from './classes';
import { NoticeBoard } from './NoticeBoard';
import { Sentence } from './Sentence';

/** The open dialogs, the topmost last. All else is inert while one is open, so notices must show inside that one. */
export const useDialogs = screenState<{ open: string[] }>((_, store) => {
  // The page holds still behind a dialog. A `:has(dialog[open])` rule would search the page after every change to it.
  store.subscribe(({ open }) => document.documentElement.classList.toggle('overflow-hidden', open.length > 0));
  return { open: [] };
});

const WIDTHS = { narrow: 'md:max-w-md', medium: 'md:max-w-2xl', wide: 'md:max-w-5xl' };

interface DialogProps {
  title: string;
  /** A line below the title. */
  subtitle?: ReactNode;
  /** Goes before the title. */
  picture?: ReactNode;
  width?: keyof typeof WIDTHS;
  /** Buttons that stay in view below the body. */
  footer?: ReactNode;
  onClose: () => void;
  children: ReactNode;
}

/** A modal dialog, open for as long as it is mounted. The focus starts on anything marked `data-autofocus`. */
export function Dialog({
  title,
  subtitle,
  picture,
  width = 'narrow',
  footer,
  onClose,
  children,
}: DialogProps): ReactElement {
  const dialogs = useDialogs.of(useApp());
  const id = useId();
  const ref = useRef<HTMLDialogElement>(null);
  const isOnBackdrop = useRef(false);
  const isTop = useDialogs(({ open }) => open.at(-1) === id);
  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    dialog?.querySelector<HTMLElement>('[data-autofocus]')?.focus();
    dialogs.setState(({ open }) => ({ open: [...open, id] }));
    return () => {
      // Closing it before it leaves the page is what hands the focus back.
      dialog?.close();
      dialogs.setState(({ open }) => ({ open: open.filter((other) => other !== id) }));
    };
  }, [dialogs, id]);
  return (
    // oxlint-disable-next-line jsx-a11y/click-events-have-key-events, jsx-a11y/no-noninteractive-element-interactions -- Escape closes it too
    <dialog
      ref={ref}
      aria-labelledby={id}
      aria-describedby={subtitle ? `${id}-subtitle` : undefined}
      // Safari has no `closedby`. A press on the backdrop counts as one on the dialog itself, which its parts cover.
      onPointerDown={({ target, currentTarget }) => (isOnBackdrop.current = target === currentTarget)}
      onClick={({ target, currentTarget }) => target === currentTarget && isOnBackdrop.current && onClose()}
      onCancel={(event) => {
        if (event.target !== event.currentTarget) return;
        event.preventDefault();
        onClose();
      }}
      className={cx(
        'mx-auto mt-auto mb-0 max-md:px-safe max-md:pb-safe max-h-[92dvh] w-full max-w-full flex-col rounded-t-2xl border border-edge/60 bg-panel text-left text-sm font-normal text-ink shadow-2xl backdrop:bg-[#000a] open:flex md:mt-[7dvh] md:mb-auto md:max-h-[86dvh] md:w-[calc(100%-2rem)] md:rounded-2xl',
        WIDTHS[width],
      )}
    >
      <div className="flex items-center gap-3 border-b py-2.5 pr-2 pl-4">
        <div className="contents max-[16rem]:hidden">{picture}</div>
        <div className="min-w-0 flex-1">
          <h2 id={id} className="line-clamp-3 font-display text-lg leading-tight font-bold">
            <Sentence>{title}</Sentence>
          </h2>
          {subtitle && (
            <div id={`${id}-subtitle`} className="text-xs text-muted">
              {subtitle}
            </div>
          )}
        </div>
        <IconButton glyph="close" label="Close" onClick={onClose} />
      </div>
      <div
        tabIndex={0}
        role="group"
        aria-labelledby={id}
        // With `flex-1`, WebKit gives it no height at all.
        className="relative min-h-0 flex-auto overflow-y-auto p-4 -outline-offset-2"
      >
        {children}
      </div>
      {isTop && <NoticeBoard inDialog />}
      {footer && <div className="flex flex-wrap items-center justify-end gap-2 border-t p-3">{footer}</div>}
    </dialog>
  );
}
