import { library } from '@/content/library';
import { everyItem, stackName, type Character } from '@/engine';
import {
  act,
  buildWorld,
  canSee,
  checkPlan,
  doorState,
  everyThing,
  exitsOf,
  FACTORIES,
  findCarried,
  hereOf,
  lightOffer,
  makeWorld,
  nameOf,
  newGame,
  playerOf,
  readyMadeHeroes,
  stateOf,
  viewOf,
  wayThrough,
  type Action,
  type Exit,
  type Game,
} from '@/features/adventure/rules';
import { open, scores } from '../../support/engine';
import { takesStep, type WALKTHROUGH } from './walkthrough';

export const rulebook = library({});

let made = 0;
export const heroes = readyMadeHeroes(library, () => `hero-${++made}`);

/** A character with no class, no kit, no light and scores of 10, but for these fields. */
export const commoner = (name: string, fields = {}): Character => open({ id: name, name, ...fields });

/** Can lift 15 lb, and has −5 on every check. */
export const weakling = (name: string): Character => commoner(name, { innate: scores(1, 1, 1, 1, 1, 1) });

export const titheHouse = (party: Character[], seed = 1): Game =>
  newGame(makeWorld('authored', seed, rulebook), party, seed, library);

const room = (id: string, x: number, fields = {}) => ({
  id,
  name: id,
  icon: 'bed',
  x,
  y: 0,
  text: `The ${id}.`,
  ...fields,
});

/** Three rooms in a row, from west to east, with whatever a test adds to each room and to the first door. */
export const smallPlan = ({ west = {}, middle = {}, east = {}, door = {}, ...rest }: Record<string, object> = {}) => ({
  title: 'Three rooms',
  intro: 'Go east.',
  start: 'west',
  goal: { thing: 'idol', room: 'west', task: 'Fetch the idol.', label: 'Leave' },
  clock: { name: 'Dawn', icon: 'sun', rounds: 2, omens: [] },
  endings: [
    { by: 2, title: 'Quick', text: 'Quick.' },
    { title: 'Slow', text: 'Slow.' },
  ],
  props: [
    { id: 'idol', name: 'Idol', icon: 'key', text: 'It rattles.', weight: 20, size: 'medium', noisy: true },
    { id: 'red-key', name: 'Red Key', icon: 'key', text: 'Red.' },
    { id: 'blue-key', name: 'Blue Key', icon: 'key', text: 'Blue.' },
  ],
  rooms: [room('west', 0, west), room('middle', 1, middle), room('east', 2, { things: [{ item: 'idol' }], ...east })],
  doors: [{ between: ['west', 'middle'], ...door }, { between: ['middle', 'east'] }],
  ...rest,
});

export const smallGame = (parts: Record<string, object> = {}, party = [commoner('Ann'), commoner('Bo')], seed = 1) =>
  newGame(buildWorld(checkPlan(smallPlan(parts), rulebook), FACTORIES.authored), party, seed, library);

export const things = (...items: string[]) => ({ things: items.map((item) => ({ item })) });

/** An action, or a function that makes one from the game as it is by then. */
type Step = object;
const actionOf = (step: Step, game: Game): Action => (typeof step === 'function' ? step(game) : step);

/** The game after these actions, each of which must be accepted. */
export const play = (start: Game, ...steps: Step[]): Game =>
  steps.reduce((game, step) => {
    const outcome = act(game, actionOf(step, game));
    if (!outcome.ok) throw new Error(`${JSON.stringify(actionOf(step, game))} was refused: ${outcome.reason}`);
    return outcome.game;
  }, start);

/** Why an action is refused, which it must be. */
export function refused(game: Game, step: Step) {
  const outcome = act(game, actionOf(step, game));
  if (outcome.ok) throw new Error(`It was accepted: ${outcome.news[0]?.text}`);
  return outcome;
}

/** The id of an item: one on the floor here, or else the present player's, or else anybody's. */
export const idOf = (game: Game, item: string): string =>
  ([...everyItem(stateOf(game, hereOf(game).id).floor)].find((owned) => owned.item === item) ??
    findCarried(game, item) ??
    [...everyThing(game)].find((owned) => owned.item === item))!.id;

export const moveTo = (item: string, place: string, quantity?: number | string) => (game: Game) =>
  ({ type: 'move', thing: idOf(game, item), to: { place }, quantity }) as Action;
