import fc from 'fast-check';
import { expect, test } from 'vitest';
import { library } from '@/content/library';
import { everyItem, type Owned } from '@/engine';
import {
  act,
  DIRECTIONS,
  exitsOf,
  gameText,
  hereOf,
  makeWorld,
  newGame,
  openGame,
  playerOf,
  seatsIn,
  stateOf,
  viewOf,
  wayThrough,
  type Action,
  type Game,
} from '@/features/adventure/rules';
import { census, heroes, pressAll, rulebook, titheHouse, weakling } from './support';
import { WALKTHROUGH } from './walkthrough';

const AT_DOORS = ['go', 'open', 'close', 'lock', 'unlock', 'force', 'pick', 'feed'];
const PLAIN = ['look', 'search', 'boxCoins', 'endTurn', 'endTurn', 'finish'];
const PLACES = ['floor', 'auto', 'worn', 'held', 'carried'];
const QUANTITIES = [undefined, undefined, undefined, undefined, 1, 2, '3', 0, -1, 1e6, 'few'];

const kitOf = ({ character: { worn, held, carried, stash } }): Owned[] => [...worn, ...held, ...carried, ...stash];
const pilesOf = ({ rooms }: Game): Owned[] =>
  Object.values(rooms).flatMap(({ floor, hidden, eaten }) => [...floor, ...hidden, ...eaten]);

/** Reads five numbers as an action. Most name something near at hand, so that a good part are accepted. */
function actionFrom(game: Game, [kind, a, b, c, d]: number[]): Action {
  const one = <T>(list: readonly T[], number: number): T => list[number % list.length]!;
  const own = [...everyItem(kitOf(playerOf(game)))];
  const lying = [...everyItem(stateOf(game, hereOf(game).id).floor)];
  const thing = one(one([own, lying, lying, [...everyItem(pilesOf(game))]], a), b)?.id ?? 'nothing';
  const bags = [...own, ...lying].filter((owned) => viewOf(game, owned).definition.container);
  const quantity = one(QUANTITIES, d);
  const exit = one(exitsOf(game.world, hereOf(game)), c);
  const actions = [
    wayThrough(game, exit).action,
    wayThrough(game, exit).action,
    { type: one(AT_DOORS, a), side: one(DIRECTIONS, b) },
    { type: one(PLAIN, a) },
    { type: 'go', side: exit.side, hauling: thing },
    { type: 'move', thing, to: { place: one(PLACES, c) }, quantity },
    { type: 'move', thing, to: { place: one(PLACES, c) }, quantity },
    { type: 'move', thing, to: { place: 'container', id: one(bags, c)?.id ?? thing }, quantity },
    { type: 'give', thing, seat: c % (game.players.length + 1), quantity },
  ];
  return one(actions, kind) as Action;
}

const hasRepeats = (things: Owned[]) => {
  const ids = Array.from(everyItem(things), ({ id }) => id);
  return new Set(ids).size < ids.length;
};

function expectEachInOnePlace(game: Game, start: Game) {
  expect(census(game)).toEqual(census(start));
  // Two characters may have come with the same ids, but nothing that one player can reach shares one.
  expect(game.players.filter((player) => hasRepeats([...kitOf(player), ...pilesOf(game)]))).toEqual([]);
  expect(game.world.rooms.flatMap(({ id }) => [...seatsIn(game, id)]).sort((x, y) => x - y)).toEqual([
    ...start.players.keys(),
  ]);
}

const partWay = (presses: number) => (seed: number) =>
  pressAll(titheHouse(heroes.slice(0, 3), seed), WALKTHROUGH.slice(0, presses));

const STARTS = {
  'the gatehouse': (seed: number) => titheHouse(heroes, seed),
  'the iron door': partWay(17),
  'the strongroom': partWay(WALKTHROUGH.length - 7),
  'a random dungeon, with twins and a weakling': (seed: number) =>
    newGame(makeWorld('random', seed, rulebook), [heroes[1]!, heroes[1]!, weakling('Ann')], seed, library),
};

const sequences = fc.array(fc.array(fc.noBias(fc.nat(9999)), { minLength: 5, maxLength: 5 }), {
  maxLength: 150,
  size: 'max',
});

test.each(Object.entries(STARTS))(
  'from %s, any actions leave each thing and player in one place, and a refused one changes nothing',
  (_, startWith) => {
    const reasons: string[] = [];
    let tries = 0;
    const property = fc.property(fc.integer(), sequences, (seed, sequence) => {
      const start = startWith(seed);
      let game = start;
      for (const numbers of sequence) {
        const before = gameText(game);
        const outcome = act(game, actionFrom(game, numbers));
        expect(gameText(game)).toBe(before);
        tries++;
        if (outcome.ok) expectEachInOnePlace((game = outcome.game), start);
        else reasons.push(outcome.reason);
      }
      expect(JSON.parse(gameText(openGame(gameText(game), library)))).toEqual(JSON.parse(gameText(game)));
    });
    fc.assert(property, { seed: 7, numRuns: 12 });
    expect(reasons.filter((reason) => !/^(?!.*(undefined|NaN))\S.*[.?]$/.test(reason))).toEqual([]);
    expect(Math.min(tries - reasons.length, reasons.length)).toBeGreaterThan(80);
  },
);
