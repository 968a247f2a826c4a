import { displayName } from '@/engine';
import type { Reply } from '@/live/protocol';
import type { Table } from '@/party';
import type { App } from '@/store/app';
import { updateOf } from '@/store/records';
import { hosted } from './asking';

/** Puts a party on the host with its members, and gives its id there. The one on this device goes only if all of it arrived. */
export async function moveToHost(app: App, { party, characters }: Table): Promise<Reply & { id?: string }> {
  const { host, bring } = await hosted();
  const made = await host(app, party);
  if (!made.ok || made.access?.role !== 'master') return made;
  const id = made.access.party;
  for (const character of characters.values()) {
    const brought = await bring(app, id, character);
    if (!brought.ok)
      return { ...brought, id, message: `${displayName(character)} did not reach the host. ${brought.message}` };
  }
  if (app.recordAt(updateOf(party))) app.put([{ ...updateOf(party), saved: undefined }]);
  return { ok: true, id, message: `${displayName(party)} is live on this host.` };
}
