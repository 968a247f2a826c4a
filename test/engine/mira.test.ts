import { describe, expect, test } from 'vitest';
import example from '@/content/examples/mira.json';
import { askYourGm, attackText, inventoryOf, isSafe, powersOf } from '@/engine';
import ironTable from '../fixtures/iron-table.pack.json';
import {
  add,
  after,
  attack,
  codes,
  into,
  layout,
  open,
  refusal,
  reopened,
  send,
  sheetOf,
  stat,
  value,
  values,
} from '../support/engine';

const mira = open(example);
const find = (character, item) => [...inventoryOf(character).values()].find(({ owned }) => owned.item === item);

describe('Mira', () => {
  test('has Strength 20 from five parts', () => {
    const { value: strength, parts } = stat(mira, 'strength');
    expect(strength).toBe(20);
    expect(Object.fromEntries(parts.map((part) => [part.source, part.value]))).toEqual({
      Burly: 15,
      'Ogre-Hide Armor': 1,
      'Bull Helm': 1,
      "Giant's Knucklebone": 1,
      "Bear's Might": 2,
    });
  });

  test('has AC 13, 11 hit points and darkvision, and carries 40.5 of 300 lb', () => {
    expect(values(mira, 'armorClass', 'maxHp', 'darkvision', 'carriedWeight', 'weightLimit')).toEqual([
      13, 11, 60, 40.5, 300,
    ]);
    expect(values(mira, 'dexterity', 'constitution', 'intelligence', 'wisdom', 'charisma')).toEqual([
      13, 13, 10, 12, 10,
    ]);
    expect(attackText(attack(mira, mira.held[0].id))).toBe('+7 to hit · 1d8+5 slashing');
  });

  test('breaks no rule, and has her skills still to choose', () => {
    expect(codes(mira)).toEqual([]);
    expect(sheetOf(mira).problems).toContainEqual(
      expect.objectContaining({ code: 'choice-open', severity: 'todo', message: 'Choose 3 Ranger skills.' }),
    );
  });

  test('keeps her gold safe in the box, and not her book', () => {
    const { rulebook } = sheetOf(mira);
    expect(isSafe(find(mira, 'gold-piece'), rulebook)).toBe(true);
    expect(isSafe(find(mira, 'book'), rulebook)).toBe(false);
  });

  test('asks the game master about gifts and gear that change a number, and not about plain clothes', () => {
    expect(
      askYourGm(sheetOf(mira))
        .map(({ name }) => name)
        .sort(),
    ).toEqual(["Bear's Might", 'Bull Helm', "Giant's Knucklebone", 'Infravision', 'Ogre-Hide Armor', 'Summon Wolf']);
  });

  test('has a card for her wolf', () => {
    expect(powersOf(sheetOf(mira)).find(({ entry }) => entry.id === 'summon-wolf').card.text).toMatch(/wolf/i);
  });

  test('comes back unchanged from an export', () => {
    expect(reopened(mira)).toEqual(mira);
  });
});

describe('Mira at the Iron Table', () => {
  const iron = open({ ...example, packs: [ironTable] });

  test('can be invincible', () => {
    const hardy = after(iron, { type: 'setWord', ability: 'constitution', word: 'invincible' });
    expect(values(hardy, 'constitution', 'maxHp')).toEqual([20, 15]);
    expect(codes(hardy, 'warning')).toEqual([]);
  });

  test('wears a tabard over armor, and never without it', () => {
    const dressed = after(iron, add('lion-tabard', { place: 'figure' }));
    expect(value(dressed, 'charisma')).toBe(11);
    const armor = find(iron, 'ogre-hide-armor').owned.id;
    expect(refusal(dressed, send(armor, { place: 'stash' })).message).toBe('Lion Tabard must be worn over armor.');
  });

  test('has a tin that takes 4 lb of food and nothing else', () => {
    const withTin = after(iron, add('lunch-tin', { place: 'carried' }));
    const tin = into(find(withTin, 'lunch-tin').owned.id);
    const full = after(withTin, add('bread', tin, 4));
    expect(layout(full.carried.slice(1))).toBe('lunch-tin(bread×4)');
    expect(refusal(full, add('bread', tin)).code).toBe('container-full');
    expect(refusal(withTin, add('signet-ring', tin)).code).toBe('not-accepted');
  });

  test('carries ten times her Strength, and is quicker up to half of that', () => {
    const quick = after(iron, { type: 'gainPower', power: 'light-foot' });
    expect(values(quick, 'weightLimit', 'speed')).toEqual([200, 40]);
    const half = after(quick, { type: 'addOneOff', name: 'Anvil', weight: 59.5, valueCp: 0 });
    expect(values(half, 'carriedWeight', 'speed')).toEqual([100, 40]);
    expect(value(after(half, add('gold-piece')), 'speed')).toBe(30);
  });

  test('takes the pack along in her file', () => {
    expect(reopened(iron).packs).toEqual([ironTable]);
  });
});
