import { useState, type ReactElement } from 'react';
import { useLocation } from 'wouter';
import { displayName } from '@/engine';
import { newParty, partyName } from '@/party';
import { useApp } from '@/store/hooks';
import { useKeys } from '@/store/party/keys';
import { updateOf } from '@/store/records';
import { Switch, TextField } from '@/ui/fields';
import { AskDialog, type Answers, type Outcome } from './AskDialog';
import { moveToHost } from './hosting/moving';
import { routeTo } from './sitting';

/** Starts a party: on the host, if this browser has the host's own link, or else on this device. */
export function NewPartyDialog({ onClose }: { onClose: () => void }): ReactElement {
  const app = useApp();
  const [, navigate] = useLocation();
  const canHost = useKeys(({ host }) => host !== undefined);
  const [isLive, setLive] = useState(canHost);
  async function start({ text }: Answers): Promise<Outcome> {
    const party = newParty(app.newId(), partyName(text('name')));
    const made = isLive ? await moveToHost(app, { party, characters: new Map() }) : { ok: true as const, id: party.id };
    if (!made.ok) return made;
    if (!isLive) app.put([updateOf(party)]);
    app.announce(`Started ${displayName(party)}.`);
    navigate(routeTo(made.id ?? ''));
    return made;
  }
  return (
    <AskDialog title="New party" submit="Start it" onSubmit={start} onClose={onClose}>
      <TextField name="name" label="Name" data-autofocus />
      {canHost && (
        <Switch on={isLive} onChange={setLive}>
          Live on this host, for players to join
        </Switch>
      )}
    </AskDialog>
  );
}
