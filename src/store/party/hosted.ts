import type { Character } from '@/engine';
import type { Party } from '@/files';
import { newKey, type HostRequest, type Reply } from '@/live/protocol';
import type { App } from '../app';
import type { Step } from '../history';
import { loadStorage } from '../opening';
import { updateOf } from '../records';
import { passTo, setPass, useKeys } from './keys';
import { link, unlink } from './links';
import { post } from './post';
import { usePresence } from './presence';
import { visitsOf } from './visits';

const PATIENCE_MS = 10_000;
const LOOK_EVERY_MS = 15;

/** Only the host can make a change that two devices must not both make. */
const OFFLINE = {
  ok: false,
  message: 'That needs the host, and this device is offline.',
  hint: 'Two players who were both offline could take the same gold. Your own sheet still works, and catches up later.',
} as const;

async function comesTrue(test: () => boolean): Promise<boolean> {
  for (let waited = 0; waited < PATIENCE_MS && !test(); waited += LOOK_EVERY_MS)
    await new Promise((resolve) => setTimeout(resolve, LOOK_EVERY_MS));
  return test();
}

/** Asks a party's host for something, once it has all that was done here before. */
export async function ask(app: App, party: string, request: HostRequest, id?: string): Promise<Reply> {
  const visit = (await visitsOf(app)).get(party);
  const status = (): string | undefined => usePresence.of(app).getState()[party]?.status;
  await comesTrue(() => status() !== 'connecting');
  if (status() === 'refused') return { ok: false, message: usePresence.of(app).getState()[party]?.reason ?? '' };
  if (!visit || status() !== 'live') return OFFLINE;
  await visit.flush();
  const isSent = await comesTrue(() => visit.isSent());
  return isSent && status() === 'live' ? post(app, visit.pass.key, request, id) : OFFLINE;
}

/** The undo step of a request that a host has carried out. */
export function hostedStep(app: App, party: string, request: string, step: Omit<Step, 'reverse'>): Step {
  // An undo whose answer is lost is sent again under the same id, and so is not taken for a second one.
  const id = app.newId();
  return {
    ...step,
    reverse: () => 'Only the host can take that back.',
    async reverseLater() {
      const reply = await ask(app, party, { type: 'undo', request }, id).catch(() => OFFLINE);
      return reply.ok ? hostedStep(app, party, id, step) : reply.message;
    },
  };
}

/** Brings one of this roster's characters into a hosted party. */
export async function bring(app: App, party: string, { id: character }: Character): Promise<Reply> {
  const saving = await loadStorage(app);
  const member = `${passTo(app, party)?.seat ?? 'master'}-${app.newId()}`;
  const isLinked = await saving
    ?.work(async (database) => (await link(app, database, [party, member], character), { written: [] }))
    .catch(() => undefined);
  if (!isLinked) return { ok: false, message: 'This browser cannot store the party.' };
  return ask(app, party, { type: 'addMember', member, character });
}

/** Starts a party on the host, as a copy of one with its stash, rules and log. This browser is then its game master. */
export async function host(app: App, party: Party): Promise<Reply> {
  const key = newKey();
  const reply = await post(app, useKeys.of(app).getState().host ?? '', { type: 'createParty', party, key });
  if (reply.ok && reply.access?.role === 'master') setPass(app, reply.access.party, { key });
  return reply;
}

/** Gives up this browser's pass. The characters stay in the roster, and so does the party if it is to be `kept`. */
export async function forget(app: App, party: string, isKept: boolean): Promise<void> {
  setPass(app, party, undefined);
  const saving = await loadStorage(app);
  await saving?.work(async (database) => (await unlink(database, party), { written: [] })).catch(() => undefined);
  const value = app.records.getState().parties.get(party)?.value;
  if (value && !isKept) app.put([{ ...updateOf(value), saved: undefined }]);
}
