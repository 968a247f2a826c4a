import { useId, type ComponentProps, type ReactElement, type ReactNode } from 'react';
import { cx } from './classes';
import { Glyph } from './Glyph';

/** The classes of anything that is typed in. A phone zooms in on text that is smaller than 16 px. */
export const INPUT =
  'min-h-tap w-full min-w-0 rounded-lg border border-edge bg-page px-2.5 py-1 text-base md:text-sm aria-invalid:border-bad';

/** What is wrong with what was typed. It shows nothing when nothing is. */
export function FormError({ id, children }: { id?: string; children: ReactNode }): ReactElement | null {
  if (!children) return null;
  return (
    <p id={id} role="alert" className="mt-1 flex gap-1.5 text-xs text-bad">
      <Glyph name="warn" />
      <span className="min-w-0">{children}</span>
    </p>
  );
}

/** What every labeled field takes. */
export interface FieldProps {
  label: string;
  /** Keeps the label for screen readers only. */
  hideLabel?: boolean;
  hint?: ReactNode;
  error?: string;
  className?: string;
}

/** What ties a control to its label, hint and error. */
export interface ControlProps {
  id: string;
  'aria-describedby'?: string;
  'aria-invalid'?: boolean;
}

/** A label, a hint and an error around any control. */
export function Field({
  label,
  hideLabel,
  hint,
  error,
  className,
  children,
}: FieldProps & { children: (control: ControlProps) => ReactNode }): ReactElement {
  const id = useId();
  const described = cx(Boolean(hint) && `${id}-hint`, error && `${id}-error`) || undefined;
  return (
    <div className={cx('relative min-w-0', className)}>
      <label htmlFor={id} className={hideLabel ? 'sr-only' : 'mb-1 block text-xs font-medium text-muted'}>
        {label}
      </label>
      {children({ id, 'aria-describedby': described, 'aria-invalid': error ? true : undefined })}
      {hint && (
        <p id={`${id}-hint`} className="mt-1 text-xs text-muted">
          {hint}
        </p>
      )}
      <FormError id={`${id}-error`}>{error}</FormError>
    </div>
  );
}

/** A line of text. Numbers are typed here too, so that the engine can say what is wrong with one. */
export function TextField({
  label,
  hideLabel,
  hint,
  error,
  className,
  ...props
}: FieldProps & ComponentProps<'input'>): ReactElement {
  return (
    <Field {...{ label, hideLabel, hint, error, className }}>
      {(control) => <input autoComplete="off" className={INPUT} {...control} {...props} />}
    </Field>
  );
}

/** Several lines of text. */
export function TextArea({
  label,
  hideLabel,
  hint,
  error,
  className,
  ...props
}: FieldProps & ComponentProps<'textarea'>): ReactElement {
  return (
    <Field {...{ label, hideLabel, hint, error, className }}>
      {(control) => <textarea rows={3} className={cx(INPUT, 'block')} {...control} {...props} />}
    </Field>
  );
}

/** One of a list. */
export function Select({
  label,
  hideLabel,
  hint,
  error,
  className,
  ...props
}: FieldProps & ComponentProps<'select'>): ReactElement {
  return (
    <Field {...{ label, hideLabel, hint, error, className }}>
      {(control) => <select className={INPUT} {...control} {...props} />}
    </Field>
  );
}

interface SwitchProps extends Omit<ComponentProps<'button'>, 'onChange'> {
  on: boolean;
  onChange: (on: boolean) => void;
}

/** Something that is on or off. Its children, or an `aria-label`, name it. */
export function Switch({ on, onChange, className, children, ...props }: SwitchProps): ReactElement {
  return (
    <button
      type="button"
      role="switch"
      aria-checked={on}
      onClick={() => onChange(!on)}
      className={cx('inline-flex min-h-tap min-w-tap items-center gap-2 rounded-lg text-left', className)}
      {...props}
    >
      <span
        className={cx(
          'flex h-4.5 w-8 shrink-0 items-center rounded-full border px-0.5',
          on ? 'justify-end border-good bg-good' : 'border-edge',
        )}
      >
        <span className={cx('size-3 rounded-full', on ? 'bg-page' : 'bg-edge')} />
      </span>
      {children}
    </button>
  );
}
