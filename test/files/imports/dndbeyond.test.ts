import { expect, test } from 'vitest';
import { ABILITIES } from '@/engine';
import { census } from '../../support/engine';
import { beyond, beyondClass, beyondItem, beyondSpell, feature, modifier } from './samples';
import { imported } from './support';

const withModifiers = (group: 'race' | 'class' | 'feat', ...more: object[]) => {
  const { modifiers } = beyond();
  return { ...modifiers, [group]: [...(group === 'feat' ? [] : modifiers[group]), ...more] };
};

test.each([
  ['bare', beyond()],
  ['in its reply', { success: true, data: beyond() }],
])('a character %s becomes our entries and choices, and computes', async (_, file) => {
  const { character, stat, json, errors, report } = await imported(file);
  expect(character).toMatchObject({ id: 'dndbeyond-4321', ruleset: 'srd-5.1', species: 'dwarf' });
  expect(character.innate.strength).toEqual({ score: 15 });
  expect(ABILITIES.map(stat)).toEqual([17, 12, 16, 10, 14, 8]);
  // 28 from the dice, 4 × 3 from Constitution, and 4 from Dwarven Toughness.
  expect(json.hitPoints).toMatchObject({ current: 39, max: 44 });
  expect([stat('armorClass'), stat('speed'), stat('skill.athletics')]).toEqual([16, 25, 5]);
  expect([errors, report.differences, character.packs, character.adjustments]).toEqual([[], [], undefined, undefined]);
});

test('the character levels up', async () => {
  const { stat } = (await imported(beyond())).after({ type: 'setLevel', class: 'fighter', level: 5 });
  expect([stat('maxHp'), stat('proficiencyBonus'), stat('attacksPerAction')]).toEqual([54, 3, 2]);
});

test('a sum of rolled hit points becomes rolls, and one that no dice give is only offered', async () => {
  expect((await imported(beyond({ baseHitPoints: 35 }))).stat('maxHp')).toBe(51);
  const { stat, report, after } = await imported(beyond({ overrideHitPoints: 99 }));
  expect(stat('maxHp')).toBe(44);
  expect(report.differences).toMatchObject([{ theirs: 99, ours: 44 }]);
  expect(after(report.differences[0]!.move).stat('maxHp')).toBe(99);
});

test('a bonus by hand is an adjustment, and the offer for an override adds to it', async () => {
  const characterValues = [
    { typeId: 2, value: 1 },
    { typeId: 1, value: 20 },
  ];
  const { stat, report, after } = await imported(beyond({ characterValues }));
  expect(stat('armorClass')).toBe(17);
  expect(after(report.differences[0]!.move).stat('armorClass')).toBe(20);
});

test('a subclass that we lack has its uses, and its later features arrive with their levels', async () => {
  const row = beyondClass('Fighter', 4, 10);
  const features = [feature(20, 'Stone Skin', 3, { classId: 8 }), feature(21, 'Long Stride', 7, { classId: 8 })];
  const { json, stat, after, report } = await imported(
    beyond({
      classes: [
        {
          ...row,
          subclassDefinition: { id: 8, name: 'Stoneguard' },
          classFeatures: [...row.classFeatures, ...features],
        },
      ],
      modifiers: withModifiers('class', modifier(20, 'bonus', 'armor-class', 1), modifier(21, 'bonus', 'speed', 10)),
      actions: {
        class: [
          {
            componentId: 20,
            name: 'Stone Skin',
            limitedUse: { useProficiencyBonus: true, resetType: 2, numberUsed: 1 },
          },
        ],
      },
    }),
  );
  expect(report.writtenIn).toContain('Stoneguard');
  expect([stat('armorClass'), stat('speed')]).toEqual([17, 25]);
  expect(json.counters).toContainEqual({ name: 'Stone Skin', left: 1, max: 2 });
  const later = after({ type: 'setLevel', class: 'fighter', level: 7 });
  expect(later.stat('speed')).toBe(35);
  expect(later.json.counters).toContainEqual({ name: 'Stone Skin', left: 2, max: 3 });
});

