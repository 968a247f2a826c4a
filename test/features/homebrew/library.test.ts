import { describe, expect, test } from 'vitest';
import type { Character, PackFile } from '@/engine';
import { adopt, reorder, turnOff, turnOn } from '@/features/homebrew/actions';
import { deleteEntry, removePack } from '@/features/homebrew/deleting';
import { everyone } from '@/features/homebrew/everyone';
import { standingOf } from '@/ui/packs/packs';
import { inLibrary, reachText, revise } from '@/features/homebrew/revising';
import { codes, hero, item, reopened, value, values } from '../../support/engine';
import { newBrowser } from '../../support/tabs';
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
  const browser = newBrowser();
  const tab = await browser.openTab();
  tab.keep(pack);
  for (const character of characters.toReversed()) tab.showCharacter(character);
  await tab.saved();
  return { ...tab, browser, who: (name: string) => everyone(tab.app).find((one) => one.name === name)! };
}

describe('editing an entry', () => {
  test('updates everyone who has that copy of the pack, open or not, and it lasts', async () => {
    const pack = packOf({ items: [RING] });
    const tab = await table(pack, ringed('Ana', pack), ringed('Bo', pack), named('Cy', undefined));
    const reach = revise(tab.app, { ...pack, items: [ringOf(4)] }, 'Saved.');
    expect(reachText(reach)).toBe('Updated Ana and Bo.');
    await tab.saved();
    const characters = (await tab.browser.openTab()).roster();
    expect(Object.fromEntries(characters.map((one) => [one.name, value(one, 'strength')]))).toEqual({
      Ana: 14,
      Bo: 14,
      Cy: 10,
    });
    expect(inLibrary(tab.app, 'ours')?.revision).toBe(2);
  });

  test('leaves a character with a different copy alone, and says so', async () => {
    const [pack, theirs] = [packOf({ items: [RING] }), packOf({ items: [ringOf(6)], revision: 7 })];
    const tab = await table(pack, ringed('Ana', pack), ringed('Guest', theirs));
    const reach = revise(tab.app, { ...pack, items: [ringOf(4)] }, 'Saved.');
    expect(reachText(reach)).toBe('Updated Ana. A different copy stays with Guest.');
    expect(value(tab.who('Guest'), 'strength')).toBe(16);
    expect(inLibrary(tab.app, 'ours')?.revision).toBe(8);
  });
});

test('a newer copy that arrives changes nobody until it is taken up, and an update can be undone', async () => {
  const [pack, newer] = [packOf({ items: [RING] }), packOf({ items: [ringOf(6)], revision: 2 })];
  const tab = await table(pack, ringed('Ana', pack), ringed('Guest', newer));
  expect(standingOf(tab.who('Guest').packs![0]!, inLibrary(tab.app, 'ours')!)).toBe('newer');
  expect(standingOf({ ...newer, revision: 1 }, pack)).toBe('different');
  adopt(tab.app, newer, tab.who('Guest'));
  expect(standingOf(tab.who('Ana').packs![0]!, inLibrary(tab.app, 'ours')!)).toBe('older');
  expect(value(tab.who('Ana'), 'strength')).toBe(12);
  turnOn(tab.app, newer, [tab.who('Ana')]);
  expect(value(tab.who('Ana'), 'strength')).toBe(16);
  tab.notice().action!.run();
  expect(value(tab.who('Ana'), 'strength')).toBe(12);
});

describe('deleting', () => {
  test('an entry names its users, who keep it, and can be taken back', async () => {
    const pack = packOf({ items: [RING] });
    const tab = await table(pack, ringed('Ana', pack), named('Bo', [pack]));
    deleteEntry(tab.app, 'ours', 'items', RING, 'Ox Ring');
    expect(tab.notice()).toMatchObject({ message: 'Deleted Ox Ring.', detail: 'Ana uses it, and keeps a copy.' });
    expect(value(reopened(tab.who('Ana')), 'strength')).toBe(12);
    expect(tab.rulebookOf(tab.who('Bo')).items.has('ox-ring')).toBe(false);
    tab.notice().action!.run();
    expect(inLibrary(tab.app, 'ours')?.items).toEqual([RING]);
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
      deleteEntry(tab.app, 'ours', list as 'items', entry, list);
      const ana = tab.who('Ana');
      expect(tab.notice().detail, list).toMatch(/^Ana uses it, and keeps a copy\./);
      expect(values(ana, 'sanity', 'constitution', 'initiative', 'darkvision', 'speed')).toEqual([13, 20, 2, 60, 35]);
      expect(codes(ana), list).toEqual(before);
    }
  });

  test('a rule can stop it for everyone', async () => {
    const pack = packOf({ rules: [QUICK] });
    const tab = await table(pack, named('Ana', [pack]));
    deleteEntry(tab.app, 'ours', 'rules', QUICK, 'Quick', true);
    expect(tab.notice().detail).toBe('It stops for Ana.');
    expect(value(tab.who('Ana'), 'speed')).toBe(30);
  });

  test('a pack names its users and changes none', async () => {
    const pack = packOf({ items: [RING] });
    const tab = await table(pack, ringed('Ana', pack), ringed('Bo', pack));
    const before = everyone(tab.app);
    removePack(tab.app, pack);
    expect(tab.notice().detail).toBe('Ana and Bo use it, and keep a copy.');
    expect(inLibrary(tab.app, 'ours')).toBeUndefined();
    expect(everyone(tab.app)).toEqual(before);
  });
});

test('a pack that is turned off leaves its things in place, and they work when it is on again', async () => {
  const pack = packOf({ items: [RING] });
  const tab = await table(pack, ringed('Ana', pack), ringed('Bo', pack));
  turnOff(tab.app, pack, everyone(tab.app));
  expect(tab.notice().detail).toBe('What it gave Ana and Bo is kept, but does nothing until the pack is on again.');
  expect(everyone(tab.app).map((one) => value(one, 'strength'))).toEqual([10, 10]);
  turnOn(tab.app, pack, everyone(tab.app));
  expect(everyone(tab.app).map((one) => value(one, 'strength'))).toEqual([12, 12]);
});

test('of two packs that clash the later wins, and the order can change', async () => {
  const [first, second] = [packOf({ items: [RING] }), packOf({ id: 'theirs', name: 'Theirs', items: [ringOf(5)] })];
  const tab = await table(first, named('Ana', [first, second], { worn: [item('ox-ring')] }));
  expect(value(tab.who('Ana'), 'strength')).toBe(15);
  reorder(tab.app, tab.who('Ana'), 0, 1);
  expect(value(tab.who('Ana'), 'strength')).toBe(12);
});
