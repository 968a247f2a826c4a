import { describe, expect, test } from 'vitest';
import { countersOf, powersOf, stillToChoose } from '@/engine';
import {
  after,
  attuned,
  codes,
  hero,
  open,
  pick,
  problems,
  refusal,
  reopened,
  send,
  sheetOf,
  value,
} from '../../support/engine';

const SKILLS = 'class:rogue/skills';
const picksIn = (character, key) =>
  sheetOf(character)
    .choices.find((one) => one.key === key)
    .picks.map(({ id }) => id);
const messages = (character, severity) => problems(character, severity).map(({ message }) => message);
const gain = (power) => ({ type: 'gainPower', power });
const standing = (character, id) => powersOf(sheetOf(character)).find(({ entry }) => entry.id === id)?.standing;
const setLevel = (id, level) => ({ type: 'setLevel', class: id, level });

describe('a choice', () => {
  const rogue = after(hero('rogue'), pick(SKILLS, 'stealth-skill'));

  test('counts down what is left, and then is full', () => {
    expect(messages(rogue, 'todo')).toContain('Choose 3 more Rogue skills.');
    const full = after(rogue, { type: 'fill', choice: SKILLS });
    expect(picksIn(full, SKILLS)).toHaveLength(4);
    expect(Object.keys(full.choices)).toEqual([SKILLS]);
    expect(refusal(full, pick(SKILLS, 'athletics-skill')).code).toBe('choice-full');
    expect(picksIn(after(full, { ...pick(SKILLS, 'athletics-skill'), instead: 'stealth-skill' }), SKILLS)[0]).toBe(
      'athletics-skill',
    );
  });

  test('refuses what it does not offer, what is picked and what lacks a prerequisite', () => {
    expect(refusal(rogue, pick(SKILLS, 'arcana-skill')).code).toBe('not-an-option');
    expect(refusal(rogue, pick(SKILLS, 'stealth-skill')).message).toBe('Stealth: already picked.');
    expect(refusal(rogue, pick('class:rogue/expertise/expertise', 'arcana-expertise')).message).toMatch(
      /needs proficiency in Arcana/,
    );
  });

  test('flags and keeps expertise whose skill is gone', () => {
    const expert = after(rogue, pick('class:rogue/expertise/expertise', 'stealth-expertise'));
    expect(value(expert, 'skill.stealth')).toBe(4);
    const spoiled = after(expert, { type: 'unpick', choice: SKILLS, option: 'stealth-skill' });
    expect([codes(spoiled), value(spoiled, 'skill.stealth')]).toEqual([['choice-invalid'], 0]);
    expect(value(after(spoiled, pick(SKILLS, 'stealth-skill')), 'skill.stealth')).toBe(4);
  });

  test('flags a skill that a background now gives, counts it once, and replaces it by default', () => {
    const criminal = after(rogue, pick('background', 'criminal'));
    expect(messages(criminal, 'warning')).toEqual([
      'You already have Stealth from Criminal, so you can pick another Rogue skill.',
    ]);
    expect(value(criminal, 'skill.stealth')).toBe(2);
    expect(picksIn(after(criminal, { type: 'fill' }), SKILLS)).not.toContain('stealth-skill');
  });

  test('of a lost level does nothing, and returns with the level', () => {
    const fourth = after(hero('fighter', 4), { type: 'fill' });
    const second = after(fourth, setLevel('fighter', 2));
    expect([value(fourth, 'criticalHit'), value(second, 'criticalHit')]).toEqual([19, 20]);
    expect(value(second, 'strength')).toBe(value(fourth, 'strength') - 2);
    expect(codes(second, 'warning')).toEqual(['choice-unused']);
    expect(after(second, setLevel('fighter', 4))).toEqual(fourth);
    expect(codes(after(second, { type: 'forgetUnused' }), 'warning')).toEqual([]);
  });

  test('returns with its class', () => {
    const thief = after(hero('rogue', 3), { type: 'fill' });
    expect(after(thief, { type: 'setClass', class: 'monk' }, { type: 'setClass', class: 'rogue' })).toEqual(thief);
  });

  test('counts a feat taken twice two times, up to 20', () => {
    const raise = (level) => {
      const feat = `class:fighter/ability-score-improvement-${level}/feat`;
      const increase = pick(`${feat}/ability-score-improvement/increases`, 'strength-increase');
      return [pick(feat, 'ability-score-improvement'), increase, increase];
    };
    expect(
      [14, 17].map((score) => value(after(hero('fighter', 6, [score]), ...raise(4), ...raise(6)), 'strength')),
    ).toEqual([18, 20]);
  });

  test('gives a background at most 2 in one ability', () => {
    const increase = pick('background:soldier/increases', 'strength-increase');
    expect(refusal(after(open({ background: 'soldier' }), increase, increase), increase).code).toBe('option-blocked');
  });

  test("that a background settles cannot be changed, and the player's own pick yields to it", () => {
    const feat = 'class:fighter/ability-score-improvement-4/feat';
    const own = `${feat}/magic-initiate/list`;
    const acolyte = after(
      hero('fighter', 4),
      pick(feat, 'magic-initiate'),
      pick(own, 'cleric-initiate'),
      pick('background', 'acolyte'),
    );
    expect(refusal(acolyte, pick('background:acolyte/feat:magic-initiate/list', 'druid-initiate')).code).toBe(
      'choice-fixed',
    );
    expect(problems(acolyte, 'warning').map(({ choice }) => choice)).toEqual([own]);
  });
});

