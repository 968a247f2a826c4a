// The files of fixtures/party are one evening: a host's database, the game master's backup, and the browser of a player
// who then took 3 damage offline. Ada had taken 4 before, and 1 and then 9 of the stash's 60 gold.
import { readFileSync } from 'node:fs';
import { wrap } from 'idb';
import { expect, test } from 'vitest';
import { library } from '@/content/library';
import { openFile } from '@/files';
import { census, layout } from '../../support/engine';
import { startHost } from '../../support/hosting';
import { expectEventually } from '../../support/tabs';

const fixture = (name: string) => readFileSync(`test/fixtures/party/${name}`, 'utf8');
const [MASTER, SEAT, INVITATION] = ['a', 'b', 'c'].map((digit) => digit.repeat(32));

test('a backup’s party opens whole', async () => {
  const { parties, characters, faults } = await openFile(new Blob([fixture('backup.json')]), library);
  expect([faults, JSON.parse(JSON.stringify(parties))]).toEqual([[], JSON.parse(fixture('backup.json')).parties]);
  expect(parties[0].members.map(({ character }) => character)).toEqual([characters[0].id]);
  expect(layout(parties[0].stash.stash)).toBe('gold-piece×50, chest(pearl)');
});

test('a host’s data and a player’s browser open, and meet again', async () => {
  const host = await startHost(fixture('host.sql'));
  const phone = host.device();
  const { stores, localStorage } = JSON.parse(fixture('storage.json'));
  const request = phone.browser.indexedDB.open('haversack', 2);
  request.onupgradeneeded = () => {
    for (const [name, entries] of Object.entries(stores)) {
      const store = request.result.createObjectStore(name);
      for (const [key, value] of entries)
        store.put(value.state ? { ...value, state: Uint8Array.from(Buffer.from(value.state, 'base64')) } : value, key);
    }
  };
  (await wrap(request)).close();
  Object.assign(phone.browser.localStorage, localStorage);
  const [player, gm] = [await phone.openTab(), await host.device().openTab()];
  await gm.enter(player.party().id, { key: MASTER });
  await expectEventually(() => gm.named('Ada')?.play?.damage).toBe(7);
  expect(gm.named('Ada')).toMatchObject({ notes: 'Owes 5 gp.', classes: [{ class: 'fighter', level: 5 }] });
  expect(gm.party()).toMatchObject({
    ruleset: 'srd-5.2',
    fight: { round: 1 },
    stash: { packs: [{ items: [{ id: 'moon-pie' }] }] },
  });

  expect((await host.visit(SEAT).post({ type: 'undo', request: 'last' })).ok).toBe(true);
  await expectEventually(() => [player.named('Ada'), gm.party().stash].map((one) => census(one)['gold-piece'])).toEqual(
    [1, 59],
  );
  expect((await host.visit(INVITATION).post({ type: 'greet' })).access.role).toBe('invited');
});

test('a host refuses data that a newer release wrote', async () => {
  await expect(startHost('PRAGMA user_version = 2')).rejects.toThrow('A newer Haversack wrote it');
});
