import { describe, expect, test } from 'vitest';
import { countersOf, hitPointsOf } from '@/engine';
import {
  after,
  attack,
  attuned,
  hero,
  item,
  open,
  refusal,
  reopened,
  sheetOf,
  toggle,
  tryMove,
  value,
  values,
} from '../../support/engine';

// 10 + 6 + 6 + 3 × 2 = 28 hit points.
const fighter = hero('fighter', 3, [10, 10, 14]);
const hp = (character) => hitPointsOf(sheetOf(character));
const left = (character, key) => {
  const { max, spent } = countersOf(sheetOf(character)).get(key);
  return max - spent;
};
const damage = (amount) => ({ type: 'damage', amount });
const spend = (key, spent) => ({ type: 'spend', key, spent });
const suffer = (condition, level = 1) => ({ type: 'setCondition', condition, level });
const [SHORT, LONG] = ['short', 'long'].map((length) => ({ type: 'rest', length }));

describe('hit points', () => {
  test('lose the temporary ones first, which never add up', () => {
    const warded = after(fighter, { type: 'setTempHp', amount: 8 }, { type: 'setTempHp', amount: 5 });
    expect(hp(after(warded, damage(3)))).toEqual({ max: 28, current: 28, temporary: 2 });
    expect(hp(after(warded, damage('12')))).toEqual({ max: 28, current: 21, temporary: 0 });
  });

  test('heal from 0 and stop at the maximum', () => {
    const down = after(fighter, damage(40));
    expect([5, 100].map((amount) => hp(after(down, { type: 'heal', amount })).current)).toEqual([5, 28]);
  });

  test('stay as they are when the maximum rises', () => {
    expect(hp(after(fighter, damage(10), { type: 'levelUp', class: 'fighter' })).current).toBe(18);
  });

  test('come back by a hit die with Constitution, until none is left', () => {
    const die = { type: 'spendHitDie', sides: 10, roll: 4 };
    const spent = after(fighter, damage(25), die, die, die);
    expect(hp(spent).current).toBe(21);
    expect(refusal(spent, die).code).toBe('none-left');
    expect(left(after(spent, LONG), 'hit-dice:d10')).toBe(3);
  });

  test.each(['', -1, 0.5, 'lots'])('refuse %j damage', (amount) => {
    expect(refusal(fighter, damage(amount)).message).toMatch(/^Damage /);
  });
});

describe('death saves', () => {
  const down = after(fighter, damage(28));
  const saves = (character) => character.play.deathSaves;
  const roll = (rolled) => ({ type: 'rollDeathSave', roll: rolled });

  test.each([
    [10, { successes: 1, failures: 0 }, 0],
    [9, { successes: 0, failures: 1 }, 0],
    [1, { successes: 0, failures: 2 }, 0],
    [20, undefined, 1],
  ])('count a roll of %i', (rolled, counts, current) => {
    const rolledOnce = after(down, roll(rolled));
    expect([saves(rolledOnce), hp(rolledOnce).current]).toEqual([counts, current]);
  });

  test('take a bonus to saving throws', () => {
    expect(saves(after({ ...down, worn: [attuned('cloak-of-protection')] }, roll(9))).successes).toBe(1);
  });

  test('fail once for damage at 0, and wholly for massive damage', () => {
    expect(saves(down)).toBeUndefined();
    expect(saves(after(down, damage(1))).failures).toBe(1);
    expect(saves(after(fighter, damage(55)))).toBeUndefined();
    expect(saves(after(fighter, damage(56))).failures).toBe(3);
  });

  test('start afresh when a stable character is hurt', () => {
    const stable = after(down, { type: 'setDeathSaves', successes: 3, failures: 2 });
    expect(saves(after(stable, damage(1)))).toEqual({ successes: 0, failures: 1 });
  });
});

