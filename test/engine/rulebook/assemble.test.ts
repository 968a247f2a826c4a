import { describe, expect, test } from 'vitest';
import { formula, FormulaError, inWords } from '@/engine';
import { codes, hero, homebrew, item, open, problems, sheetOf, value, values } from '../../support/engine';

const ruled = (lists, fields = {}) => open({ packs: homebrew(lists), ...fields });
const errors = (character) => problems(character).map(({ message }) => message);

describe('a formula', () => {
  const worked = (text) =>
    value(
      hero('monk', 5, [14], {
        species: 'dwarf',
        held: [item('shield')],
        packs: homebrew({ stats: [{ id: 'luck', formula: text }] }),
      }),
      'luck',
    );

  test.each([
    ['2 + 3 * 4 - (1 - 2)', 15],
    ['-7 / 2', -4],
    ['0.1 * 30', 3],
    ['min(level, 3) + max(1, 2) + floor(1.9) + ceil(1.1)', 8],
    ['level >= 5 && !(level == 6) ? modifier.strength : 9', 2],
    ['table(level, 1, 2) + table(0, 7)', 2],
    ['classLevel("monk") + classLevel("bard")', 5],
    ['has("dwarf") + has("species:dwarf") + has("power:dwarf") + holding("shield") + wearing("armor")', 3],
    ['Level × 2 − has(“Dwarf”)', 9],
  ])('%s is %i', (text, total) => {
    expect(worked(text)).toBe(total);
  });

  test.each([
    '',
    'level level',
    '1 +',
    'alert(1)',
    'level["constructor"]',
    '"text"',
    '1 / 0',
    'has(dwarf)',
    '1+'.repeat(250) + '1',
  ])('%j is a mistake', (text) => {
    expect(() => formula(text)).toThrow(FormulaError);
  });

  test.each([
    ['floor(level / 2)', 'Level ÷ 2, rounded down'],
    ['5 * floor(level / 2)', '5 × (Level ÷ 2, rounded down)'],
    ['max(level, 1) - 1', '(the higher of Level and 1) − 1'],
    ['max(level, 1 - 1)', 'the higher of Level and 1 − 1'],
    ['min(5, ceil(level / 2))', 'the lower of 5 and (Level ÷ 2, rounded up)'],
    ['(level + 1) * -2', '(Level + 1) × −2'],
  ])('%s reads as %s', (text, words) => {
    expect(inWords(formula(text).expression, sheetOf(open()).rulebook)).toBe(words);
  });

  test('that divides by zero gives 0 and a warning', () => {
    const character = ruled({ stats: [{ id: 'luck', formula: '10 / level' }] });
    expect([value(character, 'luck'), codes(character, 'warning')]).toEqual([0, ['division-by-zero']]);
  });
});

describe('a pack', () => {
  const faster = { stat: 'speed', op: 'add', value: 5 };

  test('replaces an earlier entry with the same id', () => {
    expect(
      value(
        ruled({ items: [{ id: 'rope', name: 'Silk Rope', weight: 1 }] }, { carried: [item('rope')] }),
        'carriedWeight',
      ),
    ).toBe(1);
  });

  test('loses only the entry that names an unknown stat', () => {
    const character = ruled({ stats: [{ id: 'weightLimit', formula: 'strenght * 10' }], effects: [faster] });
    expect(errors(character)).toEqual([expect.stringContaining('there is no stat "strenght"')]);
    expect(values(character, 'weightLimit', 'speed')).toEqual([150, 35]);
  });

  test('loses only the later entry of a circle', () => {
    const character = ruled({ effects: [{ stat: 'strength', op: 'add', value: 'weightLimit / 100' }, faster] });
    expect(errors(character)).toEqual([
      expect.stringMatching(/the effect on "strength" is set aside: it makes a circle/),
    ]);
    expect(values(character, 'strength', 'speed')).toEqual([10, 35]);
  });

  test('of ten entries with one bad loads nine, and names the other', () => {
    const items = Array.from({ length: 10 }, (_, index) => ({
      id: `gem-${index}`,
      name: `Gem ${index}`,
      weight: index === 4 ? 'heavy' : 1,
    }));
    const character = ruled({ items });
    expect(items.filter(({ id }) => sheetOf(character).rulebook.items.has(id))).toHaveLength(9);
    expect(errors(character)).toEqual([expect.stringMatching(/"Gem 4" is set aside: weight/)]);
  });

  test('whose entries grant each other still gives a sheet', () => {
    const grant = (id, other) => ({
      id,
      name: id,
      kind: 'talent',
      repeatable: true,
      grants: { powers: [{ power: other }] },
    });
    const character = ruled(
      { powers: [grant('hen', 'egg'), { ...grant('egg', 'hen'), effects: [faster] }] },
      { powers: [{ power: 'hen' }] },
    );
    expect(value(character, 'speed')).toBe(35);
  });

  test('is warned of an id that leads nowhere', () => {
    expect(codes(ruled({ items: [{ id: 'fez', name: 'Fez', clothingType: 'hats' }] }), 'warning')).toEqual([
      'dangling-id',
    ]);
  });
});

describe('every formula is checked before it is run', () => {
  test('in the features of a write-in', () => {
    const features = [{ id: 'swift', name: 'Swift', effects: [{ stat: 'speed', op: 'add', value: '1 +' }] }];
    const character = open({ species: 'mine', writeIns: [{ id: 'mine', name: 'Mine', features }] });
    expect(errors(character).join()).toContain('its formula "1 +" has a mistake');
  });

  test('in the price of copying', () => {
    const choices = [{ id: 'book', name: 'spell', from: 'powers', copying: { stat: 'level', priceCp: '50 *' } }];
    expect(errors(ruled({ powers: [{ id: 'tome', name: 'Tome', kind: 'talent', choices }] })).join()).toContain(
      'its formula "50 *" has a mistake',
    );
  });
});

test('spent() counts the uses of a power that something else grants, and leaves a variant’s has() alone', () => {
  const power = (id, fields) => ({ id, name: id, kind: 'talent', ...fields });
  const lists = {
    powers: [
      power('spark', { uses: { max: 3, rest: 'long' } }),
      power('ember', { countsAs: 'spark' }),
      power('gift', { grants: { powers: [{ power: 'spark' }] } }),
    ],
    stats: [{ id: 'luck', formula: '10 * has("spark") + spent("spark")' }],
  };
  const luckOf = (id) =>
    value(ruled(lists, { powers: [{ power: id }], play: { spent: { 'power:spark': 2 } } }), 'luck');
  expect([luckOf('gift'), luckOf('ember')]).toEqual([12, 10]);
});
