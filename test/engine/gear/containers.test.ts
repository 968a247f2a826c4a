import { describe, expect, test } from 'vitest';
import {
  add,
  after,
  bag,
  census,
  codes,
  hero,
  into,
  item,
  layout,
  open,
  refusal,
  scores,
  send,
  toggle,
  value,
  values,
} from '../../support/engine';

const carrying = (...carried) => open({ carried });
const load = (id, weight) => ({ id, item: 'one-off', oneOff: { name: 'Load', weight } });
const LOOSE = { place: 'carried' };

describe('a container', () => {
  test('of holding with 100 lb inside fits a backpack, and the two weigh 10 lb', () => {
    const packed = after(
      carrying(item('backpack'), bag('bag-of-holding', load('rock', 100))),
      send('bag-of-holding', into('backpack')),
    );
    expect(layout(packed.carried)).toBe('backpack(bag-of-holding(one-off))');
    expect(value(packed, 'carriedWeight')).toBe(10);
  });

  test.each(['backpack', 'pouch'])('is refused by itself and by what it holds: %s', (target) => {
    expect(refusal(carrying(bag('backpack', item('pouch'))), send('backpack', into(target))).code).toBe(
      'inside-itself',
    );
  });

  test('for bolts takes 20, and refuses the 21st and parchment', () => {
    const [empty, to] = [carrying(item('crossbow-bolt-case')), into('crossbow-bolt-case')];
    expect(refusal(after(empty, add('bolt', to, 20)), add('bolt', to))).toMatchObject({
      code: 'container-full',
      message: 'The Crossbow Bolt Case has room for 20; that is 1 too many.',
    });
    expect(refusal(empty, add('parchment', to)).code).toBe('not-accepted');
  });

  test('for maps takes ten sheets of paper or five of parchment', () => {
    const [empty, to] = [carrying(item('map-or-scroll-case')), into('map-or-scroll-case')];
    expect(refusal(after(empty, add('paper', to, 10)), add('paper', to)).code).toBe('container-full');
    expect(refusal(after(empty, add('parchment', to, 5)), add('paper', to)).code).toBe('container-full');
  });

  test.each([
    [
      'directly',
      carrying(item('handy-haversack'), item('bag-of-holding')),
      send('bag-of-holding', into('handy-haversack')),
    ],
    [
      'into a sack there',
      carrying(bag('handy-haversack', item('sack')), item('bag-of-holding')),
      send('bag-of-holding', into('sack')),
    ],
    [
      'inside a sack',
      carrying(item('handy-haversack'), bag('sack', item('bag-of-holding'))),
      send('sack', into('handy-haversack')),
    ],
  ])('of holding never enters a Handy Haversack: %s', (_, character, move) => {
    expect(refusal(character, move).message).toBe(
      'The Handy Haversack cannot hold anything extradimensional at any depth, such as Bag of Holding.',
    );
  });

  test('holds each compartment to its own limit', () => {
    const character = open({ carried: [item('handy-haversack')], stash: [load('rock', 300)] });
    expect(refusal(character, send('rock', into('handy-haversack', 'left'))).message).toMatch(
      /holds 200 lb; that is 100 lb too heavy/,
    );
    expect(value(after(character, send('rock', into('handy-haversack', 'central'))), 'carriedWeight')).toBe(5);
  });

  test('checks size before tags, and offers a bag that has room', () => {
    const character = carrying(item('satchel'), item('box'));
    const refused = refusal(character, add('bread', into('box')));
    expect(refused).toMatchObject({
      code: 'too-large',
      message: 'The Box is too small for Bread.',
      hint: 'Your Satchel has room.',
    });
    expect(layout(after(character, refused.remedy.move).carried)).toBe('satchel(bread), box');
    const crumb = { item: 'one-off', oneOff: { name: 'Crumb', size: 'tiny', tags: ['food'] } };
    expect(refusal(character, { type: 'addItem', spec: crumb, to: into('box') }).code).toBe('not-accepted');
  });

  test('refuses even an empty stack of what does not fit', () => {
    expect(refusal(carrying(item('box')), add('bread', into('box'), 0)).code).toBe('too-large');
  });

  test('feels the weight of what is put in a box inside it', () => {
    const character = carrying(bag('satchel', load('rock', 18), item('box')));
    const full = after(character, add('gold-piece', into('box'), 50));
    expect(refusal(full, add('gold-piece', into('box'))).message).toBe(
      'The Satchel holds 20 lb; that is 0.02 lb too heavy.',
    );
  });

  test('nests ten deep and no deeper', () => {
    const nest = (depth) => ({ id: `s${depth}`, item: 'sack', contents: depth < 10 ? [nest(depth + 1)] : undefined });
    const character = carrying(nest(1));
    expect(codes(after(character, add('bread', into('s10'))))).toEqual([]);
    expect(refusal(character, add('sack', into('s10'))).code).toBe('too-deep');
  });

  test('never stacks', () => {
    const two = after(open(), add('sack', LOOSE, 2));
    expect(layout(two.carried)).toBe('sack, sack');
    expect(refusal(two, { type: 'setQuantity', id: two.carried[0].id, quantity: 2 }).code).toBe('not-stackable');
  });

  test('keeps a stack inside apart from one outside', () => {
    const character = carrying(bag('satchel', item('potion-of-healing', { quantity: 2 })));
    expect(layout(after(character, add('potion-of-healing', LOOSE)).carried)).toBe(
      'satchel(potion-of-healing×2), potion-of-healing',
    );
    expect(layout(after(character, add('potion-of-healing', into('satchel'))).carried)).toBe(
      'satchel(potion-of-healing×3)',
    );
  });

  test('takes its contents, their weight and their bonus to the stash', () => {
    const character = carrying(bag('satchel', item('giants-knucklebone')));
    expect(values(character, 'strength', 'carriedWeight')).toEqual([11, 1.5]);
    const left = after(character, send('satchel', { place: 'stash' }));
    expect(layout(left.stash)).toBe('satchel(giants-knucklebone)');
    expect(values(left, 'strength', 'carriedWeight')).toEqual([10, 0]);
  });

  test("takes 30 lb of an Explorer's Pack, and the rest is carried loose", () => {
    const character = after(open(), {
      type: 'drop',
      thing: { kind: 'newItem', spec: { item: 'explorers-pack' } },
      target: { place: 'figure' },
    });
    expect(census(character)).toEqual({
      backpack: 1,
      bedroll: 1,
      oil: 2,
      rations: 10,
      rope: 1,
      tinderbox: 1,
      torch: 10,
      waterskin: 1,
    });
    expect(value(character, 'carriedWeight')).toBe(55);
    expect(value({ ...character, carried: character.carried.slice(0, 1) }, 'carriedWeight')).toBe(5 + 30);
    expect(codes(character)).toEqual([]);
  });
});

