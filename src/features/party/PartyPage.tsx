import { type ReactElement } from 'react';
import { useLocation } from 'wouter';
import { useApp, useRecords, useRulesets } from '@/store/hooks';
import { useKeys } from '@/store/party/keys';
import { usePresence } from '@/store/party/presence';
import { partiesOf } from '@/store/party/tables';
import { Icon } from '@/ui/Icon';
import { Hint, Page } from '@/ui/Section';
import { HostDialog } from './hosting/HostDialog';
import { KeyPage } from './hosting/KeyPage';
import { StatusNote } from './hosting/Status';
import { NewPartyDialog } from './NewPartyDialog';
import { Opens } from './Opens';
import { PartyView } from './PartyView';
import { routeTo } from './sitting';
import { useNeedsRulesets } from './useNeedsRulesets';

function NoParty(): ReactElement {
  const canHost = useKeys(({ host }) => host !== undefined);
  return (
    <Page title="Party" className="max-w-2xl">
      <div className="grid justify-items-center gap-3 rounded-xl border bg-panel p-6 text-center">
        <Icon icon="three-friends" className="size-16 text-accent" />
        <p className="max-w-md">
          One screen for the game master: everybody’s hit points and passive scores, initiative, a shared stash and the
          table’s rules.
        </p>
        <div className="flex flex-wrap justify-center gap-2">
          <Opens look="primary" dialog={(close) => <NewPartyDialog onClose={close} />}>
            Start a party
          </Opens>
          {canHost && <Opens dialog={(close) => <HostDialog onClose={close} />}>Parties on this host</Opens>}
        </div>
        <Hint className="max-w-md">
          {canHost ? (
            'You have the host’s own link, so players can join your parties from their own devices.'
          ) : (
            <>
              It works on this device alone. For live sheets on every player’s device, the game master runs{' '}
              <code>haversack host</code> and sends an invitation.
            </>
          )}
        </Hint>
      </div>
    </Page>
  );
}

/** The party that the address names, or else the one last seen. A host's link leads here too. */
export default function PartyPage(): ReactElement {
  const app = useApp();
  const [path] = useLocation();
  const parties = useRecords(partiesOf);
  const isLoaded = useRecords(({ loaded }) => loaded);
  const passes = Object.keys(useKeys((keys) => keys.passes));
  const ids = [...parties.map(({ id }) => id), ...passes];
  const isNamed = (one: string): boolean => [routeTo(one), `/party/${one}`].includes(path);
  const id = ids.find(isNamed) ?? ids.find((one) => one === app.notes.read('party')) ?? ids[0];
  const party = parties.find((one) => one.id === id);
  const presence = usePresence((all) => all[id ?? '']);
  const isReady = useRulesets(useNeedsRulesets(party)) && isLoaded;
  const [, secret] = /^\/party\/key\/?(.*)$/.exec(path) ?? [];
  if (secret !== undefined) return <KeyPage key={secret} secret={secret} />;
  if (isReady && party) return <PartyView key={party.id} party={party} />;
  if (isReady && id === undefined) return <NoParty />;
  return (
    <Page title="Party">
      <StatusNote party={id ?? ''} presence={presence} />
      <Hint>Loading…</Hint>
    </Page>
  );
}
