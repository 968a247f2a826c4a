// storage.json is all that a browser held after two days of play. Its tab closed with 3 damage that it could not store.
import { wrap } from 'idb';
import { expect, test } from 'vitest';
import { openLog, useLogs } from '@/features/sheet/acts/log';
import { everything } from '@/store/everything';
import { restorePointsOf } from '@/store/storage/restorePoints';
import { inPlay } from '../files/support';
import { newBrowser } from '../support/tabs';

const LEFT = JSON.parse(String(inPlay('storage.json')));
const { characters, packs } = LEFT.databases.haversack.stores;
const ODA = characters.oda.value;

async function browserAfterPlay() {
  const browser = newBrowser();
  for (const [name, { version, stores }] of Object.entries(LEFT.databases)) {
    const request = browser.indexedDB.open(name, version);
    request.onupgradeneeded = () => {
      for (const [collection, records] of Object.entries(stores)) {
        const store = request.result.createObjectStore(collection);
        for (const [id, record] of Object.entries(records)) store.put(record, id);
      }
    };
    (await wrap(request)).close();
  }
  Object.assign(browser.localStorage, LEFT.localStorage);
  browser.nextDay();
  return browser;
}

test('storage from play opens whole: both bins, the restore points, the log and the change that was noted down', async () => {
  const browser = await browserAfterPlay();
  const tab = await browser.openTab();
  await tab.saved();
  const oda = { ...ODA, editedAt: expect.any(String), play: { ...ODA.play, damage: ODA.play.damage + 3 } };
  expect(tab.character()).toEqual(oda);
  expect(everything(tab.app)).toMatchObject({
    bin: [characters.wick.value],
    packs: [packs['marsh-lore'].value],
    packBin: [packs['first-try'].value],
  });
  expect(tab.roster().filter(({ id }) => id !== 'oda')).toEqual([characters.bram.value]);
  expect(await restorePointsOf(tab.app).read('oda')).toEqual(
    LEFT.databases['haversack-history'].stores.points.oda.points,
  );
  openLog(tab.app, 'oda');
  expect(useLogs.of(tab.app).getState().oda).toMatchObject([{ title: 'Arcana', total: 16 }]);
  expect(Object.keys(browser.localStorage).filter((key) => key.includes('unsaved'))).toEqual([]);
});

test('a patch that was noted down is merged with what has changed since', async () => {
  const browser = await browserAfterPlay();
  const later = { ...characters.oda, revision: 'later', value: { ...ODA, notes: 'Later' } };
  const database = await browser.database();
  await database.put('characters', later, 'oda');
  database.close();
  const tab = await browser.openTab();
  await tab.saved();
  expect(tab.names()).toEqual(['Bram of the Fen', 'Oda Reedwalker']);
  expect(tab.character()).toMatchObject({ notes: 'Later', play: { damage: ODA.play.damage + 3 } });
});
