import type { ComponentProps, ReactElement } from 'react';
import { cx } from './classes';
import { Glyph, type GlyphName } from './Glyph';

const LOOKS = {
  plain: 'border border-edge/60 px-3 hover:bg-hover',
  primary: 'bg-gold px-3 font-semibold text-on-gold hover:brightness-110',
  quiet: 'px-2 text-muted hover:bg-hover hover:text-ink',
  link: 'px-1 text-accent underline underline-offset-2 hover:no-underline',
};

/** How much a button stands out. */
export type ButtonLook = keyof typeof LOOKS;

/** The classes of a button, for a link that should look like one. */
export const buttonClasses = (look: ButtonLook = 'plain'): string =>
  cx(
    'inline-flex min-h-tap min-w-tap items-center justify-center gap-1.5 rounded-lg disabled:opacity-45 aria-disabled:opacity-45',
    LOOKS[look],
  );

/** A button. One that may stop working while it has the focus takes `aria-disabled`, so that the focus is not lost. */
export function Button({ look, className, ...props }: ComponentProps<'button'> & { look?: ButtonLook }): ReactElement {
  return <button type="button" className={cx(buttonClasses(look), className)} {...props} />;
}

interface IconButtonProps extends ComponentProps<'button'> {
  glyph: GlyphName;
  label: string;
  outlined?: boolean;
}

/** A square button that shows only a sign. */
export function IconButton({ glyph, label, outlined, className, ...props }: IconButtonProps): ReactElement {
  return (
    <button
      type="button"
      aria-label={label}
      title={label}
      className={cx(
        'inline-grid size-tap shrink-0 place-items-center rounded-lg hover:bg-hover hover:text-ink disabled:opacity-40 aria-disabled:opacity-40',
        outlined ? 'border border-edge/60' : 'text-muted',
        className,
      )}
      {...props}
    >
      <Glyph name={glyph} />
    </button>
  );
}

/** One of a row of filters or modes, which is pressed or not. */
export function Chip({ pressed, className, ...props }: ComponentProps<'button'> & { pressed: boolean }): ReactElement {
  return (
    <button
      type="button"
      aria-pressed={pressed}
      className={cx(
        'min-h-chip min-w-tap rounded-full border px-2.5 text-xs',
        pressed
          ? 'border-ink bg-ink font-semibold text-page'
          : 'border-edge/60 text-muted hover:bg-hover hover:text-ink',
        className,
      )}
      {...props}
    />
  );
}
