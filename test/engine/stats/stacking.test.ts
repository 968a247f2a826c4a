import { describe, expect, test } from 'vitest';
import {
  add,
  after,
  attuned,
  hero,
  homebrew,
  item,
  open,
  refusal,
  scores,
  stat,
  toggle,
  value,
  values,
} from '../../support/engine';

const wearing = (numbers, ...worn) => open({ innate: scores(...numbers), worn: [item('plain-clothes'), ...worn] });
const shield = { held: [item('shield')] };

describe('Armor Class', () => {
  test("is 15 for a monk with +2 and +3, and a shield turns the monk's formula off", () => {
    expect(value(hero('monk', 1, [10, 14, 10, 10, 16]), 'armorClass')).toBe(15);
    expect(value(hero('monk', 1, [10, 14, 10, 10, 16], shield), 'armorClass')).toBe(12);
  });

  test('is 17 for a barbarian with +2, +3 and a shield', () => {
    expect(value(hero('barbarian', 1, [10, 14, 16], shield), 'armorClass')).toBe(17);
  });

  test('takes the better of two unarmored formulas, and says which lost', () => {
    const classes = [
      { class: 'barbarian', level: 1 },
      { class: 'monk', level: 1 },
    ];
    const { value: total, parts } = stat(open({ classes, innate: scores(13, 14, 16, 10, 18) }), 'armorClass');
    expect(total).toBe(16);
    expect(parts.map((part) => [part.value, Boolean(part.lost)])).toEqual([
      [12, true],
      [15, true],
      [16, false],
    ]);
  });

  test('is never lowered by an unarmored formula', () => {
    expect(value(hero('barbarian', 1, [10, 14, 8]), 'armorClass')).toBe(12);
  });

  test.each([
    ['chain-mail', 9, 16],
    ['ring-mail', 20, 14],
    ['half-plate-armor', 18, 17],
    ['half-plate-armor', 8, 14],
    ['studded-leather-armor', 20, 17],
  ])('in %s with Dexterity %i is %i', (id, dexterity, total) => {
    expect(value(wearing([15, dexterity], item(id)), 'armorClass')).toBe(total);
  });

  test('gains nothing from plate in a hand', () => {
    expect(value(open({ held: [item('plate-armor', { modifiers: ['armor-plus-1'] })] }), 'armorClass')).toBe(10);
  });

  test('is 19 in +1 plate, however often it is derived', () => {
    const knight = wearing([15], item('plate-armor', { modifiers: ['armor-plus-1'] }));
    expect([1, 2, 3].map(() => value({ ...knight }, 'armorClass'))).toEqual([19, 19, 19]);
  });

  test('gains 1 from two copies of one item, and 2 from two different ones', () => {
    const twice = wearing([], attuned('ring-of-protection'), { id: 'second', item: 'ring-of-protection' });
    expect(value(twice, 'armorClass')).toBe(11);
    expect(refusal(twice, { type: 'attune', id: 'second', on: true }).code).toBe('attuned-twice');
    expect(value(after(twice, add('cloak-of-protection')), 'armorClass')).toBe(12);
  });

  test('takes Mage Armor only while it is on and no armor is worn', () => {
    const mage = open({ innate: scores(10, 14), worn: [item('plain-clothes')], powers: [{ power: 'mage-armor' }] });
    const warded = after(mage, toggle('power:mage-armor'));
    expect([mage, warded, after(warded, add('leather-armor'))].map((one) => value(one, 'armorClass'))).toEqual([
      12, 15, 13,
    ]);
  });
});

