import { useEffect, useState, type ReactElement } from 'react';
import { allOf, displayName } from '@/engine';
import { newKey, UNKNOWN_KEY, type View } from '@/live/protocol';
import type { App } from '@/store/app';
import { useApp } from '@/store/hooks';
import { passTo, setPass } from '@/store/party/keys';
import { post } from '@/store/party/post';
import { Button } from '@/ui/Button';
import { Confirm } from '@/ui/Confirm';
import { Dialog } from '@/ui/Dialog';
import { Heading, Hint } from '@/ui/Section';
import { Tag } from '@/ui/Tag';
import { Opens, useDialog } from '../Opens';
import { useSitting } from '../sitting';
import { tellReply } from './asking';
import { KeyLink } from './KeyLink';

interface Closable {
  onClose: () => void;
}

async function invite(app: App, party: string): Promise<void> {
  const invitation = newKey();
  const { ok } = await tellReply(app, party, { type: 'renewInvitation', key: invitation });
  const pass = passTo(app, party);
  if (ok && pass) setPass(app, party, { ...pass, invitation });
}

/** One key, for one other device. */
export function LinkDialog({
  title,
  secret,
  onClose,
  children,
}: Closable & { title: string; secret: string; children: string }): ReactElement {
  return (
    <Dialog title={title} onClose={onClose}>
      <p className="mb-3">{children}</p>
      <KeyLink secret={secret} label="Link" />
    </Dialog>
  );
}

function SeatRow({ seat }: { seat: View['seats'][number] }): ReactElement {
  const app = useApp();
  const { party, members } = useSitting();
  const [shown, open] = useDialog();
  const name = displayName(seat);
  const plays = members.filter(({ id }) => seat.members.includes(id)).map((one) => one.name);
  async function renew(): Promise<void> {
    const key = newKey();
    if (!(await tellReply(app, party.id, { type: 'renewSeat', seat: seat.id, key })).ok) return;
    open((close) => (
      <LinkDialog title={`A new link for ${name}`} secret={key} onClose={close}>
        It gives them their seat and their characters back, on any device. Show it to nobody else.
      </LinkDialog>
    ));
  }
  const remove = (): void => void tellReply(app, party.id, { type: 'removeSeat', seat: seat.id });
  return (
    <li className="flex flex-wrap items-center gap-x-1 py-1">
      <div className="min-w-32 flex-1">
        {name} <Tag tone={seat.isHere ? 'good' : 'plain'}>{seat.isHere ? 'Here' : 'Away'}</Tag>
        <Hint>{allOf(plays) || 'No character yet'}</Hint>
      </div>
      <Opens
        look="quiet"
        aria-label={`New link for ${name}`}
        dialog={(close) => (
          <Confirm title={`Give ${name} a new link?`} yes="Make a new link" onYes={() => void renew()} onClose={close}>
            Their old link stops working, on every device, until they open the new one.
          </Confirm>
        )}
      >
        New link
      </Opens>
      <Opens
        look="quiet"
        aria-label={`Remove ${name}`}
        dialog={(close) => (
          <Confirm title={`Remove the seat of ${name}?`} yes="Remove the seat" onYes={remove} onClose={close}>
            Their characters stay in the party as yours, and they keep a copy. Renew the invitation too, if they must
            not come back.
          </Confirm>
        )}
      >
        Remove
      </Opens>
      {shown}
    </li>
  );
}

/** This device's invitation, unless the host no longer knows it, as when another device has renewed it. */
function useInvitation(): string | undefined {
  const app = useApp();
  const invitation = useSitting().pass?.invitation;
  const [dead, setDead] = useState<string>();
  useEffect(() => {
    if (invitation)
      void post(app, invitation, { type: 'greet' }).then(
        (reply) => !reply.ok && reply.message === UNKNOWN_KEY && setDead(invitation),
      );
  }, [app, invitation]);
  return invitation === dead ? undefined : invitation;
}

/** The game master's invitation, and who has taken a seat with it. */
export function SeatsDialog({ onClose }: Closable): ReactElement {
  const app = useApp();
  const { party, pass, presence } = useSitting();
  const seats = presence?.view?.seats ?? [];
  const invitation = useInvitation();
  const isFirst = !pass?.invitation && presence?.view?.isInviting === false;
  useEffect(() => {
    const timer = isFirst ? setTimeout(() => void invite(app, party.id)) : undefined;
    return () => clearTimeout(timer);
  }, [app, party.id, isFirst]);
  return (
    <Dialog title="Invite players" onClose={onClose}>
      {invitation ? (
        <KeyLink secret={invitation} label="Invitation" />
      ) : (
        !isFirst && <Hint>Only the device that made an invitation can show it. You can make a new one here.</Hint>
      )}
      <p className="mt-1 flex flex-wrap items-center gap-x-1 text-xs text-muted">
        <Button look="link" onClick={() => void invite(app, party.id)}>
          Renew the invitation
        </Button>
        The old one then stops working. Seats stay.
      </p>
      <Heading as="h3" className="mt-3">
        Seats
      </Heading>
      {seats.length === 0 && <Hint>Nobody has taken one yet.</Hint>}
      <ul className="divide-y">
        {seats.map((seat) => (
          <SeatRow key={seat.id} seat={seat} />
        ))}
      </ul>
    </Dialog>
  );
}
