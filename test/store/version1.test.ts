// storage.json is all that commit 829242a left in Chromium: it had imported backup.json, begun a form, and closed with
// a change that it could not store.
import { wrap } from 'idb';
import { expect, test } from 'vitest';
import { v1 } from '../files/support';
import { expectEventually, newBrowser } from '../support/tabs';

const LEFT = JSON.parse(v1('storage.json'));

async function browserLeftByVersion1() {
  const browser = newBrowser();
  const request = browser.indexedDB.open('haversack', 1);
  request.onupgradeneeded = () => {
    for (const name of ['characters', 'packs']) {
      const store = request.result.createObjectStore(name);
      for (const record of LEFT[name]) store.put(record, record.value.id);
    }
  };
  (await wrap(request)).close();
  Object.assign(browser.localStorage, LEFT.localStorage);
  return browser;
}

test('storage that version 1 wrote opens whole, with the change that it had only noted down', async () => {
  const browser = await browserLeftByVersion1();
  const tab = await browser.openTab();
  const values = (records) =>
    records.map(({ value, binnedAt }) => ({ ...value, name: undefined, editedAt: undefined, binnedAt }));
  expect(values([...tab.records.getState().characters.values()])).toEqual(values(LEFT.characters));
  expect(tab.packs()).toEqual(LEFT.packs.map(({ value }) => value));
  expect(tab.character().name).toBe('Mira the Hasty');
  expect(await browser.storedNames()).toEqual(['Mira the Hasty', 'Old Tam', 'Łucja Żelazna']);
  expect(Object.keys(browser.localStorage).filter((key) => key.includes('unsaved'))).toEqual([]);
});

test('a change that version 1 noted down is kept apart if the character has changed since', async () => {
  const browser = await browserLeftByVersion1();
  const mira = LEFT.characters.find(({ value }) => value.name === 'Mira Thornfield');
  const database = await browser.database();
  await database.put(
    'characters',
    { ...mira, revision: 'later', value: { ...mira.value, notes: 'Later' } },
    mira.value.id,
  );
  database.close();
  expect((await browser.openTab()).names()).toEqual([
    'Mira Thornfield',
    'Mira the Hasty (other version)',
    'Łucja Żelazna',
  ]);
});

test('a sleeping tab of version 1 that holds up the upgrade is named, and all opens once it closes', async () => {
  const browser = await browserLeftByVersion1();
  const sleeping = await browser.database(1);
  const tab = browser.startTab();
  const loading = tab.load();
  await expectEventually(() => tab.notice()?.message).toContain('Close Haversack’s other tabs');
  sleeping.close();
  await loading;
  expect(tab.names()).toContain('Łucja Żelazna');
});
