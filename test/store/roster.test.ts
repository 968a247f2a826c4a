import { expect, test } from 'vitest';
import { openTab, storedNames } from './tabs';

async function adaThenBo() {
  const tab = await openTab();
  tab.rename('Ada');
  const ada = tab.open();
  tab.startNewCharacter();
  tab.rename('Bo');
  return { tab, ada, bo: tab.open() };
}

test('each character keeps their own undo history while another is open', async () => {
  const { tab, ada, bo } = await adaThenBo();
  tab.rename('Bo II');
  tab.switchTo(ada.id);
  tab.undo();
  tab.switchTo(bo.id);
  tab.undo();
  await tab.saved();
  expect(await storedNames()).toEqual(['', 'Bo']);
});

test('a change to a character who is not open is stored, and can be undone when they are', async () => {
  const { tab, ada } = await adaThenBo();
  await tab.changeCharacter(ada.id, (character) => ({ ...character, name: 'Ada II' }), 'Renamed.');
  expect([await storedNames(), tab.open().name]).toEqual([['Ada II', 'Bo'], 'Bo']);
  tab.switchTo(ada.id);
  tab.undo();
  expect(tab.open().name).toBe('Ada');
});

test('the histories left longest ago make room for later ones', async () => {
  const { tab, ada, bo } = await adaThenBo();
  const ids = [];
  for (let count = 0; count < 5; count++) {
    tab.startNewCharacter();
    ids.push(tab.open().id);
    for (let step = 0; step < 250; step++) tab.advance({ ...tab.open(), name: `Step ${step}` }, 'Renamed.');
  }
  tab.switchTo(bo.id);
  const stepsOf = (id: string) => (tab.switchTo(id), tab.useOpenCharacter.getState().past.length);
  expect([stepsOf(ada.id), stepsOf(ids[0]!)]).toEqual([0, 200]);
  await tab.saved();
});

test('after a reload, undated characters are in order of name, and equal packs are one list', async () => {
  const tab = await openTab();
  const pack = { format: 'haversack-pack', version: 1, id: 'table', name: 'Table' };
  for (const [id, name] of Object.entries({ a: 'Cy', b: 'Ada', c: 'Bo' }))
    tab.shelve('characters', { ...tab.open(), id, name, packs: [pack] });
  await tab.saved();
  const { characters } = (await openTab()).useRoster.getState();
  expect(characters.map(({ name }) => name)).toEqual(['Ada', 'Bo', 'Cy']);
  expect(new Set(characters.map(({ packs }) => packs))).toEqual(new Set([[pack]]));
});

test('the bin outlasts a reload, and gives its character back unchanged', async () => {
  const { tab, bo } = await adaThenBo();
  tab.binCharacter(bo);
  await tab.saved();
  const later = await openTab();
  expect([later.names(), later.open().name]).toEqual([['Ada'], '']);
  later.restoreCharacter(bo.id);
  later.switchTo(bo.id);
  expect(later.open()).toEqual(bo);
  await later.saved();
});

test('a level gained or many changes bring a reminder, which an export clears', async () => {
  const tab = await openTab();
  const reason = () => tab.useReminder.getState().reason;
  tab.dispatch({ type: 'setClass', class: 'fighter' });
  expect(reason()).toBeUndefined();
  tab.dispatch({ type: 'levelUp', class: 'fighter' });
  expect(reason()).toBe('has gained a level');
  tab.markExported([tab.open()]);
  for (let count = 1; count < 50; count++) tab.rename(`Name ${count}`);
  expect(reason()).toBeUndefined();
  tab.rename('The fiftieth');
  expect(reason()).toBe('has changed a lot');
  await tab.saved();
});
