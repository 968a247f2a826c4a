import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import * as Y from 'yjs';
import { library } from '@/content/library';
import { apply, type Character, type Move } from '@/engine';
import { changesBetween, characterIn, documentOf, isChange, repairsFor, writeChanges } from '@/live/document';
import { isSame } from '@/store/patches/records';
import { after, bag, census, codes, into, item, layout, open, send } from '../support/engine';
import { gold, member } from '../support/party';

function documentFor(character: Character) {
  const doc = new Y.Doc();
  writeChanges(doc, 'first', changesBetween(undefined, character));
  return doc;
}

let ids = 0;

function play(doc: Y.Doc, writer: string, moves: Move[]) {
  for (const move of moves) {
    const before = characterIn(doc, 'ada');
    const result = apply(before, move, library(before), () => `${writer}${++ids}`);
    if (!result.ok) throw new Error(result.refusal.message);
    writeChanges(doc, writer, changesBetween(before, result.character));
  }
  return doc;
}

/** The document after two devices have each made some moves unseen by the other, and the host has mended it. */
function mergedDocument(start: Character, left: Move[], right: Move[]) {
  const state = Y.encodeStateAsUpdate(documentFor(start));
  const updates = [play(documentOf(state), 'left', left), play(documentOf(state), 'right', right)].map((doc) =>
    Y.encodeStateAsUpdate(doc),
  );
  const [one, other] = [documentOf(...updates), documentOf(...updates.toReversed())];
  expect(characterIn(one, 'ada')).toEqual(characterIn(other, 'ada'));
  writeChanges(one, 'host', repairsFor(one));
  expect(isChange(repairsFor(one))).toBe(false);
  return one;
}

const merged = (...given: Parameters<typeof mergedDocument>) => characterIn(mergedDocument(...given), 'ada');

const files = [...readdirSync('test/fixtures/cases').map((name) => `cases/${name}`), 'v1/character.json'];

test.each(files)('%s comes out of a document as it went in, and needs no mending', (name) => {
  const character = open(JSON.parse(readFileSync(`test/fixtures/${name}`, 'utf8')));
  const doc = documentOf(Y.encodeStateAsUpdate(documentFor(character)));
  expect(isSame(characterIn(doc, character.id), character)).toBe(true);
  expect(isChange(repairsFor(doc))).toBe(false);
});

test('fields that no release knows, allies and empty stacks come through', () => {
  const odd = {
    extra: { list: [1, 1, { deep: null }], none: {} },
    carried: [item('torch', { quantity: 0, mark: 'x' })],
  };
  const character = after(member('Ada', odd), { type: 'addCreature', creature: 'mule', name: 'Dob' });
  expect(JSON.parse(JSON.stringify(characterIn(documentFor(character), 'ada')))).toEqual(
    JSON.parse(JSON.stringify(character)),
  );
});

test('damage and spent uses that are made at once both count', () => {
  const moves = (amount: number) => [
    { type: 'damage', amount },
    { type: 'spend', key: 'hit-dice:d10', spent: 1 },
  ];
  expect(merged(member('Ada'), moves(5), moves(7)).play).toEqual({ damage: 12, spent: { 'hit-dice:d10': 2 } });
});

test('healing the same wound twice leaves no credit against the next', () => {
  const heal = [{ type: 'heal', amount: 10 }];
  const doc = mergedDocument(member('Ada', { play: { damage: 10 } }), heal, heal);
  expect(characterIn(play(doc, 'left', [{ type: 'damage', amount: 4 }]), 'ada').play.damage).toBe(4);
});

test('notes that are typed at once are both kept', () => {
  const note = (notes: string) => [{ type: 'describe', notes }];
  expect(merged(member('Ada', { notes: 'Owes 5 gp.' }), note('Lost! Owes 5 gp.'), note('Owes 5 gp. 🐉')).notes).toBe(
    'Lost! Owes 5 gp. 🐉',
  );
});

test('an item that one discards and the other moves stays gone', () => {
  const ada = member('Ada', { carried: [item('rope'), item('backpack')] });
  expect(census(merged(ada, [{ type: 'discard', id: 'rope' }], [send('rope', into('backpack'))]))).toEqual({
    backpack: 1,
  });
});

test('an ally that one dismisses and the other wounds stays gone', () => {
  const ada = member('Ada', { allies: [{ id: 'dob', creature: 'mule' }] });
  const wound = { type: 'forAlly', id: 'dob', move: { type: 'damage', amount: 2 } };
  expect(merged(ada, [{ type: 'dismissAlly', id: 'dob' }], [wound]).allies ?? []).toEqual([]);
});

test('what is put in a bag that has gone meanwhile is carried loose', () => {
  const ada = member('Ada', { carried: [item('pearl'), bag('backpack', item('rope'))] });
  expect(layout(merged(ada, [{ type: 'discard', id: 'backpack' }], [send('pearl', into('backpack'))]).carried)).toBe(
    'pearl',
  );
});

test('a circle of bags is cut at the same bag on every device, and keeps its contents', () => {
  const ada = member('Ada', {
    carried: [item('sack', { id: 'x' }), item('sack', { id: 'y', contents: [item('pearl', { id: 'a' })] })],
  });
  const { carried } = merged(ada, [send('x', into('y'))], [send('y', into('x'))]);
  expect([carried[0].id, layout(carried)]).toEqual(['x', 'sack(sack(pearl))']);
});

test('a merge that breaks a rule opens whole, with the problem listed', () => {
  const ada = member('Ada', { carried: [item('hat-of-disguise'), item('helm-of-telepathy')] });
  const both = merged(
    ada,
    [send('hat-of-disguise', { place: 'worn' })],
    [send('helm-of-telepathy', { place: 'worn' })],
  );
  expect(both.worn).toHaveLength(2);
  expect(codes(both)).toContain('layer-taken');
});

test('two stacks that both devices join are counted once', () => {
  const ada = member('Ada', { carried: [gold(100), bag('sack', gold(10, 'more'))] });
  const join = [send('gold', into('sack'))];
  expect(layout(merged(ada, join, join).carried)).toBe('sack(gold-piece×110)');
});

test('spending more than there was leaves none, and no debt on what comes later', () => {
  const pay = [{ type: 'discard', id: 'gold', quantity: 60 }];
  const doc = mergedDocument(member('Ada', { carried: [gold(100)] }), pay, pay);
  expect(census(characterIn(doc, 'ada'))).toEqual({});
  play(doc, 'left', [{ type: 'addItem', spec: { item: 'gold-piece', quantity: 7 }, to: { place: 'carried' } }]);
  writeChanges(doc, 'host', repairsFor(doc));
  expect(census(characterIn(doc, 'ada'))).toEqual({ 'gold-piece': 7 });
});

test.each([
  ['["classes"]', [{ class: 'fighter', level: 99 }], /classes\[0\]\.level/],
  ['["version"]', 7, /newer Haversack/],
  ['["portrait"]', 'https://example.com/a.png', /portrait/],
  ['["name"]', 10n, /not a character/],
  ['not a path', 1, /not a character/],
])('a document with %s set wrongly is refused like a file', (key, value, reason) => {
  const doc = documentFor(member('Ada'));
  doc.getMap('fields').set(key, value);
  expect(() => characterIn(doc, 'ada')).toThrow(reason);
});

test('a path through __proto__ changes no prototype', () => {
  const doc = documentFor(member('Ada'));
  doc.getMap('fields').set('["__proto__","tainted"]', true);
  expect([characterIn(doc, 'ada').tainted, {}.tainted]).toEqual([undefined, undefined]);
});
