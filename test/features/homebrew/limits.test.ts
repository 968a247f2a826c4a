import { expect, test } from 'vitest';
import { library } from '@/content/library';
import { LIMITS, powersOf } from '@/engine';
import { openPack } from '@/files';
import { attack, hero, item, problems, sheetOf, value } from '../../support/engine';
import { adds, packOf } from './workshop';

// Work that grows with the square of a pack's size would take many minutes here.
const N = LIMITS.packEntries;
const many = <T>(make: (at: number) => T, count = N) => Array.from({ length: count }, (_, at) => make(at));
const withPack = (lists: object) => hero('fighter', 1, [], { packs: [openPack(packOf(lists))] });

test('the longest chain of formulas is worked out', () => {
  const stats = many((at) => ({ id: `s${at}`, formula: at === N - 1 ? 1 : `s${at + 1} + 1` }));
  expect(value(withPack({ stats }), 's0')).toBe(N);
});

test.each([
  ['chain that ends in nothing', (at: number) => `s${at + 1}`],
  ['circle', (at: number) => `s${(at + 1) % N}`],
  ['run of small circles', (at: number) => `s${at ^ 1}`],
  ['chain of circles', (at: number) => `s${Math.max(0, at - 1)} + s${Math.min(N - 1, at + 1)}`],
])('the longest %s is set aside', (_, formulaAt) => {
  const character = withPack({ stats: many((at) => ({ id: `s${at}`, formula: formulaAt(at) })) });
  expect(problems(character).filter(({ code }) => code === 'bad-entry')).toHaveLength(N);
  expect(value(character, 'armorClass')).toBe(10);
});

test('circles among built-in stats give way to the originals', () => {
  const effects = many((at) => adds('strength', `weightLimit + ${at}`)[0]);
  expect(value(withPack({ effects }), 'strength')).toBe(10);
});

test('two packs whose circles appear one after another are settled', () => {
  const first = packOf({ stats: many((at) => ({ id: `s${at}`, formula: at === N - 1 ? 7 : `s${at + 1}` })) });
  const second = packOf({ id: 'theirs', stats: many((at) => ({ id: `s${at}`, formula: at ? `s${at - 1}` : 'lost' })) });
  expect(value(hero('fighter', 1, [], { packs: [first, second] }), 's0')).toBe(7);
});

test('traits that each grant the next two still give a sheet', () => {
  const traits = many(
    (at) => ({
      id: `t${at}`,
      name: 'T',
      kind: 'x',
      repeatable: true,
      grants: { traits: [`t${at + 1}`, `t${at + 2}`] },
    }),
    N - 1,
  );
  expect(value(withPack({ traits, rules: [{ id: 'r', name: 'R', grants: { traits: ['t0'] } }] }), 'speed')).toBe(30);
});

test('the longest chain of clothing is reported', () => {
  const clothingTypes = many((at) => ({
    id: `c${at}`,
    name: `C${at}`,
    slot: 'torso',
    layer: at % 1000,
    requires: at ? [`c${at - 1}`] : [],
  }));
  expect(library(withPack({ clothingTypes })).problems.map(({ code }) => code)).toContain('never-wearable');
});

test.each([
  [1e6, 1000],
  [-1e6, 0],
])('%i more dice on a weapon or a cantrip come to %i', (more, count) => {
  const packs = [packOf({ effects: [...adds('attack.extraDice', more), ...adds('cantripTier', more)] })];
  const wizard = hero('wizard', 1, [], { packs, held: [item('dagger')], powers: [{ power: 'fire-bolt' }] });
  expect(attack(wizard, 'dagger').damage.count).toBe(count);
  expect(powersOf(sheetOf(wizard)).find(({ name }) => name === 'Fire Bolt')?.casting?.roll?.count).toBe(count);
});
