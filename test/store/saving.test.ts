import { openDB } from 'idb';
import { describe, expect, test, vi } from 'vitest';
import { v1 } from '../files/support';
import { database, expectEventually, fillStorage, openTab, startTab, storedNames } from './tabs';

const PACK = { format: 'haversack-pack', version: 1, id: 'ours', name: 'Ours' } as const;

async function tabWith(name: string) {
  const tab = await openTab();
  tab.rename(name);
  await tab.saved();
  return tab;
}

describe('saving', () => {
  test('an untouched blank character is not stored, and a first visit waits for nothing', async () => {
    const tab = await startTab();
    expect(tab.useOpening.getState().isOpening).toBe(false);
    await tab.load();
    expect(await storedNames()).toEqual([]);
  });

  test('a returning player waits for their character, and opening them writes nothing', async () => {
    const first = await tabWith('Ada');
    const put = vi.spyOn(IDBObjectStore.prototype, 'put');
    const second = await startTab();
    expect(second.useOpening.getState().isOpening).toBe(true);
    await second.load();
    expect([second.open(), second.useOpening.getState().isOpening]).toEqual([first.open(), false]);
    expect(put).not.toHaveBeenCalled();
  });

  test('an edit made before saving has loaded is stored', async () => {
    const tab = await startTab();
    tab.rename('Early');
    await tab.load();
    expect([tab.open().name, await storedNames()]).toEqual(['Early', ['Early']]);
  });

  test('an edit is there on return though its tab closed before saving had loaded', async () => {
    const closing = await startTab();
    closing.rename('Hasty');
    closing.fire('pagehide');
    const tab = await openTab();
    expect([tab.open().name, await storedNames()]).toEqual(['Hasty', ['Hasty']]);
    expect(Object.keys(localStorage).filter((key) => key.includes('unsaved'))).toEqual([]);
  });

  test('a journal whose write did land makes no second character', async () => {
    const closing = await tabWith('Ada');
    closing.rename('Ada II');
    closing.fire('pagehide');
    const journal = Object.entries(localStorage).filter(([key]) => key.includes('unsaved'));
    await closing.saved();
    expect(journal).toHaveLength(1);
    Object.assign(localStorage, Object.fromEntries(journal));
    expect((await openTab()).names()).toEqual(['Ada II']);
  });

  test('edits made while a write is under way end as the last of them', async () => {
    const tab = await openTab();
    for (let count = 1; count <= 30; count++) {
      tab.rename(`Edit ${count}`);
      await new Promise((resolve) => setImmediate(resolve));
    }
    await tab.saved();
    expect(await storedNames()).toEqual(['Edit 30']);
  });

  test('the browser is asked once to keep what is stored', async () => {
    const persist = vi.fn(async () => true);
    vi.stubGlobal('navigator', { storage: { persist } });
    await (await tabWith('Ada')).savePack(PACK);
    expect(persist).toHaveBeenCalledOnce();
  });
});

