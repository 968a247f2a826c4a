// @vitest-environment jsdom
import { within } from '@testing-library/react';
import { expect, test } from 'vitest';
import { after, hero, item } from '../../support/engine';
import { newBrowser, tabOn } from '../../support/tabs';
import { showSheet, showSheetIn } from './show';

const fighter = (fields = {}) => hero('fighter', 1, [16, 14, 14], fields);

test('typed dice are rolled, and a slip is named', async () => {
  const { user, loadDice, type, total, control } = await showSheet(fighter());
  await type('Dice to roll', '2d6 + fire');
  await user.keyboard('{Enter}');
  expect(control('Free dice', 'group')).toHaveTextContent('"+fire" is neither dice nor a number');
  loadDice(5, 6, 2);
  await type('Dice to roll', '2D6 − 1d4 + 3');
  await user.keyboard('{Enter}');
  expect(total()).toBe('12');
});

test('with real dice a potion waits for its faces, and takes none that the die lacks', async () => {
  const hurt = after(fighter({ carried: [item('potion-of-healing')] }), { type: 'damage', amount: 10 });
  const { user, press, control, tray, total, play } = await showSheet(hurt);
  await user.click(control('Real dice', 'switch'));
  await press('Drink Potion of Healing');
  await user.keyboard('3');
  await user.keyboard('7');
  expect([total('figure'), play().damage, within(tray()).getByRole('alert').textContent]).toEqual(['?', 10, '1 to 4']);
  await user.keyboard('{Backspace}4');
  expect([total('figure'), play().damage]).toEqual(['9', 1]);
});

test('the log has each roll once, the changes and what was undone, and outlives a reload', async () => {
  const browser = newBrowser();
  const first = await tabOn(after(fighter(), { type: 'addEffect', power: 'haste' }), browser);
  const { loadDice, press, undo, unmount } = showSheetIn(first);
  loadDice(12, 15);
  await press('Roll Athletics, +3');
  await press('Advantage');
  await press('End turn');
  await undo();
  unmount();
  await first.saved();
  first.close();
  const { part } = showSheetIn(await browser.openTab());
  expect(
    within(part('Log'))
      .getAllByRole('listitem')
      .map((line) => line.textContent.trim()),
  ).toEqual(['Undone: Ended the turn.', 'Ended the turn.', 'Athletics 18, Advantage: 1d20+3 (12 dropped, 15).18']);
});

test('a tool that is carried has a check', async () => {
  const { loadDice, press, total } = await showSheet(fighter({ carried: [item('thieves-tools')] }));
  loadDice(10);
  await press(/^Roll Thieves. Tools, \+2/);
  expect(total()).toBe('12');
});

test('with real dice a reaction that lessens a hit waits for its face', async () => {
  // Deflect Attacks takes off 1d10 + the Dexterity modifier + the Monk level.
  const { user, press, pick, control, tray, play } = await showSheet(hero('monk', 3, [10, 14]));
  await user.click(control('Real dice', 'switch'));
  await press('Damage');
  await user.type(within(tray()).getByLabelText('Amount of hit points'), '12');
  await press(/^Type of damage/);
  await pick('Slashing');
  await press(/^Deflect Attacks/, tray());
  await press('Damage', tray());
  expect([within(tray()).getByRole('alert').textContent, play().damage]).toEqual([
    'Type the face of each die first.',
    undefined,
  ]);
  await user.type(within(tray()).getByLabelText(/the face of a d10/), '4');
  await press('Take 3');
  expect(play().damage).toBe(3);
});
