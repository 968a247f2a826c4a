import type { ReactElement } from 'react';
import names, { inPage } from 'virtual:icon-names';
import { cx } from './classes';

const PUBLISHED = new Set(names);
const IN_PAGE = new Set(inPage);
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
  const name = icon && PUBLISHED.has(icon) ? icon : fallback.icon;
  return (
    <svg aria-hidden className={cx('shrink-0', className)}>
      <use href={IN_PAGE.has(name) ? `#icon-${name}` : `icons/${name}.svg#i`} />
    </svg>
  );
}
