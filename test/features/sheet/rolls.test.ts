import { expect, test } from 'vitest';
import { attackRoll, d20, rolled, spoken, totalOf, verdictOf, type Rollable } from '@/features/sheet/rolls/rolls';

const falling =
  (...faces: number[]) =>
  () =>
    faces.shift()!;
const damage = (count: number, sides: number, bonus: number): Rollable => ({
  label: 'Damage',
  kind: 'damage',
  roll: { count, sides, bonus },
});

test.each([
  ['plain', 9],
  ['advantage', 20],
  ['disadvantage', 9],
] as const)('a 4 and then a 15 with +5, counted as %s, is %i', (mode, total) => {
  expect(totalOf(rolled(d20('Stealth', 5), mode, falling(4, 15)))).toBe(total);
});

test('a Critical Hit doubles the dice and not the bonus, and fixed damage has none to double', () => {
  expect(totalOf(rolled(damage(2, 6, 3), 'critical', falling(1, 2, 3, 4)))).toBe(13);
  expect(totalOf(rolled(damage(1, 1, 3), 'critical', falling(1, 1)))).toBe(4);
});

test('damage is never below 0', () => {
  expect(totalOf(rolled(damage(1, 4, -3), 'plain', falling(1, 1)))).toBe(0);
});

test('only an attack hits or misses by its die alone', () => {
  const verdict = (rollable: Rollable, face: number) => verdictOf(rolled(rollable, 'plain', falling(face, 10)));
  const sword = attackRoll('Sword', 5, { damage: [], criticalFrom: 19 });
  expect([1, 18, 19].map((face) => verdict(sword, face))).toEqual(['Automatic miss', undefined, 'Critical Hit']);
  expect(verdict(d20('Stealth', 5), 20)).toBeUndefined();
});

test('a roll is spoken with its dice', () => {
  expect(spoken(rolled(d20('Stealth', 5), 'advantage', falling(14, 3)))).toBe(
    'Stealth with Advantage: 19. Rolled 14, dropped 3, +5',
  );
});
