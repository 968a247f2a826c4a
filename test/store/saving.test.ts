import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { blankCharacter } from '@/engine';
import { moveToBin } from '@/features/characters/rosterActions';
import { v1 } from '../files/support';
import { expectEventually, failWrites, newBrowser, type Browser } from '../support/tabs';

const PACK = { format: 'haversack-pack', version: 1, id: 'ours', name: 'Ours' } as const;

let browser: Browser;
beforeEach(() => void (browser = newBrowser()));
afterEach(() => vi.restoreAllMocks());

async function tabWith(name: string, options = {}) {
  const tab = await browser.openTab(options);
  tab.rename(name);
  await tab.saved();
  return tab;
}

const journals = () => Object.entries(browser.localStorage).filter(([key]) => key.includes('unsaved'));

describe('saving', () => {
  test('an untouched blank character is not stored, and a first visit waits for nothing', async () => {
    const tab = browser.startTab();
    expect(tab.open.getState().isOpening).toBe(false);
    await tab.load();
    expect(await browser.storedNames()).toEqual([]);
  });

  test('a returning player waits for their character, and opening them writes nothing', async () => {
    const first = await tabWith('Ada');
    const put = vi.spyOn(IDBObjectStore.prototype, 'put');
    const second = browser.startTab();
    expect(second.open.getState().isOpening).toBe(true);
    await second.load();
    expect([second.character(), second.open.getState().isOpening]).toEqual([first.character(), false]);
    expect(put).not.toHaveBeenCalled();
  });

  test('an edit made before saving has loaded is stored', async () => {
    const tab = browser.startTab();
    tab.rename('Early');
    await tab.load();
    expect([tab.character().name, await browser.storedNames()]).toEqual(['Early', ['Early']]);
  });

  test('an edit is there on return though its tab closed before saving had loaded', async () => {
    const closing = browser.startTab();
    closing.rename('Hasty');
    closing.close();
    const tab = await browser.openTab();
    expect([tab.character().name, await browser.storedNames(), journals()]).toEqual(['Hasty', ['Hasty'], []]);
  });

  test('a journal whose write did land counts once, also after later changes', async () => {
    const closing = await tabWith('Ada', { isDeaf: true });
    closing.dispatch({ type: 'setClass', class: 'fighter' });
    closing.dispatch({ type: 'damage', amount: 3 });
    closing.fire('pagehide');
    const journal = journals();
    await closing.saved();
    closing.dispatch({ type: 'damage', amount: 1 });
    await closing.saved();
    expect(journal).toHaveLength(1);
    Object.assign(browser.localStorage, Object.fromEntries(journal));
    expect((await browser.openTab()).roster()).toMatchObject([{ name: 'Ada', play: { damage: 4 } }]);
  });

  test('a journal too large for its patches still carries the work', async () => {
    const closing = await tabWith('Ada');
    const full = failWrites();
    for (const count of [1, 2, 3]) closing.dispatch({ type: 'describe', notes: 'x'.repeat(2000 + count) });
    await expectEventually(closing.failure).toBe('full');
    const storage = Object.getPrototypeOf(browser.localStorage);
    const { setItem } = storage;
    storage.setItem = (key: string, text: string) => {
      if (text.length > 5000) throw new DOMException('No room', 'QuotaExceededError');
      setItem(key, text);
    };
    closing.close();
    full.mockRestore();
    expect((await browser.openTab()).roster().map(({ notes }) => notes?.length)).toEqual([2003]);
  });

  test('edits made while a write is under way end as the last of them', async () => {
    const tab = await browser.openTab();
    for (let count = 1; count <= 30; count++) {
      tab.rename(`Edit ${count}`);
      await new Promise((resolve) => setImmediate(resolve));
    }
    await tab.saved();
    expect(await browser.storedNames()).toEqual(['Edit 30']);
  });

  test('the browser is asked once to keep what is stored', async () => {
    const persist = vi.fn(async () => true);
    const tab = await tabWith('Ada', { browser: { navigator: { storage: { persist } } } });
    tab.keep(PACK);
    await tab.saved();
    expect(persist).toHaveBeenCalledOnce();
  });
});

