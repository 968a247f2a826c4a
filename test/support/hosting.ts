import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import Sqlite from 'libsql';
import { onTestFinished } from 'vitest';
import { WebSocket } from 'ws';
import { cardHere } from '@/host/cards';
import { createHosting } from '@/host/server';
import { newKey } from '@/live/protocol';
import { setPass, useKeys } from '@/store/party/keys';
import { usePresence } from '@/store/party/presence';
import { visitsOf } from '@/store/party/visits';
import { newBrowser } from './tabs';
import { seated, until, visitor } from './visitor';

/** A real host on loopback, with a folder of its own, for the length of a test. `sql` makes the data that it finds. */
export async function startHost(sql?: string) {
  const folder = mkdtempSync(join(tmpdir(), 'haversack-host-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  if (sql) new Sqlite(join(folder, 'parties.sqlite')).exec(sql);
  const hosting = await createHosting(folder, (_, response) => response.writeHead(404).end(), cardHere);
  await once(hosting.server.listen(0, '127.0.0.1'), 'listening');
  const address = `http://127.0.0.1:${hosting.server.address().port}/`;
  const key = hosting.renewKey();
  const endings: (() => unknown)[] = [];
  onTestFinished(async () => {
    for (const end of endings) await end();
    hosting.close();
  });
  function visit(secret: string, headers?: Record<string, string>) {
    const one = visitor(address, secret, headers);
    endings.push(one.leave);
    return one;
  }

  /** A browser that has the app from this host, and whose network can be cut. */
  function device() {
    const browser = newBrowser(newKey().slice(0, 6));
    const sockets = new Set<WebSocket>();
    const network = { isUp: true, losesAnswers: 0 };
    const parts = {
      document: Object.assign(new EventTarget(), { baseURI: address }),
      async fetch(url: URL, { signal: _signal, ...init }: RequestInit) {
        if (!network.isUp) throw new TypeError('Offline');
        const response = await fetch(url, init);
        if (network.losesAnswers-- > 0) throw new TypeError('Lost');
        return response;
      },
      WebSocket: class extends WebSocket {
        constructor(url: string) {
          super(network.isUp ? url : `${url}/cut`);
          sockets.add(this.on('error', () => undefined));
        }
      },
    };
    return {
      browser,
      network,
      setOnline(isUp: boolean) {
        network.isUp = isUp;
        if (!isUp) for (const socket of sockets) socket.terminate();
      },
      async openTab() {
        const tab = await browser.openTab({ browser: parts });
        const visits = await visitsOf(tab.app);
        const hangUp = () => visits.forEach((one) => one.end());
        endings.push(hangUp);
        const party = () => Object.keys(useKeys.of(tab.app).getState().passes)[0];
        const presence = () => usePresence.of(tab.app).getState()[party()];
        return {
          ...tab,
          presence,
          party: () => tab.records.getState().parties.get(party())?.value,
          named: (name: string) => tab.roster().find((one) => one.name === name),
          close: () => (hangUp(), tab.close()),
          async enter(id: string, pass: object) {
            setPass(tab.app, id, pass);
            await until(() => presence()?.status === 'live' && tab.records.getState().parties.has(id));
          },
        };
      },
    };
  }
  return {
    address,
    folder,
    key,
    hosting,
    visit,
    device,
    seat: (party: object, characters: object[]) => seated(visit, key, party, characters),
  };
}
