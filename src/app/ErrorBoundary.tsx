import { Component, type ReactNode } from 'react';
import { useOpenCharacter } from '@/store/character';
import { Button } from '@/ui/Button';
import { download } from '@/ui/download';
import { Page } from '@/ui/Section';

// Nothing here is fetched or derived, since either may be what failed.
const rescue = (): void =>
  download('character.json', JSON.stringify(useOpenCharacter.getState().character, undefined, 2));

/** Stands in for a screen that has crashed, and offers the open character as a file. */
export class ErrorBoundary extends Component<{ children: ReactNode }, { reason?: string }> {
  override state: { reason?: string } = {};

  static getDerivedStateFromError(error: unknown): { reason: string } {
    return { reason: String(error) };
  }

  override render(): ReactNode {
    if (this.state.reason === undefined) return this.props.children;
    return (
      <Page title="Something went wrong" className="max-w-xl">
        <p role="alert">
          This screen has stopped working. Your character is unharmed, and you can take a copy before you reload.
        </p>
        <p className="my-3 text-xs text-muted">{this.state.reason}</p>
        <div className="flex flex-wrap gap-2">
          <Button look="primary" onClick={rescue}>
            Download my character
          </Button>
          <Button onClick={() => location.reload()}>Reload</Button>
        </div>
      </Page>
    );
  }
}