describe('the character who opens', () => {
  test('is the one just made, though the browser was killed before it stored its notes', async () => {
    await tabWith('Ada');
    for (const key of Object.keys(browser.localStorage)) delete browser.localStorage[key];
    expect((await browser.openTab()).character().name).toBe('Ada');
  });

  test('is the one just made, though the notes still name an earlier one', async () => {
    const tab = await tabWith('Ada');
    const notes = { ...browser.localStorage };
    tab.startNewCharacter();
    tab.rename('Bo');
    await tab.saved();
    Object.assign(browser.localStorage, notes);
    expect((await browser.openTab()).character().name).toBe('Bo');
  });

  test('is the one last looked at, and in a reloaded tab its own', async () => {
    const one = await tabWith('Ada');
    const two = await browser.openTab();
    two.startNewCharacter();
    two.rename('Bo');
    await two.saved();
    one.switchTo(one.character().id);
    expect((await browser.openTab()).character().name).toBe('Ada');
    expect((await browser.openTab({ sessionStorage: two.sessionStorage })).character().name).toBe('Bo');
  });
});

describe('two tabs', () => {
  test('follow each other’s characters and packs', async () => {
    const [one, two] = [await tabWith('Ada'), await browser.openTab()];
    one.rename('Ada the Bold');
    one.keep(PACK);
    await expectEventually(() => [two.character().name, two.packs()]).toEqual(['Ada the Bold', [PACK]]);
    one.put([{ collection: 'packs', id: PACK.id }]);
    await expectEventually(two.packs).toEqual([]);
  });

  test('edit two characters without touching each other’s', async () => {
    const [one, two] = [await tabWith('Ada'), await browser.openTab({ isDeaf: true })];
    two.startNewCharacter();
    two.rename('Bo');
    one.rename('Ada II');
    await Promise.all([one.saved(), two.saved()]);
    expect(await browser.storedNames()).toEqual(['Ada II', 'Bo']);
  });

  test('merge changes to different things, and both come to show the whole', async () => {
    const [one, two] = [await tabWith('Ada'), await browser.openTab()];
    one.rename('Ada II');
    one.dispatch({ type: 'addItem', spec: { item: 'rope' }, to: { place: 'carried' } });
    two.dispatch({ type: 'describe', notes: 'Owes Bo 5 gp' });
    two.dispatch({ type: 'addItem', spec: { item: 'torch' }, to: { place: 'carried' } });
    for (const tab of [one, two]) {
      await expectEventually(() =>
        tab
          .character()
          .carried.map(({ item }) => item)
          .sort(),
      ).toEqual(['rope', 'torch']);
      expect(tab.roster()).toMatchObject([{ name: 'Ada II', notes: 'Owes Bo 5 gp' }]);
    }
  });

  test('keep both versions of a true conflict, and each goes on with its own', async () => {
    const [one, two] = [await tabWith('Ada'), await browser.openTab()];
    one.dispatch({ type: 'describe', notes: 'Left' });
    two.dispatch({ type: 'describe', notes: 'Right' });
    await expectEventually(browser.storedNames).toEqual(['Ada', 'Ada (other version)']);
    expect([one.character(), two.character()]).toMatchObject([
      { name: 'Ada', notes: 'Left' },
      { name: 'Ada (other version)', notes: 'Right' },
    ]);
    expect(two.notice()).toMatchObject({ detail: 'Both changed the notes. The second is called Ada (other version).' });
    two.pressUndo();
    await two.saved();
    expect((await browser.stored()).map(({ value }) => value.notes)).toEqual(['Left', undefined]);
  });

  test('make one other version, however much is typed while the conflict is found', async () => {
    const [one, two] = [await tabWith('Ada'), await browser.openTab({ isDeaf: true })];
    one.dispatch({ type: 'describe', notes: 'Left' });
    await one.saved();
    for (let count = 1; count <= 20; count++) {
      two.dispatch({ type: 'describe', notes: `Right ${count}` }, { typing: 'notes' });
      await new Promise((resolve) => setImmediate(resolve));
    }
    await two.saved();
    expect((await browser.stored()).map(({ value }) => [value.name, value.notes])).toEqual([
      ['Ada', 'Left'],
      ['Ada (other version)', 'Right 20'],
    ]);
  });

  test('give five versions five names', async () => {
    const tabs = [await tabWith('Ada')];
    while (tabs.length < 5) tabs.push(await browser.openTab());
    tabs.forEach((tab, index) => tab.dispatch({ type: 'describe', notes: `Tab ${index}` }));
    await Promise.all(tabs.map((tab) => tab.saved()));
    expect(await browser.storedNames()).toEqual([
      'Ada',
      ...[' 2', ' 3', ' 4', ''].map((count) => `Ada (other version${count})`),
    ]);
  });

  test('make no copy when both made the same change', async () => {
    const [one, two] = [await tabWith('Ada'), await browser.openTab()];
    for (const tab of [one, two]) tab.rename('Same');
    await Promise.all([one.saved(), two.saved()]);
    expect(await browser.storedNames()).toEqual(['Same']);
  });

  test('keep both versions of a pack', async () => {
    const [one, two] = [await browser.openTab(), await browser.openTab({ isDeaf: true })];
    one.keep(PACK);
    await one.saved();
    two.keep({ ...PACK, name: 'Theirs' });
    await expectEventually(() => browser.storedNames('packs')).toEqual(['Ours', 'Theirs (other version)']);
  });

  test('do not delete what the other has changed since', async () => {
    const [one, two] = [await tabWith('Ada'), await browser.openTab({ isDeaf: true })];
    one.rename('Ada II');
    await one.saved();
    two.put([{ collection: 'characters', id: one.character().id }]);
    await two.saved();
    expect([await browser.storedNames(), two.names()]).toEqual([['Ada II'], ['Ada II']]);
    expect(two.notice()?.message).toBe('Ada II was changed in another tab, so it is not deleted.');
  });

  test('say so when the open character is put in the bin by the other', async () => {
    const [one, two] = [await tabWith('Ada'), await browser.openTab()];
    moveToBin(one.app, one.character());
    await expectEventually(() => two.notice()?.message).toBe('Ada was deleted in another tab.');
    expect([two.character().name, two.names()]).toEqual(['', []]);
  });

  test.each([
    ['merge', { notes: 'Right' }, ['Left']],
    ['keep apart', { name: 'Right' }, ['Left', 'Right (other version)']],
  ])('%s their edits when both closed before storing them', async (_, edit, names) => {
    const [one, two] = [await tabWith('Ada', { isDeaf: true }), await browser.openTab({ isDeaf: true })];
    const full = failWrites();
    one.rename('Left');
    two.dispatch({ type: 'describe', ...edit });
    await expectEventually(() => [one.failure(), two.failure()]).toEqual(['full', 'full']);
    for (const tab of [one, two]) tab.close();
    full.mockRestore();
    await browser.openTab();
    await expectEventually(browser.storedNames).toEqual(names);
    expect(JSON.stringify(await browser.stored())).toContain('Right');
  });
});

