import { expect, test } from 'vitest';
import { library } from '@/content/library';
import {
  castMove,
  itemWays,
  powersOf,
  readRoll,
  rollsAt,
  rollText,
  shotsAt,
  usualLevel,
  volleyText,
  waysToCast,
  type Character,
} from '@/engine';
import { after, attuned, hero, homebrew, open, sheetOf, value } from '../../support/engine';

const knowing = (...ids: string[]) => ({ powers: ids.map((power) => ({ power })) });
const lineOf = (character: Character, id: string) => powersOf(sheetOf(character)).find(({ entry }) => entry.id === id)!;
const ways = (character: Character, id: string) => waysToCast(lineOf(character, id), sheetOf(character));
const labels = (character: Character, id: string) => ways(character, id).map(({ label }) => label);
const cast = (character: Character, id: string, onSelf = true) =>
  after(character, castMove(lineOf(character, id), ways(character, id)[0]!, onSelf, sheetOf(character)));

test.each([
  ['fireball', 3, '8d6'],
  ['fireball', 5, '10d6'],
  ['cure-wounds', 3, '6d8+3'],
  ['disintegrate', 7, '13d6+40'],
  ['heal', 8, '90'],
  ['ice-storm', 6, '4d10 + 4d6'],
  ['flame-strike', 6, '6d6 + 6d6'],
  ['magic-missile', 1, '3 × 1d4+1'],
  ['magic-missile', 3, '5 × 1d4+1'],
  ['scorching-ray', 2, '3 × 2d6'],
  ['scorching-ray', 9, '10 × 2d6'],
  ['eldritch-blast', 0, '1d10'],
  ['ice-knife', 2, '1d10'],
])('%s at level %i rolls %s', (id, level, dice) => {
  const cleric = hero('cleric', 1, [10, 10, 10, 10, 16], knowing(id));
  const line = lineOf(cleric, id);
  expect(volleyText(rollsAt(line, level), shotsAt(line, level))).toBe(dice);
});

test.each([
  ['999d6', '1000d6'],
  ['999d8', '2d6 + 1000d8'],
])('a higher slot that adds %s rolls no more than 1,000 of a die', (upcast, dice) => {
  const fireball = library(open()).powers.get('fireball')!;
  const powers = [{ ...fireball, spell: { ...fireball.spell, dice: '2d6', upcast } }];
  const wizard = hero('wizard', 1, [], { ...knowing('fireball'), packs: homebrew({ powers }) });
  expect(rollsAt(lineOf(wizard, 'fireball'), 9).map(rollText).join(' + ')).toBe(dice);
});

test("a spell's extra dice are those that its text names", () => {
  const spells = [...library(open()).powers.values()].flatMap(({ spell }) => (spell?.upcast ? spell : []));
  expect(spells.length).toBeGreaterThan(50);
  for (const { upcast = '', scaling } of spells) {
    expect(readRoll(upcast)).toBeDefined();
    expect(scaling).toContain(`+${upcast} `);
  }
});

test('a spell takes a slot of its level or higher, and a cantrip takes none', () => {
  const wizard = hero('wizard', 5, [], knowing('web', 'light'));
  expect(labels(wizard, 'web')).toEqual(['Level 2 slot', 'Level 3 slot']);
  expect(labels(wizard, 'light')).toEqual([]);
});

test('a level 5 warlock casts a level 1 spell at level 3', () => {
  const warlock = hero('warlock', 5, [], knowing('hellish-rebuke'));
  expect(labels(warlock, 'hellish-rebuke')).toEqual(['Level 3 pact slot']);
  expect(usualLevel(lineOf(warlock, 'hellish-rebuke'), sheetOf(warlock))).toBe(3);
});

test("a wand's spell takes no slot", () => {
  expect(labels(hero('wizard', 5, [], { held: [attuned('wand-of-fireballs')] }), 'fireball')).toEqual([]);
});

test.each([
  ['wand-of-fireballs', 'fireball', [3, 4, 5]],
  ['wand-of-magic-missiles', 'magic-missile', [1, 2, 3]],
  ['staff-of-fire', 'fireball', [3]],
  ['staff-of-power', 'fireball', [5]],
  ['staff-of-the-magi', 'lightning-bolt', [7]],
])('%s casts %s at the levels %j', (id, spell, levels) => {
  const wizard = hero('wizard', 5, [], { held: [attuned(id)] });
  const [line, sheet] = [lineOf(wizard, spell), sheetOf(wizard)];
  expect(itemWays(line, sheet).map(({ level }) => level)).toEqual(levels);
  expect(usualLevel(line, sheet)).toBe(levels[0]);
});

test('Haste counts only when cast on oneself, and ends with the next spell that needs concentration', () => {
  const wizard = hero('wizard', 6, [], knowing('haste', 'web'));
  const hasted = cast(wizard, 'haste');
  expect(value(hasted, 'armorClass')).toBe(12);
  expect(value(cast(hasted, 'haste', false), 'armorClass')).toBe(10);
  // Its lethargy leaves whoever had it Incapacitated, and so unable to hold the new spell.
  expect([value(cast(hasted, 'web'), 'armorClass'), cast(hasted, 'web').play?.concentration]).toEqual([10, undefined]);
  const webbing = cast(cast(wizard, 'haste', false), 'web');
  expect(webbing.play).toMatchObject({ concentration: 'web', spent: { 'slots.level2': 1, 'slots.level3': 1 } });
});

test('a 2014 tiefling’s Hellish Rebuke is shown at level 2, as their legacy casts it', () => {
  const tiefling = hero('fighter', 3, [], { ruleset: 'srd-5.1', species: 'tiefling' });
  expect(usualLevel(lineOf(tiefling, 'hellish-rebuke'), sheetOf(tiefling))).toBe(2);
});
