import { lazy, type ReactElement } from 'react';
import { Link } from 'wouter';
import { cx } from '@/ui/classes';
import { Deferred } from '@/ui/Deferred';
import { Icon } from '@/ui/Icon';
import { firstScreen } from './firstScreen';
import { NAVIGATION } from './routes';
import { takeGameFiles } from './takeGameFiles';
import { UndoButtons } from './UndoButtons';

const FileBar = lazy(() => firstScreen().then(() => import('@/features/characters/FileBar')));

/** The name, the links to each screen, and what can be done to the open character from any of them. */
export function Header({ current }: { current: string }): ReactElement {
  return (
    <header className="flex flex-wrap items-center gap-x-4 border-b px-2 md:px-4 print:hidden">
      <Link
        href="/about"
        aria-label="About Haversack"
        className="flex min-h-12 min-w-tap items-center gap-2 pl-1 font-display text-xl font-bold text-accent"
      >
        <Icon icon="knapsack" className="size-7" />
        <span className="max-[30rem]:hidden">Haversack</span>
      </Link>
      <nav
        aria-label="Screens"
        className="flex w-full flex-wrap justify-between max-lg:order-last max-[25rem]:text-[0.8125rem] md:justify-start md:gap-2 lg:w-auto"
      >
        {Object.entries(NAVIGATION).map(([href, name]) => (
          <Link
            key={href}
            href={href}
            aria-current={href === current ? 'page' : undefined}
            className={cx(
              'grid min-h-11 min-w-11 shrink-0 place-items-center border-b-2 px-0.5 -outline-offset-2 md:px-2 lg:min-h-12',
              href === current ? 'border-accent' : 'border-transparent text-muted hover:text-ink',
            )}
          >
            {name}
          </Link>
        ))}
      </nav>
      <div className="ml-auto flex flex-wrap items-center justify-end gap-1">
        <UndoButtons />
        <Deferred>
          <FileBar sift={takeGameFiles} />
        </Deferred>
      </div>
    </header>
  );
}
