import { describe, expect, test } from 'vitest';
import { describeItem, itemKind, itemStrength, moneyText, wealthOf } from '@/engine';
import {
  add,
  after,
  attack,
  bag,
  census,
  hero,
  into,
  item,
  layout,
  open,
  refusal,
  reopened,
  send,
  sheetOf,
  toggle,
  value,
} from '../../support/engine';

const { rulebook } = sheetOf(open());
const LOOSE = { place: 'carried' };
const archer = open({ carried: [item('arrow', { quantity: 20 }), item('satchel')] });

describe.each(['setQuantity', 'split', 'discard', 'sell', 'moveItem', 'addOneOff', 'addItem', 'payOut'])(
  'a quantity for %s',
  (type) => {
    test.each([
      ['', /cannot be blank/],
      ['  ', /cannot be blank/],
      ['-3', /cannot be negative/],
      ['1.5', /whole number/],
      ['99999999999999999999', /at most/],
      [Infinity, /at most/],
      [NaN, /must be a number/],
      ['1,5', /"1,5" is not one/],
      ['ten', /"ten" is not one/],
    ])('of %j is refused with the cause', (quantity, message) => {
      const others = { spec: { item: 'arrow' }, coin: 'gold-piece', name: 'Pebble', weight: 0, valueCp: 0 };
      const move = { type, id: 'arrow', quantity, to: { place: 'stash' }, ...others };
      expect(refusal(archer, move).message).toMatch(message);
    });
  },
);

describe('a stack', () => {
  test.each([
    [' 1,200 ', 1200],
    ['１２', 12],
    ['0', 0],
  ])('takes the typed quantity %j, and keeps it in a file', (quantity, count) => {
    expect(reopened(after(archer, { type: 'setQuantity', id: 'arrow', quantity })).carried[0].quantity).toBe(count);
  });

  test('splits, and merges again from any bag', () => {
    const split = after(archer, { type: 'split', id: 'arrow', quantity: 5 });
    expect(layout(split.carried)).toBe('arrow×15, arrow×5, satchel');
    expect(after(split, send(split.carried[1].id, into('satchel')), { type: 'merge', id: 'arrow' })).toEqual(archer);
  });

  test('goes to the stash in part, and joins up when taken back', () => {
    const dropped = after(archer, send('arrow', { place: 'stash' }, 8));
    expect([layout(dropped.carried), layout(dropped.stash)]).toEqual(['arrow×12, satchel', 'arrow×8']);
    expect(after(dropped, send(dropped.stash[0].id, LOOSE))).toEqual(archer);
    expect(census(after(archer, { type: 'discard', id: 'arrow', quantity: 8 })).arrow).toBe(12);
  });

  test('with a name or a note stays apart from plain ones', () => {
    const noted = after(archer, { type: 'editItem', id: 'arrow', note: 'Poisoned' }, add('arrow', LOOSE));
    expect(layout(noted.carried)).toBe('arrow×20, satchel, arrow');
  });

  test('moves in front of another item', () => {
    expect(layout(after(archer, send('satchel', { ...LOOSE, before: 'arrow' })).carried)).toBe('satchel, arrow×20');
  });
});

test('a one-off keeps its name, weight and value in a file', () => {
  const made = reopened(
    after(open(), { type: 'addOneOff', name: ' Idol ', weight: '0.25', valueCp: '1,500', quantity: 2 }),
  );
  expect(describeItem(made.carried[0], rulebook)).toMatchObject({ name: 'Idol', weight: 0.5, valueCp: 3000 });
  expect(refusal(open(), { type: 'addOneOff', name: ' ', weight: 1, valueCp: 0 }).code).toBe('needs-name');
});

test('a pack that is owned whole unpacks into the same weight', () => {
  const opened = after(open({ carried: [item('scholars-pack')] }), { type: 'unpack', id: 'scholars-pack' });
  expect([opened.carried[0].item, value(opened, 'carriedWeight')]).toEqual(['backpack', 22]);
});

test('a new item with a modifier that no pack defines is refused', () => {
  expect(refusal(open(), { type: 'addItem', spec: { item: 'club', modifiers: ['nope'] }, to: LOOSE }).code).toBe(
    'unknown-entry',
  );
});

test('an enchantment replaces another, and goes only on what it fits', () => {
  const enchant = (modifier) => ({ type: 'enchant', id: 'mace', modifier, on: true });
  const armed = open({ held: [item('mace')] });
  expect(after(armed, enchant('weapon-plus-1'), enchant('rusty'), enchant('weapon-plus-2')).held[0].modifiers).toEqual([
    'rusty',
    'weapon-plus-2',
  ]);
  expect(refusal(armed, enchant('armor-plus-1')).code).toBe('does-not-fit');
});

test("a discarded item's switch is forgotten", () => {
  const strong = after(
    open({ carried: [item('potion-of-hill-giant-strength')] }),
    toggle('item:potion-of-hill-giant-strength'),
  );
  expect(value(strong, 'strength')).toBe(21);
  expect(after(strong, { type: 'discard', id: 'potion-of-hill-giant-strength' }).switches).toBeUndefined();
});

