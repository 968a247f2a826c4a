import { displayName, memo } from '@/engine';
import type { Party } from '@/files';
import { carryOut, isLogged, STASH, withLine, type Denial, type Request, type Table, type Verdict } from '@/party';
import type { App } from '../app';
import { topicOf } from '../character';
import type { Edited } from '../edits';
import type { Step } from '../history';
import type { Point } from '../notices';
import { updateOf, type Update } from '../records';
import { passTo } from './keys';
import { partyTopic, tableOf } from './tables';

/** What came of a request. */
export type Sent = { ok: true; message: string; step?: Step } | ({ ok: false } & Denial);

/** How a request is made known. */
export interface SendOptions {
  /** A form shows the refusal beside its fields, so no notice does. */
  inForm?: boolean;
  /** Where a refusal is shown. */
  at?: Point;
  /** Changes to members' own records that belong with it. They are asked for last, since a host takes time to answer. */
  edits?: () => Edited[];
}

function tableAt(app: App, party: string): Table | undefined {
  const { parties, characters } = app.records.getState();
  const value = parties.get(party)?.value;
  return value && tableOf(value, characters);
}

/** What a request would do, as far as this device knows the members. */
export const tryRequest = (app: App, table: Table, request: Request): Verdict =>
  carryOut(table, request, { library: app.rules.getState().library, newId: app.newId });

/** Stores a change as one transaction, with its line in the log. An undo adds a line and takes none away. */
function storing(app: App, party: string, message: string | undefined): (updates: Update[]) => void {
  let times = 0;
  return (updates) => {
    const lead = times++ === 0 ? '' : times % 2 === 0 ? 'Undone: ' : 'Redone: ';
    const own = updates.find(({ collection }) => collection === 'parties');
    const value = (own?.saved ?? app.records.getState().parties.get(party))?.value as Party | undefined;
    const line = { id: app.newId(), at: app.now().toISOString(), text: lead + message };
    const all = value && message ? [...updates.filter((one) => one !== own), updateOf(withLine(value, line))] : updates;
    const handOver = all.length > 1 ? line.id : undefined;
    app.put(all.map((update) => ({ ...update, handOver })));
  };
}

function sendHere(app: App, table: Table, request: Request, edits: Edited[]): Sent {
  const joining = request.type === 'addMember' && app.records.getState().characters.get(request.character);
  const characters = joining ? new Map(table.characters).set(request.member, joining.value) : table.characters;
  const verdict = tryRequest(app, { ...table, characters }, request);
  if (!verdict.ok) return verdict;
  const { party, message } = verdict;
  const changed = [...verdict.characters].flatMap(([member, one]) => (one === characters.get(member) ? [] : one));
  const updates = [...[party, ...changed].map((value) => updateOf(value)), ...edits];
  const step = app.edit(updates, {
    message,
    subject: displayName(party),
    topics: [partyTopic(party.id), ...updates.slice(1).map(({ id }) => topicOf(id))],
    keepsRules: edits.length === 0,
    isHandOver: true,
    store: storing(app, party.id, isLogged(request) ? message : undefined),
  });
  return { ok: true, message, step };
}

async function sendToHost(
  app: App,
  { party, characters }: Table,
  request: Request,
  editsNow: () => Edited[],
): Promise<Sent> {
  const { ask, bring, hostedStep } = await import('./hosted');
  const id = app.newId();
  const joining = request.type === 'addMember' && app.records.getState().characters.get(request.character)?.value;
  const reply = await (joining ? bring(app, party.id, joining) : ask(app, party.id, request, id));
  if (!reply.ok) return reply;
  const message = joining ? `${displayName(joining)} joined the party.` : (reply.message ?? '');
  const edits = editsNow();
  const holders = request.type === 'give' ? [request.from, request.to].filter((one) => one !== STASH) : [];
  const ids = [...holders.flatMap((member) => characters.get(member)?.id ?? []), ...edits.map((edit) => edit.id)];
  const about = { message, subject: displayName(party), topics: [partyTopic(party.id), ...ids.map(topicOf)] };
  const step = reply.canUndo ? hostedStep(app, party.id, id, about) : undefined;
  if (step) app.remember(step);
  // The host takes back the party's side, and this device the members'. No one press does both.
  const own = app.edit(edits, { ...about, message: 'Took up the table’s rules.' });
  return { ok: true, message, step: own ? undefined : step };
}

/** The requests that are on their way to a host, so that a second press of the same button sends nothing. */
const underWay = memo((_app: App) => new Map<string, Promise<Sent>>());

function tell(app: App, party: string, sent: Sent, { inForm, at }: SendOptions): Sent {
  if (sent.ok) app.notify({ tone: 'done', message: sent.message, action: app.undoing(sent.step) });
  else if (!inForm) {
    const { message, hint, remedy } = sent;
    const action = remedy && { label: remedy.label, run: () => void send(app, party, remedy.request) };
    app.notify({ tone: 'refused', message, detail: hint, at, action });
  }
  return sent;
}

/** Carries out a request on this device or has the party's host do it, and tells the player. It is one undo step. */
export async function send(app: App, party: string, request: Request, options: SendOptions = {}): Promise<Sent> {
  const { edits = () => [] } = options;
  const table = tableAt(app, party);
  if (!table) return tell(app, party, { ok: false, message: 'That party has been deleted.' }, options);
  if (!passTo(app, party)) return tell(app, party, sendHere(app, table, request, edits()), options);
  const [pending, key] = [underWay(app), JSON.stringify([party, request])];
  const sending =
    pending.get(key) ??
    sendToHost(app, table, request, edits)
      .finally(() => pending.delete(key))
      .then((sent) => tell(app, party, sent, options));
  pending.set(key, sending);
  return sending;
}
