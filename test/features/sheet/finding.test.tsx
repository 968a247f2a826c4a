// @vitest-environment jsdom
import { within } from '@testing-library/react';
import { expect, test } from 'vitest';
import { find } from '@/features/sheet/find/findings';
import { bag, hero, homebrew, item, sheetOf } from '../../support/engine';
import { adept } from '../../support/features';
import { showSheet } from './show';

const fighter = adept('fighter', 5, {
  weapons: ['maul'],
  choices: { 'class:fighter/weapon-mastery/masteries': ['maul-mastery'] },
  carried: [bag('backpack', item('rope', { note: 'borrowed from Osk' }))],
  notes: 'The password is marigold.',
});

test.each([
  ['stealth', 'Stealth', true],
  ['second wind', 'Second Wind', true],
  ['rope', 'Rope', true],
  ['osk', 'Rope', true],
  ['marigold', 'Your notes', true],
  ['ac', 'Armor Class', true],
  ['common', 'Common', true],
  ['dc', 'Difficulty Class', false],
  ['prone', 'Prone', false],
  ['finesse', 'Finesse', false],
  ['fireblal', 'Fireball', false],
  ['sneak attack', 'Sneak Attack', false],
  ['riding horse', 'Riding Horse', false],
  ['bag of holding', 'Bag of Holding', false],
])('“%s” finds %s first', (search, name, isYours) => {
  const [first] = find(sheetOf(fighter), search);
  expect([first?.name, first?.isYours ?? false]).toEqual([name, isYours]);
});

test('what the character has is not found again in the rules, and says where it is', () => {
  const ropes = find(sheetOf(fighter), 'rope').filter(({ name }) => name === 'Rope');
  expect(ropes).toMatchObject([{ sort: expect.stringContaining('In Backpack') }]);
});

test('homebrew is found too', () => {
  const packs = homebrew({ terms: [{ id: 'flanking', name: 'Flanking', summary: 'Gain Advantage.' }] });
  expect(find(sheetOf(hero('rogue', 1, [], { packs })), 'flank')[0]?.name).toBe('Flanking');
});

async function searching(search: string) {
  const sheet = await showSheet(fighter);
  await sheet.user.keyboard('/');
  const dialog = await sheet.opened('Find anything');
  await sheet.user.paste(search);
  return { ...sheet, found: within(dialog) };
}

test('a result is used from the search, which gives way to the tray', async () => {
  const { found, user, dialog, tray, play } = await searching('second wind');
  await user.click(await found.findByLabelText('Use Second Wind'));
  expect(dialog()).toBeNull();
  expect(tray().textContent).toContain('Second Wind');
  expect(Object.values(play().spent ?? {})).toEqual([1]);
});

test('a term in a result opens to its meaning, and that to the terms in it', async () => {
  const { found, user, opened } = await searching('hold person');
  await user.click((await found.findAllByLabelText('Paralyzed (meaning)'))[0]);
  await user.click(within(await opened('Paralyzed')).getByText('Incapacitated'));
  expect((await opened('Incapacitated')).textContent).toContain('your Concentration ends');
});

test('a search that finds nothing says so', async () => {
  const { found } = await searching('zzxqj');
  expect(await found.findByText(/^Nothing on this character or in the rules matches “zzxqj”/)).toBeTruthy();
});

test("a mastery's note in the tray has its DC and opens its terms, and paper opens none", async () => {
  const { press, tray, paper, loadDice, user, opened } = await showSheet(fighter);
  loadDice(10, 3, 3);
  await press(/^Attack with Maul/);
  expect(tray().textContent).toContain('Topple: Con save or Prone, DC 14.');
  expect(within(paper()).queryAllByText('Prone', { selector: 'button' })).toEqual([]);
  await user.click(within(tray()).getByText('Prone'));
  expect((await opened('Prone')).textContent).toContain('You are on the ground.');
});

test('a creature opens to its stat block', async () => {
  const { found } = await searching('dire wolf');
  expect(await found.findByText('Pack Tactics.', {}, { timeout: 20_000 })).toBeInTheDocument();
});

test.each([
  ['srd-5.2', 'Species'],
  ['srd-5.1', 'Race'],
])('in %s a dwarf is a %s', (ruleset, word) => {
  const sheet = sheetOf(hero('fighter', 1, [], { ruleset }));
  expect(find(sheet, 'dwarf').find(({ name }) => name === 'Dwarf')?.sort).toBe(word);
  expect(sheet.choices.find(({ key }) => key === 'species')?.choice.name).toBe(word.toLowerCase());
});
