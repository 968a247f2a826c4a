import { describe, expect, test, vi } from 'vitest';
import type { Character, PackFile } from '@/engine';
import { openTab } from '../../store/tabs';
import { codes, hero, item, reopened, value, values } from '../../support/engine';
import { adds, INVINCIBLE, LION, packOf, SANITY, TABARD } from './workshop';

const RING = { id: 'ox-ring', name: 'Ox Ring', clothingType: 'ring', effects: adds('strength', 2) };
const ringOf = (bonus: number) => ({ ...RING, effects: adds('strength', bonus) });
const QUICK = { id: 'quick', name: 'Quick', effects: adds('speed', 5) };

const named = (name: string, packs: PackFile[] | undefined, fields = {}): Character => ({
  ...hero('fighter', 1, [], { name, packs, ...fields }),
  id: name,
});
const ringed = (name: string, pack: PackFile) => named(name, [pack], { worn: [item('ox-ring')] });

/** A browser with this pack in its library and these characters in its roster. The first is open. */
async function table(pack: PackFile, ...characters: Character[]) {
  const tab = await openTab();
  const workshop = {
    ...(await import('@/features/homebrew/actions')),
    ...(await import('@/features/homebrew/deleting')),
    ...(await import('@/features/homebrew/everyone')),
    ...(await import('@/features/homebrew/packs')),
  };
  await tab.savePack(pack);
  for (const character of characters.toReversed()) tab.showCharacter(character);
  await tab.saved();
  return {
    ...tab,
    ...workshop,
    who: (name: string) => workshop.everyone().find((one) => one.name === name)!,
    notice: () => tab.useNotices.getState().notice!,
    /** Does something, and waits until it is stored. */
    async act<T>(action: () => T) {
      const result = action();
      await tab.loadPacks();
      await vi.waitFor(tab.saved);
      return result;
    },
  };
}

describe('editing an entry', () => {
  test('updates everyone who has that copy of the pack, open or not, and it lasts', async () => {
    const pack = packOf({ items: [RING] });
    const tab = await table(pack, ringed('Ana', pack), ringed('Bo', pack), named('Cy', undefined));
    const reach = await tab.act(() => tab.revise({ ...pack, items: [ringOf(4)] }, 'Saved.'));
    expect(tab.reachText(reach)).toBe('Updated Ana and Bo.');
    const { characters } = (await openTab()).useRoster.getState();
    expect(Object.fromEntries(characters.map((one) => [one.name, value(one, 'strength')]))).toEqual({
      Ana: 14,
      Bo: 14,
      Cy: 10,
    });
    expect(tab.shelved('ours')?.revision).toBe(2);
  });

  test('leaves a character with a different copy alone, and says so', async () => {
    const [pack, theirs] = [packOf({ items: [RING] }), packOf({ items: [ringOf(6)], revision: 7 })];
    const tab = await table(pack, ringed('Ana', pack), ringed('Guest', theirs));
    const reach = await tab.act(() => tab.revise({ ...pack, items: [ringOf(4)] }, 'Saved.'));
    expect(tab.reachText(reach)).toBe('Updated Ana. A different copy stays with Guest.');
    expect(value(tab.who('Guest'), 'strength')).toBe(16);
    expect(reach.pack.revision).toBe(8);
  });
});

test('a newer copy that arrives changes nobody until it is taken up, and an update can be undone', async () => {
  const [pack, newer] = [packOf({ items: [RING] }), packOf({ items: [ringOf(6)], revision: 2 })];
  const tab = await table(pack, ringed('Ana', pack), ringed('Guest', newer));
  expect(tab.standingOf(tab.who('Guest').packs![0]!, tab.shelved('ours')!)).toBe('newer');
  expect(tab.standingOf({ ...newer, revision: 1 }, pack)).toBe('different');
  await tab.act(() => tab.adopt(newer, tab.who('Guest')));
  expect(tab.standingOf(tab.who('Ana').packs![0]!, tab.shelved('ours')!)).toBe('older');
  expect(value(tab.who('Ana'), 'strength')).toBe(12);
  await tab.act(() => tab.turnOn(newer, [tab.who('Ana')]));
  expect(value(tab.who('Ana'), 'strength')).toBe(16);
  await tab.act(tab.notice().action!.run);
  expect(value(tab.who('Ana'), 'strength')).toBe(12);
});

