import { expect, test } from 'vitest';
import { ABILITIES } from '@/engine';
import { foundry, foundryClass, foundryItem } from './samples';
import { imported } from './support';

const spell = (name: string, level: number, prepared: number) =>
  foundryItem(name, name, 'spell', { level, method: 'spell', prepared, sourceItem: 'class:cleric' });
const effect = (key: string, value: string, more = {}) => ({
  transfer: true,
  changes: [{ key, mode: 2, value }],
  ...more,
});

test('an actor brings wounds, slots, skills and spells with their preparation', async () => {
  const { character, stat, json, errors } = await imported(
    foundry([spell('Guiding Bolt', 1, 1), spell('Bane', 1, 0), spell('Sacred Flame', 0, 0)], {
      skills: { med: { value: 1 }, ste: { value: 2 } },
      spells: { spell1: { value: 1 }, spell2: { value: 2 } },
    }),
  );
  expect(character).toMatchObject({ id: 'foundry-abcdefgh12345678', ruleset: 'srd-5.2' });
  expect([errors, ABILITIES.map(stat)]).toEqual([[], [10, 14, 14, 8, 16, 12]]);
  expect(json.hitPoints).toMatchObject({ current: 20, max: 24 });
  expect([stat('skill.medicine'), stat('skill.stealth')]).toEqual([5, 6]);
  expect(json.counters.slice(0, 2)).toMatchObject([
    { left: 1, max: 4 },
    { left: 2, max: 2 },
  ]);
  expect(json.spells.map(({ id, ready }) => [id, ready])).toEqual([
    ['sacred-flame', true],
    ['bane', false],
    ['guiding-bolt', true],
  ]);
});

test('final scores are worked back through the increases, so that none counts twice', async () => {
  const advancement = { a: { type: 'AbilityScoreImprovement', value: { assignments: { wis: 2, int: 1 } } } };
  const { character, stat } = await imported(foundry([foundryItem('b', 'Acolyte', 'background', { advancement })]));
  expect([character.background, character.innate.wisdom, stat('wisdom')]).toEqual(['acolyte', { score: 14 }, 16]);
});

test('rolled hit points stay rolls, and a maximum that differs from them is only offered', async () => {
  const advancement = [{ type: 'HitPoints', value: { 1: 'max', 2: 2, 3: 'avg' } }];
  const attributes = { hp: { value: 20, max: 25 }, ac: { calc: 'flat', flat: 15 } };
  const { stat, report, character } = await imported(
    foundry([foundryClass('Cleric', 3, 8, { advancement })], { attributes }),
  );
  expect([stat('maxHp'), character.adjustments]).toEqual([21, undefined]);
  expect(report.differences).toMatchObject([
    { theirs: 25, ours: 21 },
    { theirs: 15, ours: 12 },
  ]);
});

test('an effect counts once, on our item or on the player’s own, and an enchantment becomes ours', async () => {
  const worn = { equipped: true, attunement: 'required', attuned: true, rarity: 'rare' };
  const effects = [effect('system.attributes.ac.bonus', '+1')];
  const changes = [
    { key: 'name', mode: 5, value: '{} +1' },
    { key: 'system.armor.magicalBonus', mode: 4, value: '1' },
  ];
  const { stat, character } = await imported(
    foundry([
      foundryItem('a', 'Cloak of Protection', 'equipment', worn, { effects }),
      foundryItem('b', 'Band of Warding', 'equipment', worn, { effects }),
      foundryItem(
        'c',
        'Shield',
        'equipment',
        { equipped: true },
        { effects: [{ type: 'enchantment', origin: 'Compendium.x', changes }] },
      ),
    ]),
  );
  expect(character.held).toMatchObject([{ item: 'shield', modifiers: ['shield-plus-1'] }]);
  expect(stat('armorClass')).toBe(17);
});

test('a feature that we lack keeps its formulas, which grow with the level', async () => {
  const scale = {
    type: 'ScaleValue',
    configuration: { identifier: 'grit-dice', scale: { 1: { value: 2 }, 4: { value: 5 } } },
  };
  const uses = { max: '@scale.warden.grit-dice', spent: 1, recovery: [{ period: 'sr' }] };
  const { json, stat, after } = await imported(
    foundry([
      foundryClass('Warden', 3, 10, { advancement: [scale] }),
      foundryItem(
        'f',
        'Grit',
        'feat',
        { uses },
        { effects: [effect('system.attributes.init.bonus', '@abilities.wis.mod')] },
      ),
    ]),
  );
  expect([stat('initiative'), stat('maxHp')]).toEqual([5, 28]);
  expect(json.counters).toContainEqual({ name: 'Grit', left: 1, max: 2 });
  expect(after({ type: 'setLevel', class: 'warden', level: 4 }).json.counters).toContainEqual({
    name: 'Grit',
    left: 4,
    max: 5,
  });
});

test('an export from 1.x comes in under the 2014 rules', async () => {
  const { system } = foundry([], {
    attributes: { hp: { value: 9, max: 20 } },
    details: { race: 'Half-Orc' },
    currency: { gp: '7' },
  });
  const { character, json, stat } = await imported({
    name: 'Old Osk',
    type: 'character',
    data: system,
    items: [{ _id: 'c', name: 'Barbarian', type: 'class', data: { levels: 2, hitDice: 'd12', hitDiceUsed: 1 } }],
  });
  expect(character).toMatchObject({
    ruleset: 'srd-5.1',
    species: 'half-orc',
    carried: [{ item: 'gold-piece', quantity: 7 }],
  });
  expect([stat('strength'), stat('armorClass'), json.hitPoints.current, json.hitPoints.max]).toEqual([10, 14, 9, 20]);
});

test.each([
  [{ type: 'npc' }, 'It is an NPC from Foundry'],
  [{ type: 'weapon', items: undefined }, 'an item of the type “weapon”'],
  [{ _stats: { systemId: 'pf2e' } }, 'for another game (“pf2e”)'],
  [{ _stats: undefined, system: { attributes: {} } }, 'another game'],
])('an export that is no D&D character says what it is (%#)', async (fields, reason) => {
  await expect(imported(foundry([], {}, fields))).rejects.toThrow(reason);
});

test('a feature’s effect on a score comes on top of the stated one', async () => {
  const effects = [effect('system.abilities.str.value', '2')];
  const { stat, report } = await imported(foundry([foundryItem('f', 'Ox Blood', 'feat', {}, { effects })]));
  expect([stat('strength'), report.differences]).toEqual([12, []]);
});

test('a normal roll mode and a flag that is off change nothing', async () => {
  const changes = [
    { key: 'system.skills.ste.roll.mode', mode: 5, value: '0' },
    { key: 'flags.dnd5e.initiativeAlert', mode: 5, value: 'false' },
  ];
  const calm = foundryItem('calm', 'Calm', 'feat', {}, { effects: [{ transfer: true, changes }] });
  const { sheet, stat } = await imported(foundry([calm]));
  expect([stat('initiative'), sheet.rollEffects.filter(({ source }) => source.entry.name === 'Calm')]).toEqual([2, []]);
});

test('a bonus on the actor that is not understood is listed', async () => {
  const { report } = await imported(foundry([], { bonuses: { abilities: { save: '1d4 + 1' } } }));
  expect(report.remarks.join()).toContain('bonuses.abilities.save 1d4 + 1');
});
