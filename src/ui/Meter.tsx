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

/** It slides in from the left. A width that grew would lay the page out again in every frame. */
function Fill({ value, max, className }: Pick<MeterProps, 'value' | 'max' | 'className'>): ReactElement {
  const share = max > 0 ? Math.min(1, Math.max(0, value) / max) : Number(value > 0);
  const color = value > max ? 'bg-bad' : value > 0.85 * max ? 'bg-gold' : 'bg-good';
  return (
    <div
      className={cx('absolute inset-0 rounded-full', color, className)}
      style={{ translate: `${100 * share - 100}%` }}
    />
  );
}

/** A bar that fills toward a limit, and changes as it nears and passes it. */
export function Meter({ label, value, max, text, coming, className = 'h-1.5' }: MeterProps): ReactElement {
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
      {coming !== undefined && <Fill value={coming} max={max} className="opacity-50" />}
      <Fill value={value} max={max} className="transition-[translate]" />
    </div>
  );
}
