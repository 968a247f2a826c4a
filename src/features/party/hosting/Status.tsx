import type { ReactElement } from 'react';
import { useApp } from '@/store/hooks';
import type { Presence } from '@/store/party/presence';
import { Confirm } from '@/ui/Confirm';
import { Tag } from '@/ui/Tag';
import { Opens } from '../Opens';
import { hosted } from './asking';

const LABELS = { connecting: 'Connecting…', live: 'Live', offline: 'Offline', refused: 'No longer live' };

/** Whether a hosted party is live, in a word. */
export function StatusTag({ presence }: { presence?: Presence }): ReactElement {
  const status = presence?.status ?? 'connecting';
  return (
    <span role="status" aria-label="Connection">
      <Tag tone={status === 'live' ? 'good' : status === 'connecting' ? 'plain' : 'bad'}>{LABELS[status]}</Tag>
    </span>
  );
}

/** What it means for the player that a party is not live, and the way on from a link that no longer works. */
export function StatusNote({ party, presence }: { party: string; presence?: Presence }): ReactElement | undefined {
  const app = useApp();
  const { status, reason } = presence ?? {};
  if (status !== 'offline' && status !== 'refused' && !reason) return undefined;
  const keep = (): void => void hosted().then(({ forget }) => forget(app, party, true));
  return (
    <div className="mb-3 flex flex-wrap items-center gap-2 rounded-xl border border-bad/40 bg-bad-wash p-3">
      <p className="min-w-48 flex-1">
        {reason}{' '}
        {status === 'offline' &&
          'The host cannot be reached. Sheets still work, and catch up when it is back. Hand-overs and initiative wait until then.'}
        {status === 'refused' && 'Your characters are still in this browser. A new link puts you back at the table.'}
      </p>
      {status !== 'live' && (
        <Opens
          look="quiet"
          dialog={(close) => (
            <Confirm title="Forget this host for good?" yes="Forget it" onYes={keep} onClose={close}>
              This browser forgets its link, and keeps the party and its characters as they are now. What you do after
              that never reaches the others.
            </Confirm>
          )}
        >
          Forget this host…
        </Opens>
      )}
    </div>
  );
}
