import { useState, type ReactElement, type ReactNode } from 'react';
import { cx } from '../classes';
import { FormError, type FieldProps } from '../fields';
import { Glyph } from '../Glyph';
import { Hint } from '../Section';

/** Several controls under one label. */
export function Group({
  label,
  hint,
  error,
  strong,
  children,
}: FieldProps & { strong?: boolean; children: ReactNode }): ReactElement {
  return (
    <fieldset className="min-w-0">
      <legend className={cx('mb-1', strong ? 'font-semibold' : 'text-xs font-medium text-muted')}>{label}</legend>
      {children}
      {hint && <Hint className="mt-1">{hint}</Hint>}
      <FormError>{error}</FormError>
    </fieldset>
  );
}

/** Fields in two columns, or in four where there is room. */
export function FieldGrid({ children }: { children: ReactNode }): ReactElement {
  return (
    <div className="@container">
      <div className="grid grid-cols-2 gap-3 max-[16rem]:*:col-span-2 @xl:grid-cols-4">{children}</div>
    </div>
  );
}

/** The fields that few entries need. It opens by itself when something inside is wrong. */
export function More({
  label,
  forced,
  children,
}: {
  label: string;
  forced?: boolean;
  children: ReactNode;
}): ReactElement {
  const [isOpen, setOpen] = useState(false);
  if (forced && !isOpen) setOpen(true);
  return (
    <div className="col-span-full -my-1">
      <button
        type="button"
        aria-expanded={isOpen}
        onClick={() => setOpen(!isOpen)}
        className="flex min-h-tap min-w-tap items-center gap-1 rounded-lg pr-2 text-muted hover:text-ink"
      >
        <Glyph name={isOpen ? 'down' : 'right'} /> {label}
      </button>
      {isOpen && <div className="my-1">{children}</div>}
    </div>
  );
}
