import type { ReactElement } from 'react';
import { useLocation } from 'wouter';
import { displayName } from '@/engine';
import { useApp, useRecords } from '@/store/hooks';
import { useKeys } from '@/store/party/keys';
import { send } from '@/store/party/sending';
import { partiesOf } from '@/store/party/tables';
import { updateOf } from '@/store/records';
import { Button, IconButton } from '@/ui/Button';
import { Confirm } from '@/ui/Confirm';
import { TextField } from '@/ui/fields';
import { Glyph } from '@/ui/Glyph';
import { Menu, type MenuItem } from '@/ui/Menu';
import { AskDialog } from './AskDialog';
import { hosted, tellReply, told } from './hosting/asking';
import { HostDialog } from './hosting/HostDialog';
import { moveToHost } from './hosting/moving';
import { LinkDialog, SeatsDialog } from './hosting/SeatsDialog';
import { StatusTag } from './hosting/Status';
import { NewPartyDialog } from './NewPartyDialog';
import { Opens, useDialog, type Opening } from './Opens';
import { RulesDialog } from './rules/RulesDialog';
import { routeTo, useSitting } from './sitting';

/** The party's name, the way to the others, and all that is done to it as a whole. */
export function PartyBar(): ReactElement {
  const app = useApp();
  const [, navigate] = useLocation();
  const { party, table, isMaster, pass, presence } = useSitting();
  const others = useRecords(partiesOf).filter(({ id }) => id !== party.id);
  const canHost = useKeys(({ host }) => host !== undefined);
  const [shown, open] = useDialog();
  const name = displayName(party);
  const opens = (label: string, opening: Opening): MenuItem => ({ label, run: () => open(opening) });
  const confirms = (label: string, yes: string, text: string, run: () => unknown): MenuItem =>
    opens(`${label}…`, (close) => (
      <Confirm title={`${label}?`} yes={yes} onYes={() => void run()} onClose={close}>
        {text}
      </Confirm>
    ));

  function remove(): void {
    const message = `Deleted ${name}.`;
    const step = app.edit([{ ...updateOf(party), saved: undefined }], { message, topics: [] });
    navigate('/party');
    app.notify({ tone: 'done', message, action: app.undoing(step) });
  }
  async function leave(seat: string): Promise<void> {
    if (!(await tellReply(app, party.id, { type: 'removeSeat', seat })).ok) return;
    await (await hosted()).forget(app, party.id, false);
    navigate('/party');
  }
  async function goLive(): Promise<void> {
    const moved = await moveToHost(app, table);
    told(app, moved);
    if (moved.id) navigate(routeTo(moved.id));
  }
  const renaming: Opening = (close) => (
    <AskDialog
      title="Rename the party"
      submit="Rename"
      onClose={close}
      onSubmit={({ text }) => send(app, party.id, { type: 'rename', name: text('name') }, { inForm: true })}
    >
      <TextField name="name" label="Name" defaultValue={party.name} data-autofocus />
    </AskDialog>
  );
  const elsewhere: Opening = (close) => (
    <LinkDialog title="Use another device" secret={pass?.key ?? ''} onClose={close}>
      {`Open this on your other device. Whoever has it ${isMaster ? 'is this party’s game master' : 'has your seat'}, so show it to nobody else.`}
    </LinkDialog>
  );
  const seat = pass?.seat;
  const more = (): MenuItem[] =>
    [
      isMaster && opens('Rename…', renaming),
      { label: 'Print', run: () => setTimeout(() => window.print()) },
      pass && opens('Use another device…', elsewhere),
      !pass &&
        canHost &&
        confirms(
          'Put it on this host',
          'Put it on the host',
          'Its members, stash, rules and log move there, and players can join. A fight that is on ends.',
          goLive,
        ),
      !pass &&
        confirms(
          'Delete the party',
          'Delete it',
          'Its stash and log go with it. Its members stay in the roster.',
          remove,
        ),
      seat &&
        confirms(
          'Leave the party',
          'Leave',
          'Your seat is removed. Your characters stay in this browser, and the game master keeps a copy.',
          () => leave(seat),
        ),
    ].filter((item) => typeof item === 'object');
  const parties = (): MenuItem[] => [
    ...others.map((other) => ({ label: displayName(other), run: () => navigate(routeTo(other.id)) })),
    opens('New party…', (close) => <NewPartyDialog onClose={close} />),
    ...(canHost ? [opens('Parties on this host…', (close) => <HostDialog onClose={close} />)] : []),
  ];
  return (
    <div className="mb-3 flex flex-wrap items-center gap-x-3 gap-y-2">
      <h1 className="min-w-0 font-display text-2xl font-bold">{name}</h1>
      {pass && <StatusTag presence={presence} />}
      <div className="ml-auto flex flex-wrap items-center gap-1.5">
        {pass && isMaster && <Opens dialog={(close) => <SeatsDialog onClose={close} />}>Invite players</Opens>}
        {isMaster && <Opens dialog={(close) => <RulesDialog onClose={close} />}>Rules</Opens>}
        <Menu label="Parties" items={parties}>
          {(trigger) => (
            <Button {...trigger}>
              Parties <Glyph name="down" />
            </Button>
          )}
        </Menu>
        <Menu label={name} items={more}>
          {(trigger) => <IconButton glyph="more" outlined label="More for the party" {...trigger} />}
        </Menu>
      </div>
      {shown}
    </div>
  );
}