describe('a write-in', () => {
  const entry = {
    name: 'Battle Dancer',
    uses: { max: 'proficiencyBonus', rest: 'short' },
    effects: [{ stat: 'speed', op: 'add', value: 5 }],
  };

  test('counts as chosen, with its effects and uses, and survives an export', () => {
    const dancer = reopened(after(hero('fighter', 3), { type: 'writeIn', entry, choice: 'class:fighter/subclass' }));
    expect(stillToChoose(sheetOf(dancer)).map(({ choice }) => choice)).not.toContain('class:fighter/subclass');
    expect(value(dancer, 'speed')).toBe(35);
    expect([...countersOf(sheetOf(dancer)).values()]).toContainEqual(
      expect.objectContaining({ name: 'Battle Dancer', max: 2 }),
    );
  });

  test('stays picked when it is renamed', () => {
    const own = after(open(), { type: 'writeIn', entry });
    const renamed = after(own, { type: 'writeIn', entry: { ...own.writeIns[0], name: '9 Lives' } });
    expect(powersOf(sheetOf(renamed)).map(({ name }) => name)).toEqual(['9 Lives']);
  });

  test('with a formula that does not work is refused with the cause', () => {
    const effects = [{ stat: 'speed', op: 'add', value: 'sped' }];
    expect(refusal(open(), { type: 'writeIn', entry: { name: 'Zoom', effects } }).message).toBe(
      'Zoom cannot be used: there is no stat "sped".',
    );
  });
});

describe('a spell', () => {
  test("goes into a wizard's book first, is then prepared, and leaves in reverse", () => {
    const lose = { type: 'losePower', power: 'sleep' };
    const steps = [gain('sleep'), gain('sleep'), lose, lose];
    expect(steps.map((_, index) => standing(after(hero('wizard'), ...steps.slice(0, index + 1)), 'sleep'))).toEqual([
      'book',
      'prepared',
      'book',
      undefined,
    ]);
  });

  test.each([
    ['fireball', 'not-an-option'],
    ['cure-wounds', 'not-an-option'],
    ['mage-armor', 'choice-full'],
  ])('such as %s is refused to a sorcerer with two prepared, and can be an extra', (id, code) => {
    const sorcerer = after(hero('sorcerer'), gain('sleep'), gain('shield'));
    const refused = refusal(sorcerer, gain(id));
    expect(refused.code).toBe(code);
    expect(standing(after(sorcerer, refused.remedy.move), id)).toBe('own');
  });

  test("is held to its class's level in a multiclass character", () => {
    const classes = [
      { class: 'cleric', level: 1 },
      { class: 'sorcerer', level: 4 },
    ];
    expect(refusal(open({ classes }), gain('aid')).code).toBe('not-an-option');
  });

  test('that is granted lasts as long as its source', () => {
    const booted = open({ worn: [attuned('boots-of-levitation')] });
    expect(refusal(booted, { type: 'losePower', power: 'levitate' }).message).toBe(
      'Levitate lasts as long as Boots of Levitation does.',
    );
    expect(
      [booted, after(booted, send('boots-of-levitation', { place: 'carried' }))].map((one) =>
        standing(one, 'levitate'),
      ),
    ).toEqual(['always', undefined]);
  });

  test('that is prepared can be mastered, which frees its place', () => {
    const wizard = after(
      hero('wizard', 18),
      gain('magic-missile'),
      gain('magic-missile'),
      pick('class:wizard/spell-mastery/level-1', 'magic-missile'),
    );
    expect(problems(wizard, 'warning').map(({ choice }) => choice)).toEqual(['class:wizard/spellcasting/prepared']);
    expect(standing(wizard, 'magic-missile')).toBe('always');
  });

  test('takes one invocation only once', () => {
    const key = 'class:warlock/eldritch-invocations/invocations';
    const [first, second] = ['', '#2'].map((nth) => `${key}/agonizing-blast${nth}/agonizing-blast`);
    const warlock = after(
      hero('warlock', 2),
      gain('eldritch-blast'),
      gain('chill-touch'),
      pick(key, 'agonizing-blast'),
      pick(key, 'agonizing-blast'),
    );
    for (const [one, other] of [
      [first, second],
      [second, first],
    ]) {
      const aimed = after(warlock, pick(one, 'eldritch-blast'));
      expect(refusal(aimed, pick(other, 'eldritch-blast')).code).toBe('option-blocked');
      expect(codes(after(aimed, pick(other, 'chill-touch')), 'warning')).toEqual([]);
    }
  });
});