describe('a rest', () => {
  const [WIND, SURGE] = ['class:fighter/second-wind', 'class:fighter/action-surge'];
  const weary = after(fighter, spend(WIND, 2), spend(SURGE, 1), damage(9), suffer('exhaustion', 2), suffer('poisoned'));

  test('when short brings back Action Surge and one Second Wind', () => {
    const rested = after(weary, SHORT);
    expect([left(rested, WIND), left(rested, SURGE), hp(rested).current]).toEqual([1, 1, 19]);
    expect(rested.play.conditions).toEqual(weary.play.conditions);
  });

  test('when long brings back everything, and ends one level of Exhaustion', () => {
    expect(after(weary, LONG).play).toEqual({
      conditions: [{ condition: 'exhaustion', level: 1 }, { condition: 'poisoned' }],
    });
  });

  test("when short refills pact slots and no others, and neither refills a wand's charges", () => {
    const classes = [
      { class: 'warlock', level: 1 },
      { class: 'bard', level: 1 },
    ];
    const keys = ['pactSlots', 'slots.level1', 'item:wand-of-magic-missiles'];
    const spent = after(open({ classes, held: [item('wand-of-magic-missiles')] }), ...keys.map((key) => spend(key, 1)));
    expect([SHORT, LONG].map((rest) => keys.map((key) => left(after(spent, rest), key)))).toEqual([
      [1, 1, 6],
      [1, 2, 6],
    ]);
    expect(refusal(spent, spend('pactSlots', 2)).code).toBe('none-left');
  });

  test('when long inspires a human, and when short eases a Tireless ranger', () => {
    expect(after(open({ species: 'human' }), LONG).play.inspiration).toBe(true);
    const levelAfter = (level) => after(hero('ranger', level), suffer('exhaustion', 2), SHORT).play.conditions[0].level;
    expect([9, 10].map(levelAfter)).toEqual([2, 1]);
  });
});

test('each level of Exhaustion takes 2 from every d20 test and 5 feet from Speed', () => {
  const tired = after(fighter, suffer('exhaustion', 3));
  expect(values(tired, 'skill.arcana', 'initiative', 'save.wisdom', 'save.death', 'speed', 'spellDc.wisdom')).toEqual([
    -6, -6, -6, -6, 15, 10,
  ]);
  expect(attack(tired, 'unarmed-strike').toHit.value).toBe(-4);
  expect(refusal(tired, suffer('exhaustion', 7)).code).toBe('bad-number');
  expect(value(after(tired, suffer('exhaustion', 0)), 'speed')).toBe(30);
});

describe('concentration', () => {
  const hasted = after({ ...fighter, powers: [{ power: 'haste' }, { power: 'fly' }] }, toggle('power:haste'));

  test('asks for a save against half the damage, at least 10', () => {
    expect(values(hasted, 'speed', 'armorClass')).toEqual([60, 12]);
    expect([5, 25].map((amount) => tryMove(hasted, damage(amount)).message.match(/DC \d+/)[0])).toEqual([
      'DC 10',
      'DC 12',
    ]);
  });

  test.each([
    toggle('power:fly'),
    { type: 'concentrate', power: 'bless' },
    { type: 'concentrate', power: null },
    suffer('stunned'),
    damage(28),
    LONG,
    { type: 'losePower', power: 'haste' },
  ])('ends, and its spell with it, on %j', (move) => {
    const ended = after(hasted, move);
    expect(ended.play.concentration).not.toBe('haste');
    expect(value(ended, 'armorClass')).toBe(10);
  });
});

test('one shape ends another', () => {
  const shifter = open({ powers: [{ power: 'wolf-shape' }, { power: 'bear-shape' }] });
  expect(values(after(shifter, toggle('power:wolf-shape'), toggle('power:bear-shape')), 'speed', 'strength')).toEqual([
    30, 19,
  ]);
});

test('inspiration, experience, a name, notes and a card are kept in a file', () => {
  const played = after(
    fighter,
    { type: 'setInspiration', on: true },
    { type: 'setExperience', points: '1,250' },
    { type: 'describe', name: 'Łucja', notes: '<b>Owes 5 gp</b>' },
    { type: 'setCard', key: 'power:summon-wolf', text: 'Gray' },
  );
  expect(reopened(played)).toMatchObject({
    name: 'Łucja',
    notes: '<b>Owes 5 gp</b>',
    cards: { 'power:summon-wolf': 'Gray' },
    play: { inspiration: true, experience: 1250 },
  });
});

test.each([
  [{ type: 'takeKits', kits: { class: 'typo' } }, 'Fighter has no starting kit "typo".'],
  [{ type: 'adjust', stat: 'speed', subject: '', add: 1 }, 'A subject cannot be empty.'],
  [{ type: 'adjust', stat: 'speed', subject: 'a'.repeat(201), add: 1 }, 'A subject can be 200 characters at most'],
])('a move that names what cannot be is refused: %#', (move, cause) => {
  expect(refusal(hero('fighter'), move).message).toContain(cause);
});
