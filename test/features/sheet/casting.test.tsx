// @vitest-environment jsdom
import { expect, test } from 'vitest';
import { after, attuned, census, hero, item } from '../../support/engine';
import { showSheet } from './show';

const knowing = (id: string, ids: string[], fields = {}) =>
  hero(id, 5, [10, 10, 10, 16, 16, 16], { powers: ids.map((power) => ({ power })), ...fields });
const wizard = (...ids: string[]) => knowing('wizard', ids);

test('a higher slot is spent, grows the dice and shows the DC, and an empty level is not offered', async () => {
  const { press, play, control, total, tray } = await showSheet(wizard('burning-hands'));
  for (const left of [2, 1]) {
    await press('Cast Burning Hands');
    expect(play().spent?.['slots.level3'] ?? 0).toBe(2 - left);
    await press(`Level 3 slot 5d6 · ${left} left`);
  }
  expect([total('damage'), play().spent]).toEqual(['5', { 'slots.level3': 2 }]);
  expect(tray()).toHaveTextContent('Dex save DC 14');
  await press('Cast Burning Hands');
  expect(control(/^Level 3 slot/)).toBeDisabled();
});

test('a cantrip is one press, with its attack and damage', async () => {
  const { loadDice, press, total } = await showSheet(wizard('fire-bolt'));
  loadDice(12, 9, 3);
  await press('Cast Fire Bolt, +6');
  expect([total('hit'), total('damage')]).toEqual(['18', '12']);
});

test('darts are one total, and rays are rolled one by one for one slot', async () => {
  const { loadDice, press, total, tray, play } = await showSheet(wizard('magic-missile', 'scorching-ray'));
  await press('Cast Magic Missile');
  loadDice(1, 2, 3, 4);
  await press(/^Level 2 slot/);
  expect(total('damage')).toBe('14');
  await press('Cast Scorching Ray');
  await press(/^Level 2 slot/);
  await press('Attack again');
  await press('Attack again');
  expect([tray().textContent, play().spent]).toEqual([expect.stringContaining('Attack 3 of 3'), { 'slots.level2': 2 }]);
});

test('a ritual takes no slot, and warns of the concentration that it ends', async () => {
  const holding = after(wizard('web', 'detect-magic'), { type: 'concentrate', power: 'web' });
  const { press, play, tray } = await showSheet(holding);
  await press('Cast Detect Magic');
  expect([tray().textContent, play().concentration]).toEqual([
    expect.stringContaining('This ends your concentration on Web.'),
    'web',
  ]);
  await press(/^As a ritual/);
  expect([play().spent, play().concentration]).toEqual([undefined, 'detect-magic']);
});

test('a wand takes a charge more for each level more', async () => {
  const { press, total, play } = await showSheet(hero('wizard', 5, [], { held: [attuned('wand-of-fireballs')] }));
  await press('Cast Fireball');
  await press(/level 4/);
  expect([total('damage'), Object.values(play().spent!)]).toEqual(['9', [2]]);
});

test('healing falls on the caster only if they say so', async () => {
  const { loadDice, press, play } = await showSheet(
    after(knowing('bard', ['cure-wounds']), { type: 'damage', amount: 20 }),
  );
  await press('Cast Cure Wounds');
  loadDice(4, 5);
  await press(/^Level 1 slot/);
  expect(play().damage).toBe(20);
  await press('On me');
  expect(play()).toMatchObject({ damage: 8, spent: { 'slots.level1': 1 } });
});

test('a costly component is named before the slot is spent', async () => {
  const { press, tray } = await showSheet(knowing('cleric', ['revivify', 'chromatic-orb']));
  await press('Spells');
  await press('Cast Chromatic Orb');
  expect(tray()).toHaveTextContent(/diamond worth 50 gp/i);
});

test('a potion is rolled, heals, and is one fewer', async () => {
  const carried = [item('potion-of-healing', { quantity: 2 })];
  const hurt = after(hero('fighter', 5, [], { carried }), { type: 'damage', amount: 20 });
  const { loadDice, press, total, play, character } = await showSheet(hurt);
  loadDice(3, 4);
  await press('Drink Potion of Healing ×2');
  expect([total('figure'), play().damage, census(character())['potion-of-healing']]).toEqual(['9', 11, 1]);
});

test('Lay On Hands offers as much as is of use, and says how much is left when asked for more', async () => {
  const { press, type, play, control, tray } = await showSheet(
    after(hero('paladin', 2), { type: 'damage', amount: 7 }),
  );
  await press('Use Lay On Hands');
  expect(control(/up to 10/, 'textbox')).toHaveValue('7');
  await press('Use it');
  expect([play().damage, Object.values(play().spent!)]).toEqual([undefined, [7]]);
  await press('Use Lay On Hands');
  await type('Hit points, up to 10', '5');
  await press('Use it');
  expect(tray()).toHaveTextContent('only 3 left');
});

test('Metamagic is paid for along with the spell, and a slot melts into points', async () => {
  const sorcerer = after(hero('sorcerer', 5), { type: 'quickBuild' });
  const { press, play, tray } = await showSheet(sorcerer);
  await press(/^Cast Fire Bolt/);
  await press(/^Quickened Spell/);
  expect(tray()).toHaveTextContent('Sorcery Points: 3 left.');
  await press('Free');
  await press('Use Melt a spell slot');
  await press(/^Level 2 slot/);
  expect(play().spent).toEqual({ 'slots.level2': 1 });
});

test('a scroll is given its spell on the sheet, casts it, and is used up', async () => {
  const start = hero('wizard', 5, [], { carried: [item('spell-scroll-level-3')] });
  const { press, opened, total, character, play } = await showSheet(start);
  await press('Gear');
  await press(/: choose$/);
  await opened(/Spell Scroll/);
  await press(/^Fireball/);
  await press('Done');
  await press('Actions');
  await press('Cast Fireball');
  expect([total('damage'), census(character()), play().spent]).toEqual(['8', {}, undefined]);
});

test.each([
  [true, 'on Haste. Its aftereffect would end Fly at once too.', undefined],
  [false, /on Haste\.(?! Its)/, 'fly'],
])('with Haste on oneself (%s), the warning says whether the next spell lasts', async (onSelf, warning, held) => {
  const hasted = after(wizard('haste', 'fly'), { type: 'cast', power: 'haste', onSelf });
  const { press, play, tray } = await showSheet(hasted);
  await press('Cast Fly');
  expect(tray()).toHaveTextContent(warning);
  await press(/^Level 3 slot/);
  expect(play().concentration).toBe(held);
});

test('a second Guiding Bolt takes a second slot, while the first still lingers', async () => {
  const { press, play, user } = await showSheet(hero('cleric', 1, [], { powers: [{ power: 'guiding-bolt' }] }));
  await press('Cast Guiding Bolt');
  await user.keyboard('{Escape}');
  await press('End turn');
  await press('Cast Guiding Bolt');
  expect(Object.values(play().spent)).toEqual([2]);
});
