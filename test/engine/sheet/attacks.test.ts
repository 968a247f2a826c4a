import { describe, expect, test } from 'vitest';
import { powersOf, remindersFor, rollText, signed } from '@/engine';
import { after, attack, attuned, hero, item, open, pick, scores, sheetOf, toggle } from '../../support/engine';

const line = (character, id) => {
  const { toHit, damage, twoHanded } = attack(character, id);
  return [signed(toHit.value), rollText(damage), twoHanded && rollText(twoHanded)].filter(Boolean).join(' ');
};
const carrying = (...ids) => ({ carried: ids.map((id) => item(id)) });

describe('a weapon', () => {
  test.each([
    ['longsword', '+5 1d8+3 1d10+3', '+2 1d8 1d10'],
    ['greatsword', '+5 2d6+3', '+2 2d6'],
    ['rapier', '+5 1d8+3', '+6 1d8+4'],
    ['longbow', '+3 1d8+1', '+6 1d8+4'],
    ['javelin', '+5 1d6+3', '+2 1d6'],
    ['dart', '+5 1d4+3', '+6 1d4+4'],
    ['blowgun', '+3 1', '+6 1'],
  ])('such as a %s is %s for a strong fighter and %s for a nimble one', (id, strong, nimble) => {
    expect(
      [
        [16, 12],
        [10, 18],
      ].map((numbers) => line(hero('fighter', 1, numbers, carrying(id)), id)),
    ).toEqual([strong, nimble]);
  });

  test('adds proficiency only with training, and fists always do', () => {
    const rogue = hero('rogue', 1, [14], carrying('rapier', 'flail'));
    expect(['rapier', 'flail', 'unarmed-strike'].map((id) => line(rogue, id))).toEqual([
      '+4 1d8+2',
      '+2 1d8+2',
      '+4 3',
    ]);
  });

  test('keeps its bonus and its adjustment to itself', () => {
    const fighter = hero('fighter', 1, [], {
      held: [item('mace', { modifiers: ['weapon-plus-1'] })],
      ...carrying('longbow', 'club'),
    });
    const adjusted = after(fighter, { type: 'adjust', stat: 'attack.toHit', subject: 'club', add: 5 });
    expect(['mace', 'longbow', 'club'].map((id) => line(adjusted, id))).toEqual(['+3 1d6+1', '+2 1d8', '+7 1d4']);
  });

  test('that needs attunement is plain without it', () => {
    const held = (make) => ({ held: [make('scimitar', { modifiers: ['scimitar-of-speed'] })] });
    expect([item, attuned].map((make) => line(hero('fighter', 1, [], held(make)), 'scimitar'))).toEqual([
      '+2 1d6',
      '+4 1d6+2',
    ]);
  });

  test('gains from Archery only if it is a ranged one, and shows a mastery once picked', () => {
    const fighter = after(
      hero('fighter', 1, [], carrying('longbow', 'javelin')),
      pick('class:fighter/fighting-style/style', 'archery'),
      pick('class:fighter/weapon-mastery/masteries', 'longbow-mastery'),
    );
    expect(['longbow', 'javelin'].map((id) => [line(fighter, id), attack(fighter, id).mastery?.name])).toEqual([
      ['+4 1d8', 'Slow'],
      ['+2 1d6', undefined],
    ]);
  });

  test('takes the damage type and range of its enchantment', () => {
    const carried = [
      attuned('longsword', { modifiers: ['sun-blade'] }),
      item('warhammer', { modifiers: ['dwarven-thrower'] }),
    ];
    const rogue = hero('rogue', 1, [8, 16], { carried });
    expect([line(rogue, 'longsword'), attack(rogue, 'longsword').weapon.damageType]).toEqual([
      '+7 1d8+5 1d10+5',
      'radiant',
    ]);
    expect(attack(rogue, 'warhammer').weapon).toMatchObject({ range: '20/60', damageType: 'bludgeoning' });
  });

  test('gains from Rage only when it uses Strength', () => {
    const raging = after(
      hero('barbarian', 1, [16, 16], carrying('handaxe', 'longbow')),
      toggle('class:barbarian/rage'),
    );
    expect(['handaxe', 'longbow', 'unarmed-strike'].map((id) => line(raging, id))).toEqual([
      '+5 1d6+5',
      '+5 1d8+3',
      '+5 6',
    ]);
  });

  test('gains from the best magic ammunition that it fires', () => {
    const shot = (id, kind, plus) => ({ id, item: kind, quantity: 5, modifiers: [`ammunition-plus-${plus}`] });
    const carried = [
      item('longbow'),
      item('light-crossbow'),
      item('sling'),
      shot('a', 'arrow', 1),
      shot('b', 'bolt', 2),
      shot('c', 'bolt', 3),
    ];
    const loaded = after(
      hero('fighter', 1, [], { carried }),
      toggle('item:a/ammunition-plus-1'),
      toggle('item:b/ammunition-plus-2'),
      toggle('item:c/ammunition-plus-3'),
    );
    expect(['longbow', 'light-crossbow', 'sling'].map((id) => line(loaded, id))).toEqual([
      '+3 1d8+1',
      '+5 1d8+3',
      '+2 1d4',
    ]);
    expect(attack(loaded, 'light-crossbow').ammunition.count).toBe(10);
  });
});