describe('money', () => {
  const purse = (coins) =>
    open({
      options: { paying: true },
      carried: [
        bag('pouch', ...Object.entries(coins).map(([metal, quantity]) => item(`${metal}-piece`, { quantity }))),
      ],
    });
  const wealth = (character) => moneyText(wealthOf(character, rulebook));

  test('is not asked for until paying is on', () => {
    expect(wealth(after(purse({ gold: 20 }), { type: 'setOptions', paying: false }, add('longsword')))).toBe('20 gp');
  });

  test.each([
    [{ gold: 20 }, 'longsword', 1, { 'gold-piece': 5 }],
    [{ platinum: 1 }, 'torch', 1, { 'gold-piece': 9, 'silver-piece': 9, 'copper-piece': 9 }],
    [{ electrum: 3, copper: 50 }, 'dagger', 1, {}],
    [{ silver: 1 }, 'sling-bullet', 20, { 'copper-piece': 6 }],
    [{ copper: 1 }, 'sling-bullet', 1, {}],
  ])('%j buys %s ×%i with exact change', (coins, id, quantity, left) => {
    expect(census(after(purse(coins), add(id, LOOSE, quantity)))).toEqual({ pouch: 1, [id]: quantity, ...left });
  });

  test('that falls short says by how much, and coins in the stash do not count', () => {
    const poor = { ...purse({ gold: 14, silver: 5 }), stash: [item('platinum-piece')] };
    const { message, remedy } = refusal(poor, add('longsword'));
    expect(message).toBe('Longsword costs 15 gp, and you are 5 sp short.');
    expect(wealth(after(poor, remedy.move))).toBe('14 gp 5 sp');
  });

  test.each([
    [item('longsword'), '7 gp 5 sp'],
    [item('torch', { quantity: 3 }), '1 cp'],
    [{ item: 'one-off', id: 'gem', oneOff: { name: 'Gem', priceCp: 5000, tags: ['gem'] } }, '50 gp'],
  ])('for %j is %s', (sold, price) => {
    expect(wealth(after(open({ carried: [sold] }), { type: 'sell', id: sold.id }))).toBe(price);
  });

  test('for a bag leaves its contents with the seller', () => {
    expect(census(after(open({ carried: [bag('backpack', item('rope'))] }), { type: 'sell', id: 'backpack' }))).toEqual(
      { rope: 1, 'gold-piece': 1 },
    );
  });

  test('is paid out with change, and never more than there is', () => {
    const inn = (quantity) => ({ type: 'payOut', coin: 'silver-piece', quantity });
    expect(wealth(after(purse({ gold: 2 }), inn('3')))).toBe('1 gp 7 sp');
    expect(refusal(purse({ gold: 2 }), inn(21)).message).toBe('You are 1 sp short of 2 gp 1 sp.');
  });

  test('of 430 cp changes up to 4 gp 3 sp, once', () => {
    const changed = after(open({ carried: [item('copper-piece', { quantity: 430 })] }), { type: 'changeUp' });
    expect(layout(changed.carried)).toBe('gold-piece×4, silver-piece×3');
    expect(refusal(changed, { type: 'changeUp' }).code).toBe('nothing-to-do');
  });
});

describe('loot', () => {
  const find = (seed, table) => after(open(), { type: 'findLoot', seed, table });
  const seeds = Array.from({ length: 60 }, (_, index) => index);
  const fighter = (fields) => hero('fighter', 1, [15], fields);

  test('is the same for one seed, varies between seeds and survives an export', () => {
    expect(seeds.map((seed) => reopened(find(seed)))).toEqual(seeds.map((seed) => find(seed)));
    const kinds = seeds.map((seed) => itemKind(describeItem(find(seed).found[0], rulebook)));
    expect(new Set(kinds)).toEqual(new Set(['weapon', 'armor', 'other']));
  });

  test('is named, weighed and priced by its parts', () => {
    const view = describeItem({ item: 'longsword', modifiers: ['iron', 'rusty'] }, rulebook);
    expect([view.name, view.weight, view.valueCp, itemStrength(view)]).toEqual(['Rusty Iron Longsword', 3, 600, 7]);
  });

  test("has a strength that is a weapon's highest damage roll", () => {
    for (const seed of seeds) {
      const [weapon] = find(seed, 'weapon').found;
      const { count, sides, bonus } = attack(hero('fighter', 1, [], { held: [weapon] }), weapon.id).damage;
      expect(count * sides + bonus).toBe(itemStrength(describeItem(weapon, rulebook)));
    }
  });

  test("has a strength that is an armor's AC", () => {
    for (const seed of seeds) {
      const [armor] = find(seed, 'armor').found;
      const isShield = armor.item === 'shield';
      const dressed = fighter(isShield ? { held: [armor] } : { worn: [item('plain-clothes'), armor] });
      expect(value(dressed, 'armorClass') - (isShield ? 10 : 0)).toBe(itemStrength(describeItem(armor, rulebook)));
    }
  });

  test('that is too heavy waits until something is dropped', () => {
    const laden = open({ carried: [item('bread', { quantity: 100 })], found: [item('chain-mail')] });
    expect(refusal(laden, send('chain-mail', LOOSE)).message).toBe('That is 5 lb too heavy: 155 of 150 lb.');
    expect(after(laden, send('bread', { place: 'stash' }, 5), send('chain-mail', LOOSE)).found).toEqual([]);
  });
});

test('armor that is picked up with no clothes on is carried, and worn over clothes', () => {
  const pickUp = (worn) =>
    after(open({ worn, found: [item('leather-armor')] }), send('leather-armor', { place: 'auto' }));
  expect([layout(pickUp([]).worn), layout(pickUp([]).carried)]).toEqual(['', 'leather-armor']);
  expect(layout(pickUp([item('plain-clothes')]).worn)).toBe('plain-clothes, leather-armor');
});

test('a one-off valued in gold is kept in copper', () => {
  const made = after(open(), { type: 'addOneOff', name: 'Idol', weight: 1, valueGp: '12.35' });
  expect(describeItem(made.carried[0], rulebook).valueCp).toBe(1235);
});
