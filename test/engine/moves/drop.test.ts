import { describe, expect, test } from 'vitest';
import { inventoryOf } from '@/engine';
import { after, bag, census, codes, into, item, open, scores, tryMove } from '../../support/engine';

const start = open({
  classes: [{ class: 'fighter', level: 1 }],
  innate: scores(15),
  worn: [item('plain-clothes'), item('leather-armor')],
  held: [item('longsword')],
  carried: [
    item('straw-hat'),
    item('backpack'),
    bag('satchel', item('bread', { quantity: 2 }), bag('box', item('gold-piece', { quantity: 50 }))),
  ],
  stash: [item('signet-ring'), item('sack')],
  found: [item('dagger')],
});

const TARGETS = {
  auto: { place: 'auto' },
  figure: { place: 'figure' },
  worn: { place: 'worn' },
  socket: { place: 'worn', layer: 'head:20' },
  hand: { place: 'held', hand: 'off' },
  loose: { place: 'carried' },
  stash: { place: 'stash' },
  backpack: into('backpack'),
  box: into('box'),
  stashedSack: into('sack'),
  ability: { place: 'ability', ability: 'wisdom' },
  powers: { place: 'powers' },
  identity: { place: 'identity' },
};

const owned = (id) => ({ kind: 'item', id });
const fresh = (id, quantity = 1) => ({ kind: 'newItem', spec: { item: id, quantity } });

const [WEAR, LAYER, UNDER, LARGE, SELF] = [
  'not-wearable',
  'wrong-layer',
  'needs-layer-beneath',
  'too-large',
  'inside-itself',
];
const ITEM = ['not-a-word', 'not-a-power'];

// Where each item ends up, or why it is refused, for each target in turn.
// prettier-ignore
const ITEMS = [
  ['worn armor', owned('leather-armor'), ['worn', 'worn', 'worn', LAYER, 'held', 'carried', 'stash', 'backpack', LARGE, 'sack', ...ITEM, 'worn']],
  ['clothes under armor', owned('plain-clothes'), ['worn', 'worn', 'worn', LAYER, UNDER, UNDER, UNDER, UNDER, UNDER, UNDER, ...ITEM, 'worn']],
  ['a held sword', owned('longsword'), ['held', 'held', WEAR, WEAR, 'held', 'carried', 'stash', 'backpack', LARGE, 'sack', ...ITEM, 'held']],
  ['a loose hat', owned('straw-hat'), ['worn', 'worn', 'worn', 'worn', 'held', 'carried', 'stash', 'backpack', LARGE, 'sack', ...ITEM, 'worn']],
  ['a full satchel', owned('satchel'), ['carried', 'carried', WEAR, WEAR, 'held', 'carried', 'stash', 'backpack', SELF, 'sack', ...ITEM, 'carried']],
  ['bagged food', owned('bread'), ['backpack', 'held', WEAR, WEAR, 'held', 'carried', 'stash', 'backpack', LARGE, 'sack', ...ITEM, 'backpack']],
  ['boxed coins', owned('gold-piece'), ['box', 'held', WEAR, WEAR, 'held', 'carried', 'stash', 'backpack', 'box', 'sack', ...ITEM, 'box']],
  ['a stashed ring', owned('signet-ring'), ['worn', 'worn', 'worn', LAYER, 'held', 'carried', 'stash', 'backpack', 'box', 'sack', ...ITEM, 'worn']],
  ['found loot', owned('dagger'), ['carried', 'held', WEAR, WEAR, 'held', 'carried', 'stash', 'backpack', LARGE, 'sack', ...ITEM, 'carried']],
  ['a new helmet', fresh('iron-helmet'), ['worn', 'worn', 'worn', 'worn', 'held', 'carried', 'stash', 'backpack', LARGE, 'sack', ...ITEM, 'worn']],
  ['new coins', fresh('silver-piece', 20), ['box', 'held', WEAR, WEAR, 'held', 'carried', 'stash', 'backpack', 'box', 'sack', ...ITEM, 'box']],
];

const cells = (outcomes) => Object.keys(TARGETS).map((name, index) => [name, outcomes[index]]);

function whereIs(character, id) {
  const { parent, place } = [...inventoryOf(character).values()].find((one) => one.owned.item === id);
  return parent?.owned.item ?? place;
}

describe.each(ITEMS)('%s', (_, thing, outcomes) => {
  test.each(cells(outcomes))('dropped on %s comes to %s, and nothing is made or lost', (name, outcome) => {
    const result = tryMove(start, { type: 'drop', thing, target: TARGETS[name] });
    expect(result.ok ? whereIs(result.character, thing.id ?? thing.spec.item) : result.refusal.code).toBe(outcome);
    const remedy = result.refusal?.remedy;
    const end = result.character ?? (remedy ? after(start, remedy.move) : start);
    const gained = thing.spec && end !== start ? { [thing.spec.item]: thing.spec.quantity } : {};
    expect(census(end)).toEqual({ ...census(start), ...gained });
    expect(codes(end)).toEqual([]);
  });
});

const PLACES = Array.from({ length: 8 }, () => 'not-an-item');

describe.each([
  [{ kind: 'class', id: 'rogue' }, ['not-a-word', 'not-a-power'], { classes: [{ class: 'rogue' }] }],
  [{ kind: 'species', id: 'elf' }, ['not-a-word', 'not-a-power'], { species: 'elf' }],
  [{ kind: 'background', id: 'sage' }, ['not-a-word', 'not-a-power'], { background: 'sage' }],
  [{ kind: 'power', id: 'infravision' }, ['not-a-word', 'taken'], { powers: [{ power: 'infravision' }] }],
  [
    { kind: 'word', ability: 'wisdom', id: 'empathy' },
    ['taken', 'not-a-power'],
    { innate: { wisdom: { word: 'empathy' } } },
  ],
  [
    { kind: 'word', ability: 'charisma', id: 'awkward' },
    ['wrong-ability', 'not-a-power'],
    { innate: { charisma: { word: 'awkward' } } },
  ],
])('the $kind $id', (thing, outcomes, change) => {
  test.each(cells(['taken', 'taken', ...PLACES, ...outcomes, 'taken']))(
    'dropped on %s is %s, and a remedy puts it right',
    (name, outcome) => {
      const result = tryMove(start, { type: 'drop', thing, target: TARGETS[name] });
      expect(result.ok ? 'taken' : result.refusal.code).toBe(outcome);
      const end = result.character ?? after(start, result.refusal.remedy.move);
      expect(end).toMatchObject(change);
      expect(census(end)).toEqual(census(start));
    },
  );
});

test('a power says why it cannot go in a bag', () => {
  const { refusal } = tryMove(start, {
    type: 'drop',
    thing: { kind: 'power', id: 'infravision' },
    target: TARGETS.backpack,
  });
  expect(refusal.message).toBe(
    'Infravision is a power. It has no weight and no place, so it cannot be worn, bagged or dropped.',
  );
});

test('an item that has gone meanwhile is refused', () => {
  expect(tryMove(start, { type: 'drop', thing: owned('gone'), target: TARGETS.auto }).refusal.code).toBe(
    'no-such-item',
  );
});
