import type { ReactElement } from 'react';
import { cx } from './classes';

interface MeterProps {
  label: string;
  value: number;
  max: number;
  /** The value in words, such as "13.5 of 20 lb". */
  text: string;
  /** What the value is about to become. */
  coming?: number;
  className?: string;
}

/** A bar that fills toward a limit, and changes as it nears and passes it. */
export function Meter({ label, value, max, text, coming, className = 'h-1.5' }: MeterProps): ReactElement {
  const width = (amount: number): string =>
    `${max > 0 ? Math.min(100, (100 * Math.max(0, amount)) / max) : Number(amount > 0) * 100}%`;
  const color = (amount: number): string => (amount > max ? 'bg-bad' : amount > 0.85 * max ? 'bg-gold' : 'bg-good');
  return (
    <div
      role="meter"
      aria-label={label}
      aria-valuemin={0}
      aria-valuemax={max}
      aria-valuenow={Math.min(value, max)}
      aria-valuetext={text}
      className={cx('relative overflow-hidden rounded-full bg-line', className)}
    >
      {coming !== undefined && (
        <div
          className={cx('absolute inset-y-0 rounded-full opacity-50', color(coming))}
          style={{ width: width(coming) }}
        />
      )}
      <div
        className={cx('absolute inset-y-0 rounded-full transition-[width]', color(value))}
        style={{ width: width(value) }}
      />
    </div>
  );
}