describe('weight', () => {
  test('of 300 gp and 200 cp is 10 lb, with no drift', () => {
    expect(
      value(carrying(item('gold-piece', { quantity: 300 }), item('copper-piece', { quantity: 200 })), 'carriedWeight'),
    ).toBe(10);
    expect(value(carrying(load('a', 0.1), load('b', 0.2)), 'carriedWeight')).toBe(0.3);
  });

  test.each([
    ['halfling', 150],
    ['dwarf', 300],
  ])('that a %s with Strength 10 carries, counted one size larger, is %i lb', (species, limit) => {
    expect(value(open({ species, powers: [{ power: 'mules-back' }] }), 'weightLimit')).toBe(limit);
  });

  test('doubles again for a goliath in Large Form', () => {
    const goliath = hero('fighter', 5, [10], { species: 'goliath' });
    expect(value(goliath, 'weightLimit')).toBe(300);
    expect(values(after(goliath, toggle('species:goliath/large-form')), 'weightLimit', 'speed')).toEqual([600, 45]);
  });

  test('may reach the limit, and past it the refusal says by how much', () => {
    const full = after(carrying(load('rock', 149)), add('bread'));
    const refused = refusal(full, add('bread'));
    expect(refused).toMatchObject({ code: 'over-weight-limit', message: 'That is 1 lb too heavy: 151 of 150 lb.' });
    expect(layout(after(full, refused.remedy.move).stash)).toBe('bread');
  });

  test('over a fallen limit is flagged, and blocks only what adds to it', () => {
    const weak = after(carrying(load('rock', 140), item('bread'), item('satchel')), {
      type: 'setScores',
      method: 'typed',
      scores: { strength: 8 },
    });
    expect(codes(weak)).toEqual(['over-weight-limit']);
    expect(layout(after(weak, send('bread', into('satchel'))).carried)).toBe('one-off, satchel(bread)');
    expect(codes(after(weak, send('bread', { place: 'stash' })))).toEqual(['over-weight-limit']);
    expect(refusal(weak, add('bread')).code).toBe('over-weight-limit');
  });

  test('and containers only warn at a table that ignores them', () => {
    const easy = open({ innate: scores(1), options: { ignoreWeight: true }, carried: [item('box')] });
    const stuffed = after(easy, add('plate-armor', into('box')));
    expect(codes(stuffed)).toEqual([]);
    expect(codes(stuffed, 'warning')).toEqual(['too-large', 'container-full', 'over-weight-limit']);
    expect(codes(after(stuffed, { type: 'setOptions', ignoreWeight: false }))).toEqual([
      'too-large',
      'container-full',
      'over-weight-limit',
    ]);
  });
});
