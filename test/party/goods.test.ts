import { describe, expect, test } from 'vitest';
import { library, rulesets } from '@/content/library';
import { countersOf, describeItem, everyItem, rollHoard, seededDice, wealthOf } from '@/engine';
import { attuned, bag, census, homebrew, item, layout, sheetOf } from '../support/engine';
import { afterAll, attempt, gold, member, tableWith } from '../support/party';

const give = (from: string, id: string, to: string, more = {}) => ({ type: 'give', from, id, to, ...more });

describe('a hand-over', () => {
  test('moves a bag with all that is in it, from a member to the stash and on to another', () => {
    const ada = member('Ada', { carried: [bag('backpack', item('rope'), bag('pouch', gold(30)))] });
    const stashed = afterAll(tableWith([ada, member('Bo')]), give('ada', 'backpack', 'stash'));
    expect(stashed.message).toBe('Ada put Backpack in the stash.');
    expect(layout(stashed.party.stash.stash)).toBe('backpack(rope, pouch(gold-piece×30))');
    const taken = afterAll(stashed, give('stash', stashed.party.stash.stash[0].id, 'bo'));
    expect(layout(taken.characters.get('bo').carried)).toBe('backpack(rope, pouch(gold-piece×30))');
    expect([census(taken.characters.get('ada')), census(taken.party.stash)]).toEqual([{}, {}]);
  });

  test('moves part of a stack, which joins the taker’s own', () => {
    const table = tableWith([member('Ada', { carried: [gold(100)] }), member('Bo', { carried: [gold(5)] })]);
    const { characters, message } = afterAll(table, give('ada', 'gold', 'bo', { quantity: '60' }));
    expect([...characters.values()].map(({ carried }) => layout(carried))).toEqual(['gold-piece×40', 'gold-piece×65']);
    expect(message).toBe('Ada gave Gold Piece ×60 to Bo.');
  });

  test('keeps an item’s spent charges, and not its attunement', () => {
    const wand = attuned('wand-of-fireballs');
    const ada = member('Ada', { carried: [wand], play: { spent: { 'item:wand-of-fireballs': 5 } } });
    const { characters } = afterAll(tableWith([ada, member('Bo')]), give('ada', wand.id, 'bo'));
    const [given] = characters.get('bo').carried;
    expect(given.attuned).toBeUndefined();
    expect(characters.get('bo').play.spent).toEqual({ [`item:${given.id}`]: 5 });
    expect(countersOf(sheetOf(characters.get('ada'))).has('item:wand-of-fireballs')).toBe(false);
    expect(characters.get('ada').play?.spent).toBeUndefined();
  });

  test('is refused by the taker’s weight limit', () => {
    // 50 coins weigh a pound, and Strength 14 carries 210.
    const table = tableWith([member('Bo')], [gold(10_550)]);
    expect(attempt(table, give('stash', 'gold', 'bo'))).toMatchObject({
      ok: false,
      message: 'Bo: That is 1 lb too heavy: 211 of 210 lb.',
    });
    expect(attempt(table, give('stash', 'gold', 'bo', { quantity: 10_500 })).ok).toBe(true);
  });

  test('is refused by a container’s rules, with a remedy that works', () => {
    const table = tableWith(
      [member('Ada', { carried: [item('greatsword')] }), member('Bo', { carried: [item('pouch')] })],
      [item('pouch', { id: 'purse' })],
    );
    for (const [to, id, label] of [
      ['bo', 'pouch', 'Carry it loose'],
      ['stash', 'purse', 'Put it loose in the stash'],
    ]) {
      const refused = attempt(table, give('ada', 'greatsword', to, { place: { place: 'container', id } }));
      expect(refused).toMatchObject({ ok: false, message: expect.stringContaining('Pouch'), remedy: { label } });
      expect(attempt(table, refused.remedy.request).ok).toBe(true);
    }
  });

  test('is refused where the taker’s rules lack the item, in a bag too', () => {
    const packs = homebrew({ items: [{ id: 'moon-pie', name: 'Moon Pie', weight: 1 }] });
    const ada = member('Ada', { packs, carried: [bag('sack', item('moon-pie'))] });
    expect(attempt(tableWith([ada, member('Bo')]), give('ada', 'sack', 'bo')).message).toBe(
      'Bo: Moon Pie is not in the rules that hold there.',
    );
    expect(attempt(tableWith([ada, member('Bo', { packs })]), give('ada', 'sack', 'bo')).ok).toBe(true);
  });

  test.each([
    [give('ada', 'gone', 'stash'), 'Ada: That item is no longer there.'],
    [give('ada', 'gold', 'stash', { quantity: 11 }), 'Ada: A quantity can be 10 at most.'],
    [give('ada', 'gold', 'stash', { quantity: 'ten' }), 'Ada: A quantity must be a number, and "ten" is not one.'],
    [give('ada', 'gold', 'cy'), 'That character is no longer in the party.'],
    [give('ada', 'gold', 'ada'), 'It is there already.'],
    [give('ada', 'gold', 'stash', { place: { place: 'held' } }), 'The stash has no such place.'],
    [{ type: 'inStash', move: { type: 'damage', amount: 1 } }, 'That cannot be done in the stash.'],
  ])('%j is refused with its cause', (request, message) => {
    expect(attempt(tableWith([member('Ada', { carried: [gold(10)] })]), request)).toMatchObject({ ok: false, message });
  });
});