describe('two tabs', () => {
  test('follow each other’s characters and packs, and can undo what came from the other', async () => {
    const [one, two] = [await tabWith('Ada'), await openTab()];
    one.rename('Ada the Bold');
    await one.savePack(PACK);
    await expectEventually(() => [two.open().name, two.usePacks.getState().packs]).toEqual(['Ada the Bold', [PACK]]);
    await one.deletePack(PACK.id);
    two.undo();
    await expectEventually(() => [one.open().name, two.usePacks.getState().packs]).toEqual(['Ada', []]);
  });

  test('edit two characters without touching each other’s', async () => {
    const [one, two] = [await tabWith('Ada'), await openTab({ isDeaf: true })];
    two.startNewCharacter();
    two.rename('Bo');
    one.rename('Ada II');
    await Promise.all([one.saved(), two.saved()]);
    expect(await storedNames()).toEqual(['Ada II', 'Bo']);
  });

  test('keep both versions of a clash, and each goes on with its own', async () => {
    const [one, two] = [await tabWith('Ada'), await openTab()];
    one.rename('Left');
    two.rename('Right');
    await expectEventually(storedNames).toEqual(['Left', 'Right (other version)']);
    expect([one.open().name, two.open().name]).toEqual(['Left', 'Right (other version)']);
    expect(two.useNotices.getState().notice?.message).toContain('both versions are kept');
    two.undo();
    await expectEventually(storedNames).toEqual(['Ada', 'Left']);
  });

  test('make no copy when both made the same change', async () => {
    const [one, two] = [await tabWith('Ada'), await openTab()];
    for (const tab of [one, two]) tab.rename('Same');
    await Promise.all([one.saved(), two.saved()]);
    expect(await storedNames()).toEqual(['Same']);
  });

  test('keep both versions of a pack', async () => {
    const [one, two] = [await openTab(), await openTab({ isDeaf: true })];
    await one.savePack(PACK);
    await two.savePack({ ...PACK, name: 'Theirs' });
    await expectEventually(() => storedNames('packs')).toEqual(['Ours', 'Theirs (other version)']);
  });

  test('do not delete what the other has changed since', async () => {
    const [one, two] = [await tabWith('Ada'), await openTab({ isDeaf: true })];
    one.rename('Ada II');
    await one.saved();
    two.unshelve('characters', one.open().id);
    await two.saved();
    expect([await storedNames(), two.names()]).toEqual([['Ada II'], ['Ada II']]);
  });

  test('say so when the open character is put in the bin by the other', async () => {
    const [one, two] = [await tabWith('Ada'), await openTab()];
    one.binCharacter(one.open());
    await expectEventually(() => two.useNotices.getState().notice?.message).toBe('Ada was deleted in another tab.');
    expect([two.open().name, two.names()]).toEqual(['', []]);
  });

  test('keep both edits when both closed before storing them', async () => {
    const [one, two] = [await tabWith('Ada'), await openTab()];
    const full = fillStorage();
    one.rename('Left');
    two.rename('Right');
    await expectEventually(() => [one.failure(), two.failure()]).toEqual(['full', 'full']);
    for (const tab of [one, two]) tab.fire('pagehide');
    full.mockRestore();
    await openTab();
    await expectEventually(storedNames).toEqual(['Left', 'Right (other version)']);
  });
});

describe('when storage fails', () => {
  test('a full store keeps the last good save, holds the tab open, and takes the edit once there is room', async () => {
    const tab = await tabWith('Good');
    expect(tab.fire('beforeunload')).toBe(true);
    const full = fillStorage();
    tab.rename('Later');
    await expectEventually(tab.failure).toBe('full');
    expect([await storedNames(), tab.open().name, tab.fire('beforeunload')]).toEqual([['Good'], 'Later', false]);
    full.mockRestore();
    await tab.retryStorage();
    expect([await storedNames(), tab.failure()]).toEqual([['Later'], undefined]);
  });

  test('a blocked store leaves the roster working in memory', async () => {
    vi.stubGlobal('indexedDB', undefined);
    vi.stubGlobal('localStorage', undefined);
    const tab = await openTab();
    tab.rename('Ada');
    tab.startNewCharacter();
    tab.rename('Bo');
    await tab.savePack(PACK);
    expect([tab.failure(), tab.names(), tab.usePacks.getState().packs]).toEqual(['blocked', ['Ada', 'Bo'], [PACK]]);
  });

  test('a database that a newer release has upgraded is left alone', async () => {
    const tab = await tabWith('Ada');
    await openDB('haversack', 2);
    expect(tab.failure()).toBe('newer');
    tab.rename('Ada II');
    await tab.retryStorage();
    expect([tab.failure(), await storedNames()]).toEqual(['newer', ['Ada']]);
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
    await (await database()).put('characters', raw, record.value.id);
    const tab = await openTab();
    expect(tab.names()).toEqual(['Ada']);
    expect([...tab.useShelves.getState().unreadable.values()]).toMatchObject([
      { raw, reason: expect.stringMatching(reason) },
    ]);
    tab.showCharacter(record.value);
    await tab.saved();
    expect(await (await database()).get('characters', record.value.id)).toEqual(raw);
    expect(tab.names()).toEqual(['Ada', 'Łucja Żelazna (other version)']);
  });
});
