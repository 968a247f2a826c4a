import { expect, test } from 'vitest';
import { endingOf, findCarried, playerOf, stateOf, taskOf } from '@/features/adventure/rules';
import { census, east, END, heroes, play, pressAll, refused, smallGame, take, titheHouse, west } from './support';
import { WALKTHROUGH } from './walkthrough';

const FINISH = { type: 'finish' };
const party = heroes.slice(0, 2);

test.each([1, 2, 3, -4])('the walk-through rings the bell, with the dice of seed %i', (seed) => {
  const start = titheHouse(party, seed);
  const end = pressAll(start, WALKTHROUGH);
  expect([end.over, playerOf(end, 1).room, findCarried(end, 'fog-bell', 1)?.item]).toEqual([
    true,
    'belfry',
    'fog-bell',
  ]);
  expect(end.journal.at(-1)!.text).toMatch(/^The bell speaks/);
  expect(end.world.doors.filter(({ id, lock }) => lock && end.doors[id] === 'open')).toHaveLength(4);
  expect(census(end)).toEqual(census(start));
  expect(refused(end, END).reason).toBe('The adventure is over.');
});

test('the jackdaw robs Wren on the way, and her coins are in the nest', () => {
  const goldIn = (game) => stateOf(game, 'dovecote').floor.filter(({ item }) => item === 'gold-piece');
  const start = titheHouse(party);
  const end = pressAll(start, WALKTHROUGH);
  expect(end.journal.find(({ kind }) => kind === 'theft')!.players).toEqual([1]);
  expect(goldIn(end)[0]!.quantity).toBeGreaterThan(goldIn(start)[0]!.quantity!);
});

test('the same seed and actions give the same game, and another seed other dice', () => {
  const diceOf = (seed) =>
    pressAll(titheHouse(party, seed), WALKTHROUGH).journal.flatMap(({ roll }) => roll?.dice ?? []);
  expect(diceOf(1)).toEqual(diceOf(1));
  expect(diceOf(1)).not.toEqual(diceOf(2));
});

test('the game ends only with the goal in its room, and the round picks the ending', () => {
  expect(refused(smallGame(), FINISH).reason).toBe('The Idol must be brought to west first.');
  const far = play(smallGame(), east('open'), east('go'), east('open'), east('go'), take('idol'));
  expect([taskOf(smallGame()), taskOf(far)]).toEqual(['Fetch the idol.', 'Ann has the Idol. Bring it to the west.']);
  expect(refused(far, FINISH).reason).toBe('That can only be done in west.');
  const back = play(far, END, END, west('go'), west('go'));
  expect([back.round, endingOf(play(back, FINISH)).title]).toEqual([2, 'Quick']);
  expect(endingOf(play(back, END, END, FINISH)).title).toBe('Slow');
});