test('a class that we lack casts, prepares and grows', async () => {
  const spellRules = { multiClassSpellSlotDivisor: 2, multiClassSpellSlotRounding: 2 };
  const spark = { description: '<p>A <b>spark</b>.</p>', requiresSavingThrow: true, saveDcAbilityId: 2 };
  const { json, stat, after, errors } = await imported(
    beyond({
      baseHitPoints: 23,
      classes: [
        beyondClass(
          'Tinker',
          4,
          8,
          {},
          { canCastSpells: true, spellCastingAbilityId: 5, spellPrepareType: 1, spellRules },
        ),
      ],
      classSpells: [
        {
          characterClassId: 70,
          spells: [beyondSpell('Gear Spark', 1, { prepared: true }, spark), beyondSpell('Cure Wounds', 1)],
        },
      ],
      spellSlots: [{ level: 1, used: 1, available: 0 }],
    }),
  );
  expect(errors).toEqual([]);
  expect(json.spells).toMatchObject([
    { id: 'cure-wounds', ready: false },
    { name: 'Gear Spark', source: 'Tinker', ready: true, dc: 12 },
  ]);
  expect([stat('strength'), stat('skill.athletics'), json.counters[0]?.left, json.counters[0]?.max]).toEqual([
    17, 5, 2, 3,
  ]);
  expect(after({ type: 'setLevel', class: 'tinker', level: 5 }).stat('slots.level2')).toBe(2);
});

test('a later class brings no saves', async () => {
  const later = beyondClass('Tinker', 1, 8, {
    id: 71,
    isStartingClass: false,
    classFeatures: [feature(30, 'Proficiencies')],
  });
  const modifiers = withModifiers(
    'class',
    modifier(30, 'proficiency', 'wisdom-saving-throws', null, { availableToMulticlass: false }),
  );
  const { stat, character } = await imported(beyond({ classes: [later, beyondClass('Fighter', 4, 10)], modifiers }));
  expect(character.classes.map((one) => one.class)).toEqual(['fighter', 'tinker']);
  expect([stat('save.wisdom'), stat('save.strength')]).toEqual([2, 6]);
});

test('the increases of a 2024 background put those of the species aside', async () => {
  const { stat, character } = await imported(
    beyond({
      classes: [beyondClass('Fighter', 4, 10, {}, { sources: [{ sourceId: 145 }] })],
      background: { definition: { name: 'Miller', sources: [{ sourceId: 145 }] } },
      feats: [feature(40, 'Miller Ability Score Improvements', 1, { categories: [{ tagName: '__INITIAL_ASI' }] })],
      modifiers: withModifiers(
        'feat',
        modifier(40, 'bonus', 'dexterity-score', 2),
        modifier(40, 'bonus', 'charisma-score', 1),
      ),
    }),
  );
  expect(character.ruleset).toBe('srd-5.2');
  expect(ABILITIES.map(stat)).toEqual([17, 14, 14, 10, 13, 9]);
});

test('gear keeps its containers, coins, names and attunement, and the best suit is worn over clothes', async () => {
  const charm = {
    magic: true,
    canAttune: true,
    rarity: 'Rare',
    grantedModifiers: [modifier(0, 'bonus', 'saving-throws', 1)],
  };
  const { character, stat, json, errors } = await imported(
    beyond({
      inventory: [
        beyondItem(1, 'Leather', { armorTypeId: 1, armorClass: 11 }, { equipped: true }),
        beyondItem(2, 'Plate', { armorTypeId: 3, armorClass: 18 }, { equipped: true }),
        beyondItem(3, 'Backpack', { isContainer: true }, { currency: { pp: 2 } }),
        beyondItem(4, 'Crossbow Bolts', { bundleSize: 20, weight: 1.5 }, { quantity: 40, containerEntityId: 3 }),
        beyondItem(5, 'Longsword, +1', { magic: true, rarity: 'Uncommon' }, { equipped: true }),
        beyondItem(6, 'Ring of Pluck', charm, { equipped: true, isAttuned: true }),
        beyondItem(7, 'Ring of Nerve', charm, { equipped: true }),
      ],
      characterValues: [{ typeId: 8, value: 'Nettle', valueId: '5' }],
      customItems: [{ id: 9, name: 'Odd key', quantity: 2, weight: 0.5 }],
    }),
  );
  expect([errors, stat('armorClass'), stat('save.dexterity')]).toEqual([[], 18, 2]);
  expect(json.attacks).toContainEqual({
    name: 'Nettle',
    toHit: 6,
    damage: expect.stringMatching(/\+4$/),
    damageType: 'slashing',
  });
  expect(character.carried).toMatchObject([
    { item: 'leather-armor' },
    {
      item: 'backpack',
      contents: [
        { item: 'bolt', quantity: 40 },
        { item: 'platinum-piece', quantity: 2 },
      ],
    },
    { oneOff: { name: 'Odd key', weight: 0.5 }, quantity: 2 },
    { item: 'gold-piece', quantity: 12 },
    { item: 'silver-piece', quantity: 3 },
  ]);
});

