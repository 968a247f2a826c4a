import type { ReactElement, ReactNode } from 'react';
import { downloadBackup } from '@/features/characters/downloadBackup';
import { useOffline } from '@/store/offline';
import { useShelves, type Failure } from '@/store/shelves';
import { retryStorage } from '@/store/storage';
import { Button } from '@/ui/Button';
import { cx } from '@/ui/classes';

const CAUSES: Record<Failure, string> = {
  full: 'The browser’s storage is full. Your last save is intact.',
  blocked: 'The browser will not let Haversack use its storage.',
  newer: 'A newer Haversack has used this browser’s storage, so this one leaves it alone.',
  missing: 'Part of Haversack did not arrive. Check the connection.',
};

function Bar({ label, isBad, children }: { label: string; isBad?: boolean; children: ReactNode }): ReactElement {
  return (
    <section
      aria-label={label}
      className={cx(
        'flex flex-wrap items-center gap-2 border-b px-3 py-1.5 md:px-5 print:hidden',
        isBad ? 'sticky top-0 z-30 border-bad bg-bad-wash' : 'bg-raised',
      )}
    >
      {children}
    </section>
  );
}

/** What stays on screen until it is dealt with: a failure to save, and a release that is waiting. */
export function Alerts(): ReactElement {
  const failure = useShelves((state) => state.failure);
  const update = useOffline((state) => state.update);
  return (
    <>
      {failure && (
        <Bar label="Storage" isBad>
          <p role="alert" className="flex-1 basis-72">
            <strong>Not saved.</strong> {CAUSES[failure]}
          </p>
          <Button look="primary" onClick={downloadBackup}>
            Download my work
          </Button>
          {failure === 'full' || failure === 'blocked' ? (
            <Button onClick={() => void retryStorage()}>Try again</Button>
          ) : (
            <Button onClick={() => location.reload()}>Reload</Button>
          )}
        </Bar>
      )}
      {update && (
        <Bar label="Update">
          <p role="status" className="flex-1 basis-40">
            A new release of Haversack is ready.
          </p>
          <Button look="primary" onClick={update}>
            Update and reload
          </Button>
          <Button onClick={() => useOffline.setState({ update: undefined })}>Later</Button>
        </Bar>
      )}
    </>
  );
}
