import { allOf, stackName, type Owned } from '@/engine';
import { Refused, spend, type Rule } from './action';
import { rollCheck, searchCheck, sneakCheck } from './checks';
import { exitAt, inTheWay } from './doors';
import { doorState, hereOf, nameOf, stateOf, told, withPlayer, withRoom, type Game } from './game';
import { reachFor } from './handling';
import { moveWithin } from './reach';
import { canSee, needSight } from './sight';
import { steal } from './thief';
import { findCarried, plannedName, viewOf } from './things';
import { exitsOf, type Direction, type Exit, type Room } from './world';

/** What a player makes of a room that they cannot see. */
export const DARKNESS = 'It is pitch dark. You can feel your way to the doors, and that is all.';

/** What it takes to go through a door with a load. */
export const HAULING_STEPS = 2;

const listed = (game: Game, things: readonly Owned[]): string =>
  allOf(things.map((owned) => stackName(viewOf(game, owned))));

function openExit(game: Game, side: Direction): Exit {
  const exit = exitAt(game, side);
  if (doorState(game, exit.door) !== 'open') throw inTheWay(game, exit);
  return exit;
}

function loadOf(game: Game, id: string): Owned {
  const { owned, place, parent } = reachFor(game, id);
  if (place !== 'stash' || parent) throw new Refused('Only what lies loose on the floor can be hauled.');
  return owned;
}

function hauled(game: Game, load: Owned, from: Room, to: Room): Game {
  const left = withRoom(game, from.id, { floor: stateOf(game, from.id).floor.filter((owned) => owned !== load) });
  const after = withRoom(left, to.id, { floor: [...stateOf(game, to.id).floor, load] });
  if (!canSee(after)) throw new Refused(`${to.name} is dark, and nobody could find it again. Hold a light first.`);
  return after;
}

/** Walks through an open door. A sleeper who wakes throws the player back, and that ends their steps. */
export const go: Rule<'go'> = (before, { side, hauling }) => {
  const [here, name] = [hereOf(before), nameOf(before)];
  const { to } = openExit(before, side);
  const load = hauling === undefined ? undefined : loadOf(before, hauling);
  const arrive = (game: Game): Game => {
    const moved = withPlayer(game, game.turn, { room: to.id });
    return load ? hauled(moved, load, here, to) : moved;
  };
  const check = sneakCheck(before, to, hauling);
  const spent = spend(before, load ? HAULING_STEPS : 1);
  const { game, roll } = check ? rollCheck(spent, check) : { game: spent, roll: undefined };
  const arrived = arrive(game);
  if (to.sleeper && roll?.passed === false)
    return told(
      { ...game, steps: 0 },
      'check',
      to.sleeper.wakes.replace('{name}', () => name),
      { roll },
    );

  const how = roll ? `tiptoes past ${to.sleeper?.name} into` : 'enters';
  const gone = told(arrived, 'left', `${name} leaves to the ${side}.`, { room: here.id });
  const text = `${name} ${how} ${to.name}${load ? `, hauling the ${viewOf(game, load).name}` : ''}.`;
  const entered = told(withRoom(gone, to.id, { known: 'visited' }), 'entered', text, { roll });
  const isNew = stateOf(before, to.id).known !== 'visited';
  return steal(isNew ? told(entered, 'story', canSee(entered) ? to.text : DARKNESS) : entered);
};

/** Puts the room, its things and its doors in the journal. */
export const look: Rule<'look'> = (game) => {
  const here = hereOf(game);
  const { floor } = stateOf(game, here.id);
  const doors = exitsOf(game.world, here).map(({ side, door }) => `${side} (${doorState(game, door)})`);
  const seen = canSee(game)
    ? `${here.text} ${floor.length > 0 ? `Here: ${listed(game, floor)}.` : 'The floor is bare.'}`
    : DARKNESS;
  return told(game, 'story', `${nameOf(game)} looks around ${here.name}. ${seen} Doors: ${allOf(doors)}.`);
};

/** Tries to find what a room hides. */
export const search: Rule<'search'> = (before) => {
  needSight(before, 'search');
  const [{ id, secret }, check] = [hereOf(before), searchCheck(before)];
  if (!secret || !check) throw new Refused('This room has nothing left to hide.');
  const { game, roll } = rollCheck(spend(before), check);
  if (!roll.passed) return told(game, 'check', `${nameOf(game)} gets nowhere, but rules out the obvious.`, { roll });
  const { floor, hidden } = stateOf(game, id);
  const text = `${secret.found} ${nameOf(game)} finds ${listed(game, hidden)}.`;
  return told(withRoom(game, id, { floor: [...hidden, ...floor], hidden: [] }), 'check', text, { roll });
};

/** Tosses a sleeper what it craves, after which nothing wakes it. */
export const feed: Rule<'feed'> = (before, { side }) => {
  const { to } = openExit(before, side);
  if (!to.sleeper || !sneakCheck(before, to)) throw new Refused(`Nobody in ${to.name} is hungry.`);
  const { name, craves, fed } = to.sleeper;
  const treat = findCarried(before, craves);
  if (!treat) throw new Refused(`${name} wants only ${plannedName(before, craves)}, and ${nameOf(before)} has none.`);
  const { game, pile } = moveWithin(before, before.turn, [], { id: treat.id, to: { place: 'stash' }, quantity: 1 });
  const text = `${nameOf(game)} tosses in the ${plannedName(game, craves)}. ${fed}`;
  return told(withRoom(game, to.id, { eaten: pile }), 'handed', text);
};
