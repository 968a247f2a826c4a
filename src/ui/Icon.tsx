import { useEffect, type ReactElement } from 'react';
import inPage from 'virtual:icons-in-page';
import { cx } from './classes';
import { loadIcons, useIconPaths } from './iconPaths';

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
  const name = useIconPaths(({ paths, complete }) =>
    icon && (!complete || IN_PAGE.has(icon) || paths.has(icon)) ? icon : fallback.icon,
  );
  const path = useIconPaths(({ paths }) => paths.get(name));
  const isInPage = IN_PAGE.has(name);
  useEffect(() => void (isInPage || loadIcons()), [isInPage]);
  return (
    <svg aria-hidden viewBox="0 0 512 512" fill="currentColor" className={cx('shrink-0', className)}>
      {isInPage ? <use href={`#icon-${name}`} /> : <path d={path} />}
    </svg>
  );
}
