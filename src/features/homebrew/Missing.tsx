import type { ReactElement } from 'react';
import { Link } from 'wouter';
import { buttonClasses } from '@/ui/Button';
import { Page } from '@/ui/Section';
import { HOME } from './addresses';

/** For an address that leads to no pack or entry. */
export function Missing({ what }: { what: string }): ReactElement {
  return (
    <Page title={`No such ${what}`}>
      <p className="mb-3">It may have been deleted, or be in another browser&rsquo;s library.</p>
      <Link href={HOME} className={buttonClasses()}>
        All homebrew
      </Link>
    </Page>
  );
}
