import type { ReactElement, ReactNode } from 'react';
import { cx } from './classes';

const TONES = {
  plain: 'bg-raised text-muted',
  magic: 'bg-magic-wash text-magic',
  good: 'bg-good-wash text-good',
  bad: 'bg-bad-wash text-bad',
};

/** A small mark beside a name, such as "Homebrew" or "Attuned". It shows nothing when it has nothing to say. */
export function Tag({
  tone = 'plain',
  children,
}: {
  tone?: keyof typeof TONES;
  children: ReactNode;
}): ReactElement | null {
  return children ? (
    <span
      className={cx(
        'inline-block shrink-0 rounded px-1.5 text-[0.6875rem] leading-4 font-medium whitespace-nowrap',
        TONES[tone],
      )}
    >
      {children}
    </span>
  ) : null;
}
