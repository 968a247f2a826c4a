import { expect, test, vi } from 'vitest';
import { importFiles } from '@/features/characters/importing';
import { backupPieces } from '@/files';
import { everything } from '@/store/everything';
import { tellParties } from '@/store/party/rolls';
import { send } from '@/store/party/sending';
import { partiesOf, partyTopic } from '@/store/party/tables';
import { census } from '../../support/engine';
import { gold, member, partyOf } from '../../support/party';
import { expectEventually, newBrowser, type Tab } from '../../support/tabs';

const party = (tab: Tab) => partiesOf(tab.records.getState())[0];
const gp = (tab: Tab) =>
  [party(tab).stash, ...['ada', 'bo'].map((id) => tab.records.getState().characters.get(id).value)].map(
    (one) => census(one)['gold-piece'] ?? 0,
  );
const give = (tab: Tab, from: string, to: string, quantity?: number, id = 'gold') =>
  send(tab.app, 'party', { type: 'give', from, id, to, quantity });
const press = (tab: Tab, way: 'undo' | 'redo') => (tab.history.setState({ topic: partyTopic('party') }), tab[way]());

async function table() {
  const browser = newBrowser();
  const tab = await browser.openTab();
  const characters = [member('Ada', { carried: [gold(10)] }), member('Bo')];
  tab.keep(...characters, partyOf(characters, [gold(60)]));
  await tab.saved();
  return { browser, tab };
}

test('a hand-over is one undo step, and the log tells of both', async () => {
  const { browser, tab } = await table();
  await give(tab, 'stash', 'bo', 25);
  expect(gp(tab)).toEqual([35, 10, 25]);
  press(tab, 'undo');
  expect(gp(tab)).toEqual([60, 10, 0]);
  press(tab, 'redo');
  await tab.saved();
  const later = await browser.openTab();
  expect(gp(later)).toEqual([35, 10, 25]);
  const line = 'Bo took Gold Piece ×25 from the stash.';
  expect(party(later).log.map(({ text }) => text)).toEqual([line, `Undone: ${line}`, `Redone: ${line}`]);
});

test('it is not undone once the taker has parted with it', async () => {
  const { tab } = await table();
  await give(tab, 'ada', 'bo');
  tab.switchTo('bo');
  tab.dispatch({ type: 'discard', id: tab.character().carried[0].id });
  press(tab, 'undo');
  expect(tab.notice().message).toBe('Cannot undo: Ada gave Gold Piece ×10 to Bo.');
  expect(gp(tab)).toEqual([60, 0, 0]);
});

test('if one side cannot be stored, neither is, and a closed tab’s work is taken over whole', async () => {
  const { browser, tab } = await table();
  // oxlint-disable-next-line typescript/unbound-method -- it is called with its store
  const { put } = IDBObjectStore.prototype;
  const spy = vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(function (value, key) {
    if (this.name === 'parties') throw new DOMException('It failed', 'QuotaExceededError');
    return put.call(this, value, key);
  });
  await give(tab, 'stash', 'bo');
  await expectEventually(tab.failure).toBe('full');
  spy.mockRestore();
  expect((await browser.stored()).map(({ value }) => census(value))).toEqual([{ 'gold-piece': 10 }, {}]);
  tab.close();
  expect(gp(await browser.openTab())).toEqual([0, 10, 60]);
});

test.each([
  ['stash', ['ada', 'bo'], [0, 70, 0]],
  ['ada', ['stash', 'bo'], [70, 0, 0]],
])('two tabs that both hand over the last gold of %s do not make it twice', async (from, [first, second], expected) => {
  const { browser, tab } = await table();
  const other = await browser.openTab({ isDeaf: true });
  await give(tab, from, first);
  await tab.saved();
  await give(other, from, second);
  await other.saved();
  expect(other.notice().message).toBe('Another tab moved the same things first, so this hand-over is taken back.');
  await other.catchUp();
  expect([gp(other), other.names(), await browser.storedNames('parties')]).toEqual([
    expected,
    ['Ada', 'Bo'],
    ['The Company'],
  ]);
});

test('two tabs that each take a part both have it', async () => {
  const { browser, tab } = await table();
  const other = await browser.openTab({ isDeaf: true });
  await give(tab, 'stash', 'ada', 20);
  await tab.saved();
  await give(other, 'stash', 'bo', 30);
  await other.saved();
  expect(gp(await browser.openTab())).toEqual([10, 30, 30]);
});

test('a roll is logged once however often it is corrected, and the log keeps its last lines', async () => {
  const { tab } = await table();
  tellParties(tab.app, 'ada', 'first', 'Stealth 4');
  tellParties(tab.app, 'ada', 'first', 'Stealth 17');
  tellParties(tab.app, 'nobody', 'second', 'Stealth 9');
  expect(party(tab).log.map(({ text }) => text)).toEqual(['Ada: Stealth 17']);
  for (let count = 1; count <= 300; count++) tellParties(tab.app, 'bo', `line${count}`, `Roll ${count}`);
  expect([party(tab).log.length, party(tab).log.at(-1).text]).toEqual([200, 'Bo: Roll 300']);
});

test('a party comes back from a backup, and never in the place of a later one', async () => {
  vi.stubGlobal('location', { hash: '' });
  const { tab } = await table();
  const backup = new File(backupPieces(everything(tab.app), tab.now()), 'backup.json');
  const fresh = await newBrowser().openTab();
  await importFiles(fresh.app, [backup]);
  expect([fresh.notice().message, gp(fresh)]).toEqual(['Imported 2 characters and 1 party.', [60, 10, 0]]);

  await send(fresh.app, 'party', { type: 'inStash', move: { type: 'discard', id: 'gold', quantity: 1 } });
  await importFiles(fresh.app, [backup]);
  await importFiles(fresh.app, [backup]);
  expect(partiesOf(fresh.records.getState()).map(({ name, stash }) => [name, census(stash)['gold-piece']])).toEqual([
    ['The Company', 59],
    ['The Company (from a backup)', 60],
  ]);
  vi.unstubAllGlobals();
});
