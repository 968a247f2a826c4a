import { useEffect, useState, type ReactElement } from 'react';
import { useLocation } from 'wouter';
import { displayName } from '@/engine';
import { newKey, type HostRequest, type Listed, type Reply } from '@/live/protocol';
import { useApp } from '@/store/hooks';
import { passTo, setPass, useKeys } from '@/store/party/keys';
import { post } from '@/store/party/post';
import { usePresence } from '@/store/party/presence';
import { Button } from '@/ui/Button';
import { Confirm } from '@/ui/Confirm';
import { Dialog } from '@/ui/Dialog';
import { FormError } from '@/ui/fields';
import { Hint } from '@/ui/Section';
import { Opens } from '../Opens';
import { routeTo } from '../sitting';
import { hosted, told } from './asking';

/** Every party on the host, for whoever has the host's own link. */
export function HostDialog({ onClose }: { onClose: () => void }): ReactElement {
  const app = useApp();
  const [, navigate] = useLocation();
  const key = useKeys(({ host }) => host) ?? '';
  const presences = usePresence();
  const [listing, setListing] = useState<Reply>();
  useEffect(() => void post(app, key, { type: 'greet' }).then(setListing), [app, key]);
  const ask = async (request: HostRequest): Promise<Reply> => told(app, await post(app, key, request));
  const visit = (id: string): void => {
    onClose();
    navigate(routeTo(id));
  };
  async function takeOver({ id }: Listed): Promise<void> {
    const master = newKey();
    if (!(await ask({ type: 'renewMaster', party: id, key: master })).ok) return;
    setPass(app, id, { key: master });
    visit(id);
  }
  async function remove({ id, name }: Listed): Promise<void> {
    const reply = await ask({ type: 'deleteParty', party: id });
    if (!reply.ok) return;
    setListing(reply);
    if (passTo(app, id)) await (await hosted()).forget(app, id, true);
    app.notify({ tone: 'done', message: `${displayName({ name })} is deleted from the host.` });
  }
  const isMine = (id: string): boolean =>
    passTo(app, id) !== undefined && !passTo(app, id)?.seat && presences[id]?.status !== 'refused';
  const parties = listing?.ok ? (listing.parties ?? []) : undefined;
  return (
    <Dialog title="Parties on this host" onClose={onClose}>
      {!listing && <Hint>Asking the host…</Hint>}
      <FormError>{listing?.ok === false && listing.message}</FormError>
      {parties?.length === 0 && <Hint>There are none yet.</Hint>}
      <ul className="divide-y">
        {parties?.map((party) => {
          const name = displayName(party);
          return (
            <li key={party.id} className="flex flex-wrap items-center gap-x-1 py-1">
              <span className="min-w-32 flex-1">{name}</span>
              {isMine(party.id) ? (
                <Button look="quiet" aria-label={`Open ${name}`} onClick={() => visit(party.id)}>
                  Open
                </Button>
              ) : (
                <Opens
                  look="quiet"
                  aria-label={`Run it here: ${name}`}
                  dialog={(close) => (
                    <Confirm
                      title={`Run ${name} from this browser?`}
                      yes="Run it here"
                      onYes={() => void takeOver(party)}
                      onClose={close}
                    >
                      This makes a new game master’s link, and the old one stops working. Seats stay.
                    </Confirm>
                  )}
                >
                  Run it here
                </Opens>
              )}
              <Opens
                look="quiet"
                aria-label={`Delete ${name}`}
                dialog={(close) => (
                  <Confirm
                    title={`Delete ${name} from the host?`}
                    yes="Delete it"
                    onYes={() => void remove(party)}
                    onClose={close}
                  >
                    Its seats and links stop working, and that cannot be undone. Each device keeps its copy of the party
                    and of its characters.
                  </Confirm>
                )}
              >
                Delete
              </Opens>
            </li>
          );
        })}
      </ul>
    </Dialog>
  );
}
