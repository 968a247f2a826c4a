import { Component, type ReactNode } from 'react';
import { downloadBackup } from '@/features/characters/downloadBackup';
import { Button } from '@/ui/Button';
import { Page } from '@/ui/Section';

/** How Chromium and Firefox, Safari, and Vite's stylesheet loader say that a file of the app did not arrive. */
const MISSING_FILE = /dynamically imported module|Importing a module script|Unable to preload/;

/** Stands in for a screen that has crashed, and offers the player's work as a file. */
export class ErrorBoundary extends Component<{ children: ReactNode }, { reason?: string }> {
  override state: { reason?: string } = {};

  static getDerivedStateFromError(error: unknown): { reason: string } {
    return { reason: String(error) };
  }

  override render(): ReactNode {
    const { reason } = this.state;
    if (reason === undefined) return this.props.children;
    const isMissing = MISSING_FILE.test(reason);
    return (
      <Page title={isMissing ? 'This screen did not arrive' : 'Something went wrong'} className="max-w-xl">
        <p role="alert">
          {isMissing
            ? 'The connection is down, or Haversack was updated while this page was open. Reload to carry on.'
            : 'This screen has stopped working.'}{' '}
          Your characters are unharmed, and you can take a copy first.
        </p>
        <p className="my-3 text-xs text-muted">{reason}</p>
        <div className="flex flex-wrap gap-2">
          <Button look={isMissing ? 'plain' : 'primary'} onClick={downloadBackup}>
            Download my work
          </Button>
          <Button look={isMissing ? 'primary' : 'plain'} onClick={() => location.reload()}>
            Reload
          </Button>
        </div>
      </Page>
    );
  }
}
