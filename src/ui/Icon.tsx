import type { ReactElement } from 'react';
import names from 'virtual:icon-names';
import { cx } from './classes';

const PUBLISHED = new Set(names);
const FALLBACK = { icon: 'swap-bag' };

interface IconProps {
  /** The name of a game icon. The build publishes those that the source names in an `icon` prop or field. */
  icon: string | undefined;
  /** Stands in for an icon that is missing or unknown. */
  fallback?: { icon: string };
  className?: string;
}

/** A picture of a thing, in the color of the text. It is decoration: a name always goes with it. */
export function Icon({ icon, fallback = FALLBACK, className = 'size-5' }: IconProps): ReactElement {
  return (
    <svg aria-hidden className={cx('shrink-0', className)}>
      <use href={`icons/${icon && PUBLISHED.has(icon) ? icon : fallback.icon}.svg#i`} />
    </svg>
  );
}