describe('a monk', () => {
  const monk = (level, fields) =>
    hero('monk', level, [10, 16], { ...carrying('quarterstaff', 'shortsword', 'longsword'), ...fields });

  test('uses Dexterity and the Martial Arts die with monk weapons alone', () => {
    expect(['unarmed-strike', 'quarterstaff', 'longsword'].map((id) => line(monk(1), id))).toEqual([
      '+5 1d6+3',
      '+5 1d6+3 1d8+3',
      '+0 1d8 1d10',
    ]);
    expect(['quarterstaff', 'shortsword'].map((id) => line(monk(11), id))).toEqual(['+7 1d10+3', '+7 1d10+3']);
  });

  test('loses both in armor', () => {
    expect(line(monk(1, { worn: [item('plain-clothes'), item('leather-armor')] }), 'unarmed-strike')).toBe('+2 1');
  });
});

describe('Shillelagh', () => {
  const cast = [pick('class:druid/spellcasting/cantrips', 'shillelagh'), toggle('power:shillelagh')];

  test.each([
    [1, '+5 1d8+3'],
    [5, '+6 1d10+3'],
    [11, '+7 1d12+3'],
    [17, '+9 2d6+3'],
  ])('at level %i makes a staff %s', (level, text) => {
    expect(
      line(after(hero('druid', level, [8, 10, 10, 10, 16], carrying('wooden-staff')), ...cast), 'wooden-staff'),
    ).toBe(text);
  });

  test("uses the ability that it is cast with, and not another spell's", () => {
    const elf = hero('druid', 1, [8, 10, 10, 10, 12, 18], { species: 'elf', ...carrying('club') });
    expect(line(after(elf, pick('species:elf/casting-ability', 'charisma-casting'), ...cast), 'club')).toBe('+3 1d8+1');
  });
});

describe('a spell', () => {
  const casting = (character, id) => powersOf(sheetOf(character)).find(({ entry }) => entry.id === id).casting;
  const gain = (power) => ({ type: 'gainPower', power });

  test('uses the ability of the class that gave it, and a cantrip grows with the whole level', () => {
    const classes = [
      { class: 'wizard', level: 1 },
      { class: 'cleric', level: 4 },
    ];
    const both = after(
      open({ classes, innate: scores(10, 10, 10, 14, 18) }),
      gain('fire-bolt'),
      gain('sacred-flame'),
      gain('cure-wounds'),
    );
    expect(casting(both, 'fire-bolt')).toMatchObject({ attack: { value: 5 }, rollText: '2d10 fire' });
    expect(casting(both, 'sacred-flame').dc.value).toBe(15);
    expect(casting(both, 'cure-wounds').rollText).toBe('2d8+4 healing');
  });

  test("from a wand has the wand's DC, and from a staff the caster's", () => {
    const wizard = (id) => hero('wizard', 1, [10, 10, 10, 16], { held: [attuned(id)] });
    expect(['wand-of-fireballs', 'staff-of-fire'].map((id) => casting(wizard(id), 'fireball').dc.value)).toEqual([
      15, 13,
    ]);
    expect(casting(open({ worn: [item('circlet-of-blasting')] }), 'scorching-ray').attack.value).toBe(5);
  });

  test('gains from Disciple of Life and Foe Slayer', () => {
    const healer = open({
      classes: [{ class: 'cleric', level: 3, subclass: 'life-domain' }],
      innate: scores(10, 10, 10, 10, 16),
    });
    expect(casting(healer, 'cure-wounds').rollText).toBe('2d8+6 healing');
    expect([19, 20].map((level) => casting(hero('ranger', level), 'hunters-mark').rollText)).toEqual([
      '1d6 force',
      '1d10 force',
    ]);
  });

  test('gains Charisma on each beam from Agonizing Blast', () => {
    const warlock = after(hero('warlock', 5, [10, 10, 10, 10, 10, 20]), { type: 'fill' });
    expect(casting(warlock, 'eldritch-blast').rollText).toBe('2 × 1d10+5 force');
  });
});

test('noisy armor is a reminder beside Stealth', () => {
  const sheet = sheetOf(open({ worn: [item('plain-clothes'), item('scale-mail')] }));
  expect(remindersFor(sheet, 'skill.stealth')).toEqual([{ source: 'Scale Mail', text: 'Disadvantage' }]);
});