describe('Strength', () => {
  const [gauntlets, stone] = [attuned('gauntlets-of-ogre-power'), attuned('ioun-stone-of-strength')];
  const held = [attuned('maul', { modifiers: ['hammer-of-thunderbolts'] })];

  test.each([
    [8, 19, { worn: [gauntlets] }],
    [20, 20, { worn: [gauntlets] }],
    [17, 19, { worn: [stone] }],
    [19, 20, { worn: [stone] }],
    [22, 22, { worn: [stone] }],
    [16, 19, { worn: [stone, gauntlets] }],
    [10, 29, { worn: [attuned('belt-of-fire-giant-strength')], held }],
    [20, 23, { worn: [gauntlets], held }],
    [10, 11, { carried: [{ item: 'giants-knucklebone' }, { item: 'giants-knucklebone' }] }],
    [10, 10, { held: [item('bull-helm')] }],
    [10, 12, { powers: [{ power: 'bears-might' }, { power: 'bears-might' }] }],
  ])('%i becomes %i with %j', (strength, total, fields) => {
    expect(value(open({ innate: scores(strength), ...fields }), 'strength')).toBe(total);
  });
});

test('Goggles of Night add to infravision', () => {
  expect(value(open({ worn: [item('goggles-of-night')], powers: [{ power: 'infravision' }] }), 'darkvision')).toBe(120);
});

test('a condition that holds Speed at 0 beats boots that set a floor', () => {
  const booted = wearing([], attuned('boots-of-striding-and-springing'));
  expect(value(after(booted, { type: 'setCondition', condition: 'grappled', level: 1 }), 'speed')).toBe(0);
});

describe('the steps', () => {
  const ruled = (...steps) =>
    open({
      packs: homebrew({ effects: steps.map(([op, amount, upTo]) => ({ stat: 'speed', op, value: amount, upTo })) }),
    });

  test.each([
    [
      'a base replaces the formula, even a lower one',
      [
        ['base', 20],
        ['base', 25],
      ],
      25,
    ],
    [
      'additions come before factors',
      [
        ['multiply', 2],
        ['add', 5],
        ['multiply', 3],
      ],
      210,
    ],
    [
      'zero is a real factor',
      [
        ['multiply', 0],
        ['add', 10],
      ],
      0,
    ],
    [
      'capped additions go first, lowest cap first',
      [
        ['add', 5],
        ['add', 10, 45],
        ['add', 10, 35],
      ],
      50,
    ],
    ['a capped addition never lowers', [['add', 5, 20]], 30],
    [
      'a floor comes after factors and before late additions',
      [
        ['addAfter', 5],
        ['atLeast', 40],
        ['atLeast', 35],
        ['multiply', 0],
      ],
      45,
    ],
    [
      'the lowest ceiling holds',
      [
        ['atMost', 20],
        ['atMost', 25],
        ['addAfter', 50],
      ],
      20,
    ],
    [
      'the highest set value beats a ceiling',
      [
        ['set', 50],
        ['set', 40],
        ['atMost', 0],
      ],
      50,
    ],
    [
      'only the result rounds down',
      [
        ['add', 0.5],
        ['multiply', 2.5],
      ],
      76,
    ],
    ['a stat stays at its minimum', [['add', -50]], 0],
  ])('%s', (_, steps, speed) => {
    expect(value(ruled(...steps), 'speed')).toBe(speed);
  });

  test("end with the player's adjustment or override, which is marked and can be cleared", () => {
    const adjusted = after(ruled(['set', 50]), { type: 'adjust', stat: 'speed', add: '-5', note: 'Limp' });
    expect(stat(adjusted, 'speed')).toMatchObject({ value: 45, adjusted: true });
    expect(stat(adjusted, 'speed').parts.at(-1)).toMatchObject({ source: 'Limp', manual: true });
    expect(value(after(adjusted, { type: 'adjust', stat: 'speed', set: 0 }), 'speed')).toBe(0);
    expect(after(adjusted, { type: 'adjust', stat: 'speed' }).adjustments).toBeUndefined();
  });

  test('pass an override on to the numbers that read it', () => {
    const strong = after(open(), { type: 'adjust', stat: 'strength', set: 18 });
    expect(values(strong, 'skill.athletics', 'weightLimit')).toEqual([4, 270]);
  });
});
