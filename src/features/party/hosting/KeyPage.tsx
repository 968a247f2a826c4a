import { useEffect, useState, type ReactElement } from 'react';
import { Link, useLocation } from 'wouter';
import { displayName } from '@/engine';
import { KEY, newKey, type Access, type Reply } from '@/live/protocol';
import type { App } from '@/store/app';
import { useApp } from '@/store/hooks';
import { passTo, setHostKey, setPass } from '@/store/party/keys';
import { post } from '@/store/party/post';
import { Button, buttonClasses } from '@/ui/Button';
import { FormError, TextField } from '@/ui/fields';
import { Hint, Page } from '@/ui/Section';
import { routeTo } from '../sitting';

const CUT_SHORT = { ok: false, message: 'This link is cut short or mistyped. Ask for it again.' } as const;

async function stillWorks(app: App, key: string | undefined): Promise<boolean> {
  return key !== undefined && (await post(app, key, { type: 'greet' })).ok;
}

/** Keeps a key that needs no more from the player, and gives the address to go on to. An invitation gives none. */
async function admitted(app: App, key: string, access: Access): Promise<string | undefined> {
  if (access.role === 'host') {
    setHostKey(app, key);
    return '/party';
  }
  const had = passTo(app, access.party);
  // A game master who tries a player's link stays the game master, and a second look at an invitation takes no second seat.
  const outranks = access.role === 'invited' || (access.role === 'seat' && had?.seat === undefined);
  if (had?.key === key || (outranks && (await stillWorks(app, had?.key)))) return routeTo(access.party);
  if (access.role === 'invited') return undefined;
  setPass(app, access.party, { key, seat: access.role === 'seat' ? access.seat : undefined });
  return routeTo(access.party);
}

function Joining({ invitation, onSeated }: { invitation: string; onSeated: (route: string) => void }): ReactElement {
  const app = useApp();
  const [name, setName] = useState('');
  const [error, setError] = useState<string>();
  // One key for every try, so that a second press takes no second seat.
  const [key] = useState(newKey);
  async function join(): Promise<void> {
    const reply = await post(app, invitation, { type: 'takeSeat', name: name.slice(0, 200), key });
    if (!reply.ok) return setError(reply.message);
    if (reply.access?.role !== 'seat') return;
    setPass(app, reply.access.party, { key, seat: reply.access.seat });
    onSeated(routeTo(reply.access.party));
  }
  return (
    <form
      noValidate
      className="grid gap-3 rounded-xl border bg-panel p-4"
      onSubmit={(event) => {
        event.preventDefault();
        void join();
      }}
    >
      <p>You will choose which character to bring. The rest of your roster stays on this device.</p>
      <ul className="grid list-disc gap-1 pl-5">
        <li>The game master can see and change that character’s whole sheet, notes included. The host keeps a copy.</li>
        <li>
          The other players see your name, your rolls and hand-overs, and the character’s card: figure, hit points,
          Armor Class, passive scores, conditions and pools.
        </li>
        <li>You can leave at any time, and the character stays yours.</li>
      </ul>
      <TextField
        label="Your name"
        autoComplete="nickname"
        value={name}
        error={error}
        onChange={({ target }) => setName(target.value)}
      />
      <Button look="primary" type="submit">
        Take a seat
      </Button>
    </form>
  );
}

/** Where a host's links lead. It asks the host what the key is for, and then takes the key out of the address. */
export function KeyPage({ secret }: { secret: string }): ReactElement {
  const app = useApp();
  const [, navigate] = useLocation();
  const [greeting, setGreeting] = useState<Reply>();
  // A chat app may take a full stop or a bracket into a link.
  const key = secret.toLowerCase().replace(/[^0-9a-z]+$/, '');
  useEffect(() => {
    let isShown = true;
    async function greet(): Promise<void> {
      const reply = KEY.test(key) ? await post(app, key, { type: 'greet' }) : CUT_SHORT;
      const route = reply.ok && reply.access && (await admitted(app, key, reply.access));
      if (isShown && route) navigate(route, { replace: true });
      else if (isShown) setGreeting(reply);
    }
    void greet();
    return () => void (isShown = false);
  }, [app, key, navigate]);
  const party = greeting?.ok ? greeting.parties?.[0] : undefined;
  return (
    <Page title={party ? `Join ${displayName(party)}` : 'A party’s link'} className="max-w-lg">
      {!greeting && <Hint>Asking the host…</Hint>}
      {party && <Joining invitation={key} onSeated={(route) => navigate(route, { replace: true })} />}
      {greeting?.ok === false && (
        <>
          <FormError>{greeting.message}</FormError>
          <Link href="/party" className={buttonClasses('link')}>
            Go to your parties
          </Link>
        </>
      )}
    </Page>
  );
}