describe('deleting', () => {
  test('an entry names its users, who keep it, and can be taken back', async () => {
    const pack = packOf({ items: [RING] });
    const tab = await table(pack, ringed('Ana', pack), named('Bo', [pack]));
    await tab.act(() => tab.deleteEntry(pack, 'items', RING, 'Ox Ring'));
    expect(tab.notice()).toMatchObject({ message: 'Deleted Ox Ring.', detail: 'Ana uses it, and keeps a copy.' });
    expect(value(reopened(tab.who('Ana')), 'strength')).toBe(12);
    expect(tab.rulebookOf(tab.who('Bo')).items.has('ox-ring')).toBe(false);
    await tab.act(tab.notice().action!.run);
    expect(tab.shelved('ours')?.items).toEqual([RING]);
    expect(tab.who('Ana').packs?.map(({ id }) => id)).toEqual(['ours']);
  });

  test('every entry of a pack, one by one, changes no number of a character who uses them all', async () => {
    const lists = {
      stats: [SANITY],
      clothingTypes: [TABARD],
      items: [{ ...LION, effects: adds('sanity', 3) }],
      words: [INVINCIBLE],
      feats: [{ id: 'wary', name: 'Wary', kind: 'origin', effects: adds('initiative', 2) }],
      species: [{ id: 'gnoll', name: 'Gnoll', effects: adds('darkvision', 60), grants: { feats: ['wary'] } }],
      rules: [QUICK],
    };
    const worn = ['plain-clothes', 'leather-armor', 'lion-tabard'].map((id) => item(id));
    const fields = { worn, species: 'gnoll', innate: { constitution: { word: 'invincible' } } };
    const tab = await table(packOf(lists), named('Ana', [packOf(lists)], fields));
    const before = codes(tab.who('Ana'));
    for (const [list, [entry]] of Object.entries(lists)) {
      await tab.act(() => tab.deleteEntry(tab.shelved('ours')!, list as 'items', entry, list));
      const ana = tab.who('Ana');
      expect(tab.notice().detail, list).toBe('Ana uses it, and keeps a copy.');
      expect(values(ana, 'sanity', 'constitution', 'initiative', 'darkvision', 'speed')).toEqual([13, 20, 2, 60, 35]);
      expect(codes(ana), list).toEqual(before);
    }
  });

  test('a rule can stop it for everyone', async () => {
    const pack = packOf({ rules: [QUICK] });
    const tab = await table(pack, named('Ana', [pack]));
    await tab.act(() => tab.deleteEntry(pack, 'rules', QUICK, 'Quick', true));
    expect(tab.notice().detail).toBe('It stops for Ana.');
    expect(value(tab.who('Ana'), 'speed')).toBe(30);
  });

  test('a pack names its users and changes none', async () => {
    const pack = packOf({ items: [RING] });
    const tab = await table(pack, ringed('Ana', pack), ringed('Bo', pack));
    const before = tab.everyone();
    await tab.act(() => tab.removePack(pack));
    expect(tab.notice().detail).toBe('Ana and Bo use it, and keep a copy.');
    expect(tab.shelved('ours')).toBeUndefined();
    expect(tab.everyone()).toEqual(before);
  });
});

test('a pack that is turned off leaves its things in place, and they work when it is on again', async () => {
  const pack = packOf({ items: [RING] });
  const tab = await table(pack, ringed('Ana', pack), ringed('Bo', pack));
  await tab.act(() => tab.turnOff(pack, tab.everyone()));
  expect(tab.notice().detail).toBe('What it gave Ana and Bo is kept, but does nothing until the pack is on again.');
  expect(tab.everyone().map((one) => value(one, 'strength'))).toEqual([10, 10]);
  await tab.act(() => tab.turnOn(pack, tab.everyone()));
  expect(tab.everyone().map((one) => value(one, 'strength'))).toEqual([12, 12]);
});

test('of two packs that clash the later wins, and the order can change', async () => {
  const [first, second] = [packOf({ items: [RING] }), packOf({ id: 'theirs', name: 'Theirs', items: [ringOf(5)] })];
  const tab = await table(first, named('Ana', [first, second], { worn: [item('ox-ring')] }));
  expect(value(tab.who('Ana'), 'strength')).toBe(15);
  await tab.act(() => tab.reorder(tab.who('Ana'), 0, 1));
  expect(value(tab.who('Ana'), 'strength')).toBe(12);
});
