import { describe, expect, test } from 'vitest';
import { checkPlan, DIRECTIONS, everyThing, exitsOf, makeWorld, newGame } from '@/features/adventure/rules';
import { library } from '@/content/library';
import { FileError } from '@/files';
import { item } from '../../support/engine';
import { census, commoner, heroes, plodThrough, rulebook, smallPlan, things, titheHouse, weakling } from './support';

const OPPOSITE = { north: 'south', east: 'west', south: 'north', west: 'east' };

describe('the authored dungeon', () => {
  const game = titheHouse([commoner('Ann'), commoner('Bo')]);
  const { rooms, doors } = game.world;

  test('has at least 8 numbered rooms, 20 things, 3 locked doors and several plain ones', () => {
    expect(rooms.length).toBeGreaterThanOrEqual(8);
    expect(rooms.map(({ number }) => number)).toEqual(rooms.map((_, index) => index + 1));
    expect([...everyThing(game)].length).toBeGreaterThanOrEqual(20);
    expect(doors.filter(({ lock }) => lock).length).toBeGreaterThanOrEqual(3);
    expect(doors.filter(({ lock, stuck }) => !lock && !stuck).length).toBeGreaterThanOrEqual(3);
  });

  test('has a wall or a door on each side of a room, and each door is one object in two rooms', () => {
    for (const room of rooms) {
      expect(Object.keys(room.sides)).toEqual(DIRECTIONS);
      for (const { side, door, to } of exitsOf(game.world, room)) expect(to.sides[OPPOSITE[side]]).toBe(door);
    }
    expect(rooms.flatMap((room) => exitsOf(game.world, room))).toHaveLength(2 * doors.length);
  });
});

describe('the check on loading', () => {
  const door = (...between) => ({ between });
  const red = { lock: { key: 'red-key', dc: 5 } };

  test('passes a sound plan as it is', () => {
    const plan = smallPlan({ west: things('red-key'), door: red });
    expect(checkPlan(plan, rulebook)).toEqual(plan);
  });

  test.each([
    [{ middle: { id: 'west' } }, 'two rooms have the id "west"'],
    [{ middle: { x: 0 } }, 'two rooms are at 0, 0'],
    [{ middle: { x: 99 } }, 'rooms[1].x'],
    [{ middle: { drak: true } }, 'drak'],
    [{ door: door('west', 'attic') }, 'there is no room "attic"'],
    [{ door: door('west', 'east') }, 'a door joins west and east, which share no side'],
    [{ door: door('east', 'middle') }, 'two doors join east and middle'],
    [{ door: { ...red, stuck: 10 } }, 'a door is both locked and stuck'],
    [{ doors: [door('west', 'middle')] }, 'no way leads to east'],
    [{ door: red, middle: things('red-key') }, 'no way leads to middle without picking a lock'],
    [{ east: things() }, 'the goal "idol" is not a prop that can be reached'],
    [{ west: things('unicorn') }, 'there is no item or prop "unicorn"'],
    [{ west: { things: [{ item: 'dagger', modifiers: ['shiny'] }] } }, 'there is no modifier "shiny"'],
    [{ west: { things: [{ item: 'pouch', contents: [{ item: 'greatsword' }] }] } }, 'in west: '],
    [{ west: { secret: { label: 'A', stat: 'skill.luck', dc: 5, found: 'B', things: [] } } }, 'no stat "skill.luck"'],
    [{ middle: { dark: true } }, 'some rooms are dark, and the first offers no light'],
    [{ endings: [{ by: 3, title: 'A', text: 'B' }] }, 'a slow party would get none'],
  ])('refuses %j', (parts, cause) => {
    expect(() => checkPlan(smallPlan(parts), rulebook)).toThrow(FileError);
    expect(() => checkPlan(smallPlan(parts), rulebook)).toThrow(cause);
  });
});

describe('there is always a way on', () => {
  const laden = (name) => commoner(name, { held: [item('greatsword')], carried: [item('barrel', { quantity: 3 })] });
  const PARTIES = {
    'who can lift 15 lb and fail nearly every roll': [weakling('Ann'), weakling('Bo')],
    'with no class and no kit': [commoner('Ann'), commoner('Bo')],
    'who are overloaded, with both hands full': [laden('Ann'), laden('Bo')],
    ...Object.fromEntries(heroes.map((hero) => [`led by ${hero.name}`, [hero, commoner('Bo')]])),
  };

  function expectFinished(start) {
    const end = plodThrough(start);
    expect(end.over).toBe(true);
    expect(census(end)).toEqual(census(start));
  }

  test.each(Object.entries(PARTIES))('in the authored dungeon, for a party %s', (_, party) => {
    expectFinished(titheHouse(party));
  });

  const barrow = (seed, party) => newGame(makeWorld('random', seed, rulebook), party, seed, library);

  test.each([0, 50, 100, 150])('in 50 random dungeons from seed %i, for the weakest party and one other', (from) => {
    const [weakest, ...others] = Object.values(PARTIES);
    for (let seed = from; seed < from + 50; seed++) {
      expectFinished(barrow(seed, weakest));
      expectFinished(barrow(seed, others[seed % others.length]));
    }
  });
});

test('a random dungeon follows from its seed, and has locks, stuck doors, darkness, a sleeper and a thief', () => {
  const plans = Array.from({ length: 200 }, (_, seed) => makeWorld('random', seed, rulebook).plan);
  expect(makeWorld('random', 7, rulebook).plan).toEqual(plans[7]);
  expect(new Set(plans.map(({ doors }) => JSON.stringify(doors))).size).toBe(200);
  for (const { rooms, doors, thief, start } of plans) {
    expect([rooms.length, doors.filter(({ lock }) => lock).length]).toEqual([12, 3]);
    expect([doors.some(({ stuck }) => stuck), rooms.some(({ dark }) => dark)]).toEqual([true, true]);
    expect(rooms.filter(({ id, sleeper }) => sleeper && id !== start)).toHaveLength(1);
    expect(new Set([start, thief!.perch, thief!.nest]).size).toBe(3);
  }
});
