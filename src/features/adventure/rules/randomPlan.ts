import { drawOne, seededDice, shuffled, type Dice } from '@/engine';
import barrow from './dungeons/barrow.json';
import type { Plan, PlannedDoor, PlannedRoom, PlannedThing, Prop } from './plan';
import { beside, DIRECTIONS, OFFSETS } from './world';

const SIDE = 4;
const ROOMS = 12;

/** A room's place, and the earlier one that it was dug from. */
interface Cell {
  x: number;
  y: number;
  from: number;
  depth: number;
}

/** Digs each room out of an earlier one, mostly a recent one, so that the way winds. */
function dig(dice: Dice): Cell[] {
  const cells: Cell[] = [{ x: dice(SIDE) - 1, y: SIDE - 1, from: 0, depth: 0 }];
  while (cells.length < ROOMS) {
    const from = Math.max(dice(cells.length), dice(cells.length)) - 1;
    const old = cells[from] as Cell;
    const side = drawOne(DIRECTIONS, dice) ?? 'north';
    const [x, y] = [old.x + OFFSETS[side][0], old.y + OFFSETS[side][1]];
    if (Math.min(x, y) >= 0 && Math.max(x, y) < SIDE && !beside(cells, old, side))
      cells.push({ x, y, from, depth: old.depth + 1 });
  }
  return cells;
}

/** A stuck door or two between rooms that were dug apart, as short cuts for the strong. */
function shortCuts(rooms: PlannedRoom[], doors: PlannedDoor[], sealed: string, dice: Dice): PlannedDoor[] {
  const pairs = rooms.flatMap((room) =>
    (['east', 'south'] as const).flatMap((side): [string, string][] => {
      const next = beside(rooms, room, side);
      return next ? [[room.id, next.id]] : [];
    }),
  );
  const isNew = (pair: string[]): boolean => !doors.some(({ between }) => between.every((id) => pair.includes(id)));
  return shuffled(
    pairs.filter((pair) => isNew(pair) && !pair.includes(sealed)),
    dice,
  )
    .slice(0, 2)
    .map((between) => ({ between, stuck: 15 + dice(4) }));
}

/** A barrow that can always be finished: every key lies in a room that was dug before the door that it opens. */
export function randomPlan(seed: number): Plan {
  const dice = seededDice(seed);
  const cells = dig(dice);
  const deepest = cells.findLastIndex(({ depth }) => cells.every((other) => other.depth <= depth));
  const themes = shuffled<Omit<PlannedRoom, 'x' | 'y'>>(barrow.rooms, dice);
  const rooms = cells.map(({ x, y }, index): PlannedRoom => {
    const theme = index === 0 ? barrow.mouth : index === deepest ? barrow.tomb : themes[index];
    return { ...(theme as PlannedRoom), x, y };
  });
  const at = (index: number): PlannedRoom => rooms[index] as PlannedRoom;
  const leave = (index: number, thing: PlannedThing): void => {
    at(index).things = [...(at(index).things ?? []), thing];
  };
  const inner = shuffled(
    [...cells.keys()].filter((index) => index > 0 && index !== deepest),
    dice,
  );
  const locked = [deepest, ...inner.filter((index) => index > 2).slice(0, 2)];
  const stuck = inner.filter((index) => !locked.includes(index)).slice(0, 2);

  const doors = cells.slice(1).map(({ from }, before): PlannedDoor => {
    const index = before + 1;
    const between: [string, string] = [at(from).id, at(index).id];
    const lock = barrow.locks[locked.indexOf(index)];
    if (!lock) return stuck.includes(index) ? { between, stuck: 10 + dice(5) } : { between };
    const earlier = inner.filter((other) => other < index && other !== from);
    leave(drawOne(earlier, dice) ?? 0, { item: lock.key });
    return { between, name: lock.name, lock: { key: lock.key, dc: index === deepest ? undefined : 12 + dice(5) } };
  });

  const treasures = shuffled<PlannedThing>(barrow.treasures, dice);
  for (const [order, index] of inner.entries()) {
    leave(index, order % 3 === 0 ? { item: 'gold-piece', quantity: 5 * dice(8) } : (treasures[order] as PlannedThing));
    if (order % 4 === 1) at(index).dark = true;
  }
  const den = cells[deepest]?.from ?? 0;
  const [perch = 0, nest = 0, larder = 0] = inner.filter((index) => index !== den).toReversed();
  Object.assign(at(den), { sleeper: barrow.sleeper, dark: undefined });
  leave(larder, { item: barrow.sleeper.craves });

  return {
    ...barrow.story,
    props: barrow.story.props as Prop[],
    title: `The Barrow of ${drawOne(barrow.names, dice)} the ${drawOne(barrow.epithets, dice)}`,
    thief: { ...barrow.thief, perch: at(perch).id, nest: at(nest).id },
    rooms,
    doors: [...doors, ...shortCuts(rooms, doors, at(deepest).id, dice)],
  };
}
