import type { ReactElement } from 'react';
import { Link } from 'wouter';
import { buttonClasses } from '@/ui/Button';
import { Page } from '@/ui/Section';

/** For an address that leads nowhere. */
export default function NotFoundPage(): ReactElement {
  return (
    <Page title="There is no such page" className="max-w-xl">
      <Link href="/" className={buttonClasses('primary')}>
        Go to the builder
      </Link>
    </Page>
  );
}
