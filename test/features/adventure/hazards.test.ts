import { describe, expect, test } from 'vitest';
import {
  canSee,
  chanceOf,
  DARKNESS,
  roomOf,
  searchCheck,
  sneakCheck,
  stateOf,
  thiefRoom,
} from '@/features/adventure/rules';
import { bag, item, layout, scores } from '../../support/engine';
import {
  census,
  commoner,
  drop,
  east,
  END,
  heroes,
  idOf,
  moveTo,
  play,
  putIn,
  refused,
  smallGame,
  take,
  things,
  west,
} from './support';

const GO = [east('open'), east('go')];
const SEARCH = { type: 'search' };
const said = (game) => game.journal.at(-1).text;
const floor = (game, room) => layout(stateOf(game, room).floor);
const withAnn = (parts, fields = {}, seed = 1) => smallGame(parts, [commoner('Ann', fields), commoner('Bo')], seed);
const secret = { label: 'Look', stat: 'skill.perception', dc: 12, found: 'Aha.', ...things('pearl') };

describe('a dark room', () => {
  const DARK = { west: things('candle'), middle: { dark: true, secret, ...things('bell') } };

  test('hides its things and its secret, but not its doors', () => {
    const game = play(smallGame(DARK), ...GO);
    expect(said(game)).toBe(DARKNESS);
    expect(said(play(game, { type: 'look' }))).not.toMatch(/Bell|The middle/);
    expect(refused(game, take('bell')).reason).toBe(
      'It is too dark to find anything. Somebody here must hold a light.',
    );
    expect(refused(game, SEARCH).reason).toMatch(/^It is too dark to search/);
    expect(play(game, ...GO).players[0].room).toBe('east');
  });

  test('is lit by a light in the hand and not by one in a bag, and the refusal offers to get it out', () => {
    const game = play(withAnn(DARK, { carried: [bag('sack', item('torch'))] }), ...GO);
    const { remedy } = refused(game, take('bell'));
    expect(remedy!.label).toBe('Hold up the Torch');
    const lit = play(game, remedy!.action);
    expect(said(lit)).toBe('The middle.');
    expect(floor(play(lit, take('bell')), 'middle')).toBe('');
  });

  test('is lit for everyone by a friend’s light, or by one left on the floor', () => {
    const lit = play(withAnn(DARK, { held: [item('torch')] }), ...GO);
    expect(canSee(play(lit, END, east('go')))).toBe(true);
    expect(canSee(play(lit, west('go'), END, east('go')))).toBe(false);
    expect(canSee(play(lit, drop('torch'), west('go'), END, east('go')))).toBe(true);
  });

  test('is seen with infravision, by its owner alone', () => {
    const game = play(smallGame(DARK, [heroes[3], commoner('Bo')]), ...GO);
    expect(canSee(game)).toBe(true);
    expect(canSee(play(withAnn(DARK, { worn: [item('goggles-of-night')] }), ...GO))).toBe(true);
    expect(canSee(play(withAnn(DARK, { worn: [item('goggles-of-night')] }), ...GO, END, east('go')))).toBe(false);
  });

  test('can be lit by a player whose hands are full', () => {
    const game = play(withAnn(DARK, { held: [item('longsword'), item('dagger')], carried: [item('torch')] }), ...GO);
    expect(canSee(play(game, refused(game, take('bell')).remedy!.action))).toBe(true);
  });

  test('never swallows the last light, or anything else', () => {
    const game = play(withAnn(DARK, { carried: [bag('sack', item('torch'))] }), ...GO);
    expect(refused(game, drop('sack')).reason).toMatch(/nobody could find it again/);
    const haul = (now) => ({ type: 'go', side: 'east', hauling: idOf(now, 'sack') });
    expect(refused(play(game, west('go'), drop('sack'), END), haul).reason).toMatch(/middle is dark/);
  });
});

test('a secret comes to light on a roll that meets its DC, and only once', () => {
  const games = Array.from({ length: 12 }, (_, seed) =>
    play(withAnn({ west: { secret } }, { innate: scores(10, 10, 10, 10, 14) }, seed), SEARCH),
  );
  for (const game of games) {
    const isFound = game.journal.at(-1)!.roll!.die + 2 >= 12;
    expect([floor(game, 'west'), searchCheck(game)?.dc, game.steps]).toEqual(
      isFound ? ['pearl', undefined, 2] : ['', 10, 2],
    );
  }
  expect(
    refused(
      games.find((game) => floor(game, 'west'))!,
      SEARCH,
    ).reason,
  ).toBe('This room has nothing left to hide.');
});