test('containers that hold each other lose nothing', async () => {
  const bag = (id: number, inside: number) =>
    beyondItem(id, 'Sack', { isContainer: true }, { containerEntityId: inside });
  const { character } = await imported(beyond({ inventory: [bag(1, 2), bag(2, 1)], currencies: {} }));
  expect(character.carried.map(({ id }) => id)).toEqual(['1', '2']);
});

test('HTML becomes plain text, and what is not understood is kept and named', async () => {
  const { character, report } = await imported(
    beyond({
      notes: {
        backstory: '<p>Ale &amp; <i>song</i></p><script>alert(1)</script><ul><li>[spell]bless[/spell]</li></ul>',
        otherNotes: '1 < 2\nsecond line',
      },
      feats: [feature(40, 'Odd Luck')],
      modifiers: withModifiers('feat', modifier(40, 'bonus', 'moonlight', 2)),
    }),
  );
  expect([character.profile?.backstory, character.notes]).toEqual(['Ale & song\n• bless', '1 < 2\nsecond line']);
  expect(report.remarks).toContain('Not understood in Odd Luck, and kept as text: Bonus: Moonlight 2.');
});

test.each([
  [JSON.stringify(beyond()).slice(0, 300), 'It is cut off'],
  [{ success: false, message: 'Unauthorized', data: null }, 'an error reply from D&D Beyond (“Unauthorized”)'],
  ['<!DOCTYPE html><html></html>', 'It is a web page'],
  [{ success: true, data: [{ name: 'Ogre', challengeRatingId: 6 }] }, 'a monster'],
  [beyond({ classes: [beyondClass('Fighter', 25, 10)] }), 'level 25, past the limit of 20'],
  [beyond({ inventory: Array.from({ length: 5001 }, (_, id) => beyondItem(id, 'Torch')) }), 'limit of 5,000'],
  [beyond({ notes: { backstory: 'a'.repeat(5_000_000) } }), 'limit of 5 MB'],
])('a file that cannot come in says why (%#)', async (file, reason) => {
  await expect(imported(file)).rejects.toThrow(reason);
});

test('more coins than a stack holds come in as several stacks', async () => {
  const { character } = await imported(beyond({ currencies: { cp: 1_000_001 } }));
  expect(census(character)['copper-piece']).toBe(1_000_001);
});

test('an equipped container keeps its contents, though its name sounds like clothing', async () => {
  const pouch = beyondItem(2, 'Belt of Pockets', { isContainer: true, capacityWeight: 6 }, { equipped: true });
  const { character } = await imported(
    beyond({ inventory: [pouch, beyondItem(3, 'Torch', {}, { containerEntityId: 2 })] }),
  );
  expect(character.carried[0].contents.map(({ item }) => item)).toEqual(['torch']);
});

test('a modifier of no feature that is not understood is listed', async () => {
  const { report } = await imported(beyond({ modifiers: withModifiers('feat', modifier(999, 'warp', 'time', 3)) }));
  expect(report.remarks.join()).toContain('Warp: Time 3');
});
