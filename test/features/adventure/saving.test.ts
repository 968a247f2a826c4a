import { describe, expect, test } from 'vitest';
import { library } from '@/content/library';
import { findCarried, gameText, makeWorld, nameOf, newGame, openGame } from '@/features/adventure/rules';
import { FileError } from '@/files';
import { v1 } from '../../files/support';
import { heroes, plodThrough, pressAll, rulebook, titheHouse } from './support';
import { WALKTHROUGH } from './walkthrough';

const SAVED = v1('adventure.json');

describe('a version 1 saved game', () => {
  test('opens where it was left', () => {
    const game = openGame(SAVED, library);
    expect([game.round, nameOf(game), game.steps]).toEqual([2, 'Wren', 0]);
    expect(game.players.map(({ room }) => room)).toEqual(['hall', 'seized-goods']);
    expect(game.doors).toMatchObject({ 'hall/lodge': 'open', 'lodge/archive': 'locked', 'kitchen/chapel': 'stuck' });
    expect([findCarried(game, 'iron-key', 0)?.item, findCarried(game, 'tin-key', 1)?.item]).toEqual([
      'iron-key',
      'tin-key',
    ]);
    expect(game.thief).toEqual({ backIn: 5 });
  });

  test('loses nothing on being saved again', () => {
    expect(JSON.parse(gameText(openGame(SAVED, library)))).toMatchObject(JSON.parse(SAVED));
  });

  test('can be played to its end', () => {
    expect(pressAll(openGame(SAVED, library), WALKTHROUGH.slice(24)).over).toBe(true);
  });
});

test('reopening a game does not change its dice', () => {
  const half = pressAll(titheHouse(heroes.slice(0, 2), 5), WALKTHROUGH.slice(0, 24));
  const journalFrom = (game) => pressAll(game, WALKTHROUGH.slice(24)).journal;
  expect(journalFrom(openGame(gameText(half), library))).toEqual(journalFrom(half));
});

test('a random dungeon reopens as the same world', () => {
  const game = newGame(makeWorld('random', 3, rulebook), heroes, 3, library);
  const reopened = openGame(gameText(game), library);
  expect(reopened.world).toEqual(game.world);
  expect(plodThrough(reopened).over).toBe(true);
});

test.each([
  ['a newer version', (game) => (game.version = 2), 'It is from a newer Haversack'],
  ['one player', (game) => game.players.pop(), 'players'],
  ['a turn for nobody', (game) => (game.turn = 2), 'a player that it does not have'],
  ['a player outside', (game) => (game.players[0].room = 'moon'), 'a room that its dungeon does not have'],
  ['a missing room', (game) => delete game.rooms.cellar, 'It says nothing of Cellar'],
  ['a door that is ajar', (game) => (game.doors['hall/lodge'] = 'ajar'), 'hall/lodge'],
  ['a plan with no start', (game) => (game.plan.start = 'moon'), 'there is no room "moon"'],
])('a saved game with %s is refused, with the cause', (_, damage, cause) => {
  const saved = JSON.parse(SAVED);
  damage(saved);
  expect(() => openGame(JSON.stringify(saved), library)).toThrow(FileError);
  expect(() => openGame(JSON.stringify(saved), library)).toThrow(cause);
});