describe('when storage fails', () => {
  test('a full store keeps the last good save, holds the tab open, and takes the edit once there is room', async () => {
    const tab = await tabWith('Good', { isDeaf: true });
    expect(tab.fire('beforeunload')).toBe(true);
    const full = failWrites();
    tab.rename('Later');
    await expectEventually(tab.failure).toBe('full');
    expect([await browser.storedNames(), tab.character().name, tab.fire('beforeunload')]).toEqual([
      ['Good'],
      'Later',
      false,
    ]);
    full.mockRestore();
    await tab.catchUp();
    expect([await browser.storedNames(), tab.failure()]).toEqual([['Later'], undefined]);
  });

  test('a blocked store leaves the roster working in memory', async () => {
    const tab = await browser.openTab({ browser: { indexedDB: undefined, localStorage: undefined } });
    tab.rename('Ada');
    tab.startNewCharacter();
    tab.rename('Bo');
    tab.keep(PACK);
    expect([tab.failure(), tab.names(), tab.packs()]).toEqual(['blocked', ['Ada', 'Bo'], [PACK]]);
  });

  test('a lost connection is made again, and the player hears nothing of it', async () => {
    const opened = vi.spyOn(browser.indexedDB, 'open');
    const tab = await tabWith('Ada');
    const failures: unknown[] = [];
    tab.records.subscribe(({ failure }) => failure && failures.push(failure));
    for (const { value } of opened.mock.results) value.result.close();
    tab.rename('Ada II');
    await tab.saved();
    expect([await browser.storedNames(), failures]).toEqual([['Ada II'], []]);
  });

  test('a connection that stays lost says so, and a reload brings the work along', async () => {
    const tab = await tabWith('Ada', { isDeaf: true });
    const lost = failWrites('UnknownError');
    tab.rename('Ada II');
    await expectEventually(tab.failure).toBe('lost');
    expect(tab.fire('beforeunload')).toBe(true);
    lost.mockRestore();
    expect((await browser.openTab()).names()).toEqual(['Ada II']);
  });

  test('a database that a newer release has upgraded is left alone', async () => {
    const tab = await tabWith('Ada');
    await browser.database(3);
    expect(tab.failure()).toBe('newer');
    tab.rename('Ada II');
    await tab.catchUp();
    expect([tab.failure(), await browser.storedNames()]).toEqual(['newer', ['Ada']]);
  });

  const record = JSON.parse(v1('record.json'));
  test.each([
    ['corrupt', { ...record, value: { ...record.value, worn: 7 } }, /worn should be a list/],
    ['no record at all', 'garbage', /not a record/],
    ['null', null, /not a record/],
    ['a newer record', { ...record, version: 2 }, /newer/],
    ['a newer character', { ...record, value: { ...record.value, version: 2 } }, /newer/],
  ])('a record that is %s is named and never overwritten, and the others open', async (_, raw, reason) => {
    await tabWith('Ada');
    await (await browser.database()).put('characters', raw, record.value.id);
    const tab = await browser.openTab();
    expect(tab.names()).toEqual(['Ada']);
    expect([...tab.records.getState().unreadable.values()]).toMatchObject([
      { raw, reason: expect.stringMatching(reason) },
    ]);
    tab.showCharacter(record.value);
    await tab.saved();
    expect(await (await browser.database()).get('characters', record.value.id)).toEqual(raw);
    expect(tab.names()).toEqual(['Ada', 'Łucja Żelazna (other version)']);
  });
});

