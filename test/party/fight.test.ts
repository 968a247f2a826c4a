import { expect, test } from 'vitest';
import { cardOf } from '@/party';
import { after, hero, sheetOf } from '../support/engine';
import { afterAll, attempt, member, tableWith } from '../support/party';

const wolf = { name: 'Wolf', initiative: 12, armorClass: 12, maxHp: '11' };
const poisoned = after(member('Ada'), { type: 'setCondition', condition: 'poisoned', level: 1, rounds: 2 });
const entrants = [{ member: 'bo', initiative: 3 }, wolf, wolf, { member: 'ada', initiative: '18' }];
const start = afterAll(tableWith([poisoned, member('Bo')]), { type: 'enter', entrants });

const names = ({ party }) => party.fight.order.map(({ id, foe }) => foe?.name ?? id);
const whose = (table) => names(table)[table.party.fight.order.findIndex(({ id }) => id === table.party.fight.turn)];
const turns = (table, count: number) =>
  Array.from({ length: count }).reduce((so) => afterAll(so, { type: 'endTurn', turn: so.party.fight.turn }), table);
const foe = (at: number) => start.party.fight.order[at].id;

test('the order goes by initiative, and like foes are numbered', () => {
  expect(names(start)).toEqual(['ada', 'Wolf', 'Wolf 2', 'bo']);
  expect(names(afterAll(start, { type: 'setInitiative', id: 'bo', initiative: 13 }))).toEqual([
    'ada',
    'bo',
    'Wolf',
    'Wolf 2',
  ]);
});

test('a member’s effects run down as their own turn ends, and nobody else’s', () => {
  const conditions = (count: number) => turns(start, count).characters.get('ada').play.conditions?.length ?? 0;
  // The first press begins the fight. Ada's turns end at the second and the sixth.
  expect([2, 5, 6].map(conditions)).toEqual([1, 1, 0]);
  expect([turns(start, 4).party.fight.round, turns(start, 5).party.fight.round]).toEqual([1, 2]);
});

test('two who end the same turn end it once', () => {
  const request = { type: 'endTurn', turn: 'ada' };
  expect(attempt(afterAll(turns(start, 1), request), request).message).toBe('That turn has ended already.');
});

test('a fallen foe is passed over until it is healed', () => {
  const felled = afterAll(turns(start, 1), { type: 'harmFoe', id: foe(1), amount: 30 });
  expect(felled.message).toBe('Wolf took 30 damage: 0 of 11 left.');
  expect(whose(turns(felled, 1))).toBe('Wolf 2');
  expect(whose(turns(afterAll(felled, { type: 'harmFoe', id: foe(1), amount: 1, heals: true }), 1))).toBe('Wolf');
});

test('the turn passes on when its owner leaves the fight or the party', () => {
  expect(whose(afterAll(turns(start, 2), { type: 'leaveFight', id: foe(1) }))).toBe('Wolf 2');
  const last = afterAll(turns(start, 4), { type: 'removeMember', member: 'bo' });
  expect([whose(last), last.party.fight.round]).toEqual(['ada', 2]);
});

test.each([
  [{ ...wolf, name: ' ' }, 'A foe needs a name.'],
  [{ ...wolf, initiative: 'fast' }, 'Initiative must be a number, and "fast" is not one.'],
  [{ ...wolf, maxHp: '-4' }, 'Hit points cannot be negative.'],
])('the foe %j is refused with its cause', (entrant, message) => {
  expect(attempt(start, { type: 'enter', entrants: [entrant] })).toEqual({ ok: false, message });
});

test('a card has what the table may see', () => {
  const cleric = hero('cleric', 5, [10, 14, 10, 10, 16], { name: 'Cy', notes: 'A secret' });
  const card = cardOf(sheetOf(after(cleric, { type: 'damage', amount: 8 }, { type: 'concentrate', power: 'bless' })));
  // 8 + 4 × 5 hit points; 10 + Dexterity; 8 + 3 + Wisdom; 10 + Wisdom, twice; 10 + Intelligence.
  expect(card.hitPoints).toEqual({ current: 20, max: 28, temporary: 0 });
  expect(card.numbers.map(({ label, value }) => `${label} ${value}`)).toEqual([
    'AC 12',
    'Save DC 14',
    'Perception 13',
    'Insight 13',
    'Investigation 10',
  ]);
  expect(card.pools.map(({ name, max }) => `${name} ${max}`)).toEqual([
    'Level 1 slot 4',
    'Level 2 slot 3',
    'Level 3 slot 2',
    'Channel Divinity 2',
  ]);
  expect(JSON.stringify(card)).not.toContain('secret');
});