describe('a sleeper', () => {
  const sleeper = { name: 'Grum', icon: 'ogre', dc: 12, craves: 'honey-cake', wakes: 'Out goes {name}.', fed: 'Yum.' };
  const LODGE = { middle: { sleeper }, west: things('idol', 'sack', 'honey-cake') };
  const odds = (game) => sneakCheck(game, roomOf(game.world, 'middle'))!;

  test('lets Stealth by, and throws anyone else back with no steps left', () => {
    const games = Array.from({ length: 12 }, (_, seed) => play(withAnn(LODGE, {}, seed), ...GO));
    for (const game of games) {
      const { die } = game.journal.findLast(({ roll }) => roll)!.roll!;
      expect([game.players[0].room, game.steps]).toEqual(die >= 12 ? ['middle', 2] : ['west', 0]);
    }
    expect(new Set(games.map(said))).toEqual(new Set(['The middle.', 'Out goes Ann.']));
  });

  test('hears heavy armor until it is taken off, and does not hear elven boots', () => {
    const armored = withAnn(LODGE, { worn: [item('plain-clothes'), item('chain-mail')] });
    expect(chanceOf(odds(armored))).toBeCloseTo(0.45 ** 2);
    expect(chanceOf(odds(play(armored, moveTo('chain-mail', 'carried'))))).toBe(0.45);
    expect(chanceOf(odds(withAnn(LODGE, { worn: [item('boots-of-elvenkind')] })))).toBeCloseTo(1 - 0.55 ** 2);
  });

  test('hears noisy loot until it is packed', () => {
    const rattling = play(smallGame(LODGE), take('idol'), take('sack'));
    expect(odds(rattling).hinders).toEqual(['Idol']);
    expect(odds(play(rattling, putIn('idol', 'sack'))).hinders).toEqual([]);
  });

  test('sleeps through anything once fed', () => {
    const game = play(smallGame(LODGE), east('open'));
    expect(refused(game, east('feed')).reason).toBe('Grum wants only Honey Cake, and Ann has none.');
    const fed = play(game, take('honey-cake'), east('feed'));
    expect([layout(fed.players[0].character.carried), layout(stateOf(fed, 'middle').eaten)]).toEqual([
      '',
      'honey-cake',
    ]);
    expect(play(fed, east('go'), END, east('go'))).toMatchObject({
      rolls: 0,
      players: [{ room: 'middle' }, { room: 'middle' }],
    });
    expect(refused(fed, east('feed')).reason).toBe('Nobody in middle is hungry.');
  });
});

describe('the thief', () => {
  const thief = { name: 'Tuppence', icon: 'raven', perch: 'middle', nest: 'east', flees: 'Off to the {nest}.' };
  const gold = (quantity) => ({ item: 'gold-piece', quantity });
  const PURSE = { carried: [gold(1), bag('pouch', gold(2)), bag('sack', bag('box', gold(4))), item('pearl')] };

  test('takes every coin that is not in a box, and nothing else', () => {
    const game = play(withAnn({ thief }, PURSE), ...GO);
    expect(layout(game.players[0].character.carried)).toBe('pouch, sack(box(gold-piece×4)), pearl');
    expect(said(game)).toBe('Tuppence snatches 3 gp from Ann! Off to the east.');
    expect(thiefRoom(game)).toBeUndefined();
  });

  test('leaves the coins in its nest, where they can be taken back', () => {
    const start = withAnn({ thief }, PURSE);
    const game = play(start, ...GO, ...GO);
    expect(floor(game, 'east')).toBe('idol, gold-piece×3');
    expect(floor(play(game, take('gold-piece')), 'east')).toBe('idol');
    expect(census(game)).toEqual(census(start));
  });

  test('comes through an open door at the end of a round, but not a closed one', () => {
    expect(thiefRoom(play(withAnn({ thief }, PURSE), END, END))).toBe('middle');
    expect(floor(play(withAnn({ thief }, PURSE), east('open'), END), 'east')).toBe('idol');
    expect(floor(play(withAnn({ thief }, PURSE), east('open'), END, END), 'east')).toBe('idol, gold-piece×3');
  });

  test('picks the richer of two, and is back three rounds later', () => {
    const party = [commoner('Ann', { carried: [gold(1)] }), commoner('Bo', { carried: [gold(9)] })];
    const game = play(smallGame({ thief }, party), east('open'), END, END);
    expect(game.players.map(({ character }) => layout(character.carried))).toEqual(['gold-piece', '']);
    expect([2, 3].map((rounds) => thiefRoom(play(game, ...Array(2 * rounds).fill(END))))).toEqual([
      undefined,
      'middle',
    ]);
  });

  test('is foiled by boxing all the coins at once, and coins that are picked up go in the box too', () => {
    const BOX = { type: 'boxCoins' };
    const game = play(withAnn({ west: { things: [gold(8)] } }, PURSE), BOX);
    expect(said(game)).toBe('Ann puts 3 gp in the Box.');
    expect(layout(play(game, take('gold-piece')).players[0].character.carried)).toBe(
      'pouch, sack(box(gold-piece×15)), pearl',
    );
    expect(refused(game, BOX).reason).toBe('Ann has no loose coins.');
    expect(refused(withAnn({}, { carried: [gold(1)] }), BOX).reason).toBe('Ann has no box to put them in.');
    expect(refused(withAnn({}, { carried: [gold(5000), item('box')] }), BOX).reason).toMatch(/Box/);
  });

  test('ignores a party whose coins are all in boxes', () => {
    const game = play(withAnn({ thief }, { carried: [bag('box', gold(4))] }), ...GO, END, END);
    expect([thiefRoom(game), floor(game, 'east')]).toEqual(['middle', 'idol']);
  });
});
