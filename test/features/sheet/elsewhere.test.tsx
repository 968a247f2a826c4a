// @vitest-environment jsdom
import { act } from '@testing-library/react';
import { expect, test } from 'vitest';
import type { Character, Move } from '@/engine';
import { after, census, hero, item } from '../../support/engine';
import { newBrowser, tabOn } from '../../support/tabs';
import { showSheetIn } from './show';

const paladin = hero('paladin', 5, [18, 10, 14, 8, 12, 14], { held: [item('longsword'), item('shield')] });
const SMITE = /^Divine Smite level/;

/** A sheet, and a way to make moves on the same character from another tab. */
async function inTwoTabs(character: Character) {
  const browser = newBrowser();
  const here = await tabOn(character, browser);
  const there = await browser.openTab();
  const sheet = showSheetIn(here);
  const elsewhere = (...moves: Move[]) =>
    act(async () => {
      await here.saved();
      await there.catchUp();
      there.switchTo(character.id);
      for (const move of moves) expect(there.dispatch(move).ok).toBe(true);
      await there.saved();
      await here.catchUp();
    });
  async function reloaded() {
    sheet.unmount();
    here.close();
    return showSheetIn(await browser.openTab());
  }
  return { ...sheet, elsewhere, reloaded };
}

test('a roll stays in the tray through a change from elsewhere, and can be changed without losing that', async () => {
  const { loadDice, press, total, play, elsewhere, undo } = await inTwoTabs(paladin);
  loadDice(15, 4, 8, 8);
  await press('Attack with Longsword, +7');
  await press(SMITE);
  await elsewhere({ type: 'damage', amount: 5 });
  expect(total('damage')).toBe('24');
  await press(SMITE);
  expect([total('damage'), play().spent, play().damage]).toEqual(['8', undefined, 5]);
  await press(SMITE);
  await undo();
  expect([play().spent, play().damage]).toEqual([undefined, 5]);
});

test('a slot that a rest elsewhere gave back is neither spent again nor given twice', async () => {
  const { loadDice, press, tray, total, play, elsewhere } = await inTwoTabs(paladin);
  loadDice(15, 4, 8, 8);
  await press('Attack with Longsword, +7');
  await press(SMITE);
  await elsewhere({ type: 'rest', length: 'long' });
  await press('Advantage');
  expect(tray()).toHaveTextContent('changed elsewhere since, so it stands as it is');
  expect([total('damage'), play().spent]).toEqual(['24', undefined]);
});

test('healing is not worked out afresh over damage from elsewhere', async () => {
  const hurt = after(hero('fighter', 5, [10, 10, 14]), { type: 'damage', amount: 3 });
  const { loadDice, press, user, control, play, elsewhere } = await inTwoTabs(hurt);
  loadDice(10);
  await press('Use Second Wind');
  await elsewhere({ type: 'damage', amount: 9 });
  await user.click(control('Real dice', 'switch'));
  expect([play().damage, Object.values(play().spent!)]).toEqual([9, [1]]);
});

test('a slot that was spent elsewhere while the tray asked is refused', async () => {
  const wizard = hero('wizard', 5, [10, 10, 10, 16], { powers: [{ power: 'burning-hands' }] });
  const { press, play, tray, elsewhere } = await inTwoTabs(wizard);
  const cast: Move = { type: 'cast', power: 'burning-hands', level: 3 };
  await press('Cast Burning Hands');
  await elsewhere(cast, cast);
  await press(/^Level 3 slot/);
  expect(tray()).toHaveTextContent(/no .*slot|slot.*spent|none left/i);
  await press(/^Level 2 slot/);
  expect(play().spent).toEqual({ 'slots.level2': 1, 'slots.level3': 2 });
});

test('after a reload in mid-act, what was rolled is paid once and is in the log', async () => {
  const { loadDice, press, reloaded } = await inTwoTabs(paladin);
  loadDice(15, 4, 8, 8);
  await press('Attack with Longsword, +7');
  await press(SMITE);
  const { play, part } = await reloaded();
  expect(play().spent).toEqual({ 'slots.level1': 1 });
  expect(part('Log')).toHaveTextContent(/^Log.*Longsword.*Damage 24/);
});

test('a potion that still waited for its dice is there after a reload', async () => {
  const hurt = after(hero('fighter', 5, [], { carried: [item('potion-of-healing')] }), { type: 'damage', amount: 9 });
  const { press, user, control, reloaded } = await inTwoTabs(hurt);
  await user.click(control('Real dice', 'switch'));
  await press('Drink Potion of Healing');
  await user.keyboard('3');
  const { character, play } = await reloaded();
  expect([census(character()), play().damage]).toEqual([{ 'potion-of-healing': 1 }, 9]);
});
