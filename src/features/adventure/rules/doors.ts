import { Refused, spend, type Offer, type Rule } from './action';
import { forceCheck, pickCheck, rollCheck } from './checks';
import { doorState, hereOf, nameOf, stateOf, thiefRoom, told, withRoom, type DoorState, type Game } from './game';
import { needSight } from './sight';
import { findCarried, plannedName } from './things';
import { exitsOf, type Direction, type Door, type Exit } from './world';

/** The door on one side of the present room, or a refusal. */
export function exitAt(game: Game, side: Direction): Exit {
  const here = hereOf(game);
  const exit = exitsOf(game.world, here).find((one) => one.side === side);
  if (!exit) throw new Refused(`There is no door to the ${side}, only ${here.sides[side].name}.`);
  return exit;
}

/** The likeliest way to get one stage further through a door. */
export function wayThrough(game: Game, { side, door }: Exit): Offer {
  const state = doorState(game, door);
  if (state === 'open') return { label: 'Go', action: { type: 'go', side } };
  if (state === 'closed') return { label: 'Open', action: { type: 'open', side } };
  if (state === 'stuck') return { label: 'Force', action: { type: 'force', side } };
  const picks = door.lock?.dc && !findCarried(game, door.lock.key) && findCarried(game, 'lockpick');
  return picks
    ? { label: 'Pick', action: { type: 'pick', side } }
    : { label: 'Unlock', action: { type: 'unlock', side } };
}

/** The refusal for a door that is not as an action needs it. */
export function inTheWay(game: Game, exit: Exit): Refused {
  const { label, action } = wayThrough(game, exit);
  const state = doorState(game, exit.door);
  return new Refused(
    `The ${exit.door.name} is ${state}.`,
    state === 'open' ? undefined : { label: `${label} it`, action },
  );
}

const withDoor = (game: Game, { id }: Door, state: DoorState): Game => ({
  ...game,
  doors: { ...game.doors, [id]: state },
});

/** An open door shows what lies beyond, and who. */
function glimpse(game: Game, { to }: Exit): Game {
  if (stateOf(game, to.id).known) return game;
  const sights = [
    `Beyond it: ${to.name}${to.dark ? ', in darkness' : ''}.`,
    to.sleeper && `${to.sleeper.name} is asleep in there.`,
    thiefRoom(game) === to.id && `${game.world.plan.thief?.name} is in there, and has an eye for loose coins.`,
  ];
  return told(withRoom(game, to.id, { known: 'glimpsed' }), 'door', sights.filter(Boolean).join(' '));
}

/** Opens a closed door. */
export const open: Rule<'open'> = (game, { side }) => {
  const exit = exitAt(game, side);
  if (doorState(game, exit.door) === 'open') throw new Refused(`The ${exit.door.name} is open already.`);
  if (doorState(game, exit.door) !== 'closed') throw inTheWay(game, exit);
  return glimpse(told(withDoor(game, exit.door, 'open'), 'door', `${nameOf(game)} opens the ${exit.door.name}.`), exit);
};

/** Closes an open door. */
export const close: Rule<'close'> = (game, { side }) => {
  const { door } = exitAt(game, side);
  if (doorState(game, door) !== 'open') throw new Refused(`The ${door.name} is closed already.`);
  return told(withDoor(game, door, 'closed'), 'door', `${nameOf(game)} closes the ${door.name}.`);
};

function lockOf({ lock, name }: Door): NonNullable<Door['lock']> {
  if (!lock) throw new Refused(`The ${name} has no lock.`);
  return lock;
}

function turnKey(game: Game, door: Door, verb: string, state: DoorState): Game {
  const { key } = lockOf(door);
  const name = plannedName(game, key);
  if (!findCarried(game, key)) {
    const holder = [...game.players.keys()].find((seat) => findCarried(game, key, seat));
    const where = holder === undefined ? `${nameOf(game)} does not have` : `${nameOf(game, holder)} has`;
    throw new Refused(`The ${door.name} needs the ${name}, which ${where}.`);
  }
  return told(withDoor(game, door, state), 'door', `${nameOf(game)} ${verb} the ${door.name} with the ${name}.`);
}

/** Locks a closed door with its key. */
export const lock: Rule<'lock'> = (game, { side }) => {
  const { door } = exitAt(game, side);
  lockOf(door);
  if (doorState(game, door) === 'locked') throw new Refused(`The ${door.name} is locked already.`);
  if (doorState(game, door) === 'open')
    throw new Refused('An open door cannot be locked.', { label: 'Close it', action: { type: 'close', side } });
  return turnKey(game, door, 'locks', 'locked');
};

function lockedAt(game: Game, side: Direction): Door {
  const { door } = exitAt(game, side);
  lockOf(door);
  if (doorState(game, door) !== 'locked') throw new Refused(`The ${door.name} is not locked.`);
  return door;
}

/** Unlocks a door with its key. */
export const unlock: Rule<'unlock'> = (game, { side }) => turnKey(game, lockedAt(game, side), 'unlocks', 'closed');

/** Tries a lock with thieves' tools. */
export const pick: Rule<'pick'> = (before, { side }) => {
  const door = lockedAt(before, side);
  const { key, dc } = lockOf(door);
  if (!dc) throw new Refused(`No pick will open the ${door.name}. It needs the ${plannedName(before, key)}.`);
  if (!findCarried(before, 'lockpick')) throw new Refused(`${nameOf(before)} has no thieves’ tools.`);
  needSight(before, 'pick a lock');
  const { game, roll } = rollCheck(spend(before), pickCheck(before, door));
  return roll.passed
    ? told(withDoor(game, door, 'closed'), 'check', `Click. ${nameOf(game)} picks the lock of the ${door.name}.`, {
        roll,
      })
    : told(game, 'check', `The pick slips, but ${nameOf(game)} has the feel of one more pin.`, { roll });
};

/** Puts a shoulder to a stuck door. */
export const force: Rule<'force'> = (before, { side }) => {
  const exit = exitAt(before, side);
  const { door } = exit;
  const state = doorState(before, door);
  if (state !== 'stuck')
    throw new Refused(
      `The ${door.name} is ${state}, not stuck.${state === 'locked' ? ' No shoulder will shift it.' : ''}`,
    );
  const { game, roll } = rollCheck(spend(before), forceCheck(before, door));
  return roll.passed
    ? glimpse(
        told(withDoor(game, door, 'open'), 'check', `${nameOf(game)} heaves, and the ${door.name} bursts open.`, {
          roll,
        }),
        exit,
      )
    : told(game, 'check', `${nameOf(game)} bounces off the ${door.name}. It gives a little.`, { roll });
};
