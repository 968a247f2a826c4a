import type { ReactElement } from 'react';
import { cx } from './classes';

interface HealthBarProps {
  of: { current: number; max: number };
  className?: string;
}

/** How much of the maximum is left, as a bar. */
export function HealthBar({ of: { current, max }, className }: HealthBarProps): ReactElement {
  const tone = current * 4 <= max ? 'bg-bad' : current * 2 <= max ? 'bg-gold' : 'bg-good';
  return (
    <span className={cx('block h-2 overflow-hidden rounded-full bg-line print:hidden', className)}>
      <span
        className={cx('block h-full rounded-full transition-[width]', tone)}
        style={{ width: `${max && (100 * current) / max}%` }}
      />
    </span>
  );
}