describe('splitting coins', () => {
  const three = ['Ada', 'Bo', 'Cy'].map((name) => member(name));
  const split = { type: 'splitCoins', members: ['ada', 'bo', 'cy'] };

  test('shares each kind, changes the odd ones, and leaves what cannot be shared', () => {
    // 100 gp and 4 pp are 14,000 cp: 4,666 each, and 2 over.
    const stash = [bag('chest', gold(100)), item('platinum-piece', { quantity: 4 }), item('pearl')];
    const { characters, party, message } = afterAll(tableWith(three, stash), split);
    expect([...characters.values()].map((one) => wealthOf(one, library(one)))).toEqual([4666, 4666, 4666]);
    expect(census(characters.get('bo'))['platinum-piece']).toBe(1);
    expect(layout(party.stash.stash)).toBe('chest, pearl, copper-piece×2');
    expect(message).toBe('Ada, Bo, and Cy each got 46 gp 6 sp 6 cp. 2 cp stays in the stash.');
  });

  test('gives nobody anything if one cannot carry their share', () => {
    const table = tableWith([...three.slice(0, 2), member('Cy', { carried: [gold(10_500)] })], [gold(300)]);
    expect(attempt(table, split)).toEqual({ ok: false, message: 'Cy: That is 2 lb too heavy: 212 of 210 lb.' });
  });

  test('says so when there is too little', () => {
    const table = tableWith(three, [item('copper-piece', { quantity: 2 })]);
    expect(attempt(table, split).message).toBe('The stash has too few coins to split.');
  });
});

describe('loot by level', () => {
  test.each(rulesets.map(([{ id }]) => id))('in %s, every level has coins, and only what its rules know', (ruleset) => {
    const rulebook = library({ ruleset });
    for (let level = 1; level <= 20; level++) {
      const views = rollHoard(level, seededDice(level), rulebook).map((spec) => describeItem(spec, rulebook));
      expect(views.some(({ labels }) => labels.has('coin'))).toBe(true);
      expect(views.flatMap(({ unknown }) => unknown)).toEqual([]);
    }
  });

  test('finds nothing rarer than uncommon at level 4, and legends at level 17', () => {
    const rarities = (level: number) =>
      new Set(
        Array.from({ length: 60 }, (_, seed) => rollHoard(level, seededDice(seed), library({})))
          .flat()
          .map((spec) => describeItem(spec, library({})).rarity),
      );
    expect(rarities(4)).toEqual(new Set([undefined, 'common', 'uncommon']));
    expect(rarities(17)).toContain('legendary');
  });

  test('takes in a homebrew table of the table’s packs', () => {
    const hoard = { from: 3, to: 3, quantity: '2', times: 3 };
    const packs = homebrew({ lootTables: [{ id: 'larder', name: 'Larder', bases: ['torch'], hoard }] });
    const table = afterAll(tableWith([]), { type: 'setRules', packs });
    const torches = (level: number) =>
      [...everyItem(afterAll(table, { type: 'rollLoot', level, seed: 1 }).party.stash.stash)].find(
        (one) => one.item === 'torch',
      )?.quantity;
    expect([2, 3, 4].map(torches)).toEqual([undefined, 6, undefined]);
  });
});