export const take = (item: string, quantity?: number | string) => moveTo(item, 'auto', quantity);
export const drop = (item: string) => moveTo(item, 'floor');
export const putIn =
  (item: string, bag: string) =>
  (game: Game): Action => ({
    type: 'move',
    thing: idOf(game, item),
    to: { place: 'container', id: idOf(game, bag) },
  });
export const give =
  (item: string, seat: number, quantity?: number) =>
  (game: Game): Action => ({
    type: 'give',
    thing: findCarried(game, item)!.id,
    seat,
    quantity,
  });
export const east = (type: string) => ({ type, side: 'east' }) as Action;
export const west = (type: string) => ({ type, side: 'west' }) as Action;
export const END: Action = { type: 'endTurn' };

/** How many of each item the game holds, wherever they are. */
export function census(game: Game) {
  const counts: Record<string, number> = {};
  for (const { item, quantity = 1 } of everyThing(game)) counts[item] = (counts[item] ?? 0) + quantity;
  return counts;
}

function firstStepTo(game: Game, isWanted: (room: string) => boolean) {
  const routes = new Map<string, Exit[]>([[hereOf(game).id, []]]);
  for (const [id, [first]] of routes) {
    if (first && isWanted(id)) return first;
    for (const exit of exitsOf(
      game.world,
      game.world.rooms.find((one) => one.id === id)!,
    )) {
      const isBarred = doorState(game, exit.door) === 'locked' && !findCarried(game, exit.door.lock!.key);
      if (!isBarred && !routes.has(exit.to.id)) routes.set(exit.to.id, [first ?? exit]);
    }
  }
  return undefined;
}

/** What a plodding player would do next, who knows only what is on the screen. */
function nextAction(game: Game): Action {
  const { goal } = game.world.plan;
  const { floor } = stateOf(game, hereOf(game).id);
  const lying = [...everyItem(floor)];
  if (act(game, { type: 'finish' }).ok) return { type: 'finish' };
  if (!findCarried(game, 'light-source')) return take('candle', 1)(game);
  if (!canSee(game)) return lightOffer(game)!.action;
  const key = lying.find(({ item }) => game.world.doors.some(({ lock }) => lock?.key === item));
  if (key) return take(key.item)(game);
  const prize = lying.find(({ item }) => item === goal.thing);
  if (prize && act(game, take(goal.thing)(game)).ok) return take(goal.thing)(game);
  const hasPrize = prize ?? findCarried(game, goal.thing);
  const exit =
    (hasPrize && firstStepTo(game, (id) => id === goal.room)) ??
    firstStepTo(game, (id) => stateOf(game, id).known !== 'visited');
  if (!exit) throw new Error(`There is no way on from ${playerOf(game).room}.`);
  const { action } = wayThrough(game, exit);
  const next = action.type === 'go' ? { ...action, hauling: prize?.id } : action;
  return game.steps < (prize && action.type === 'go' ? 2 : 1) ? END : next;
}

/** Has the first player finish the game alone, through the rules, while the others wait. */
export function plodThrough(start: Game): Game {
  let game = start;
  for (let count = 0; !game.over && count < 3000; count++) game = play(game, game.turn === 0 ? nextAction(game) : END);
  return game;
}

/** The action behind one of the table's buttons. */
function actionNamed(game: Game, button: string): Action {
  const [, verb, side] = /^(\w+) (north|east|south|west)$/.exec(button) ?? [];
  if (verb) return { type: verb === 'Sneak' ? 'go' : verb.toLowerCase(), side } as Action;
  if (button === game.world.plan.goal.label) return { type: 'finish' };
  if (button === lightOffer(game)?.label) return lightOffer(game)!.action;
  const lying = [...everyItem(stateOf(game, hereOf(game).id).floor)];
  const wanted = lying.find((owned) => button === `Take ${stackName(viewOf(game, owned))}`);
  if (!wanted) throw new Error(`There is no "${button}" in ${hereOf(game).name}.`);
  return { type: 'move', thing: wanted.id, to: { place: 'auto' } };
}

/** The game after these presses. A roll that fails is tried again, and a turn is ended when it runs out. */
export function pressAll(start: Game, presses: typeof WALKTHROUGH): Game {
  let game = start;
  for (const { who, button } of presses) {
    do {
      while (nameOf(game) !== who || (game.steps === 0 && takesStep(button))) game = play(game, END);
      game = play(game, actionNamed(game, button));
    } while (game.journal.at(-1)!.roll?.passed === false);
  }
  return game;
}