describe('many records at once', () => {
  const crowd = (count: number) =>
    Array.from({ length: count }, (_, at) => ({ ...blankCharacter(`hero${at}`), name: `Hero ${at}` }));

  test('they share a few transactions, and the count of those left falls as each is stored', async () => {
    const tab = await browser.openTab();
    const transactions = vi.spyOn(IDBDatabase.prototype, 'transaction');
    const left = new Set<number>();
    tab.records.subscribe(({ unsaved }) => left.add(unsaved.size));
    tab.keep(...crowd(600));
    await tab.saved();
    expect([[...left], transactions.mock.calls.length]).toEqual([[600, 350, 100, 0], 3]);
    expect(await browser.stored()).toHaveLength(600);
  });

  test('one that does not fit holds back no other', async () => {
    const tab = await browser.openTab();
    const put = Reflect.get(IDBObjectStore.prototype, 'put');
    vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(function (this: IDBObjectStore, value, key) {
      if (key === 'hero2') throw new DOMException('It failed', 'QuotaExceededError');
      return put.call(this, value, key);
    });
    tab.keep(...crowd(5));
    await expectEventually(tab.failure).toBe('full');
    expect(await browser.storedNames()).toEqual(['Hero 0', 'Hero 1', 'Hero 3', 'Hero 4']);
    expect([...tab.records.getState().unsaved.keys()]).toEqual(['characters/hero2']);
  });
});
