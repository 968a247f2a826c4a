import type { Plan, PlannedDoor, PlannedRoom } from './plan';

/** The four sides of a room, clockwise. */
export const DIRECTIONS = ['north', 'east', 'south', 'west'] as const;
/** One side of a room. */
export type Direction = (typeof DIRECTIONS)[number];

/** Where each side leads on the grid. */
export const OFFSETS: Record<Direction, [x: number, y: number]> = {
  north: [0, -1],
  east: [1, 0],
  south: [0, 1],
  west: [-1, 0],
};

/** A side that nobody passes. */
export interface Wall {
  kind: 'wall';
  /** What stands in the way, such as "bare rock". */
  name: string;
}

/** A side that two rooms share. Both hold the same object. */
export interface Door extends PlannedDoor {
  kind: 'door';
  id: string;
  name: string;
}

/** A numbered, named room with a wall or a door on each side. */
export interface Room extends PlannedRoom {
  number: number;
  /** How the map draws its outline. */
  shape: 'built' | 'hewn';
  sides: Record<Direction, Wall | Door>;
}

/** The dungeons that there are factories for. */
export const DUNGEONS = ['authored', 'random'] as const;
/** Which factory a world comes from. */
export type Dungeon = (typeof DUNGEONS)[number];

/** All about a dungeon that play never changes. */
export interface World {
  dungeon: Dungeon;
  plan: Plan;
  rooms: Room[];
  doors: Door[];
}

/** Abstract factory: one family of rooms, walls and doors. Each `make` is a factory method. */
export interface WorldFactory {
  dungeon: Dungeon;
  /** A plan, still to be checked. */
  makePlan: (seed: number) => unknown;
  /** Factory method: a room, with the sides that have been made for it. */
  makeRoom: (planned: PlannedRoom, number: number, sides: Room['sides']) => Room;
  /** Factory method: a side with no door. */
  makeWall: () => Wall;
  /** Factory method: a door, for both of its rooms. */
  makeDoor: (planned: PlannedDoor) => Door;
}

/** The room that lies to one side of a place on the grid, door or no door. */
export function beside<R extends Pick<Room, 'x' | 'y'>>(
  rooms: R[],
  from: Pick<Room, 'x' | 'y'>,
  side: Direction,
): R | undefined {
  const [dx, dy] = OFFSETS[side];
  return rooms.find(({ x, y }) => x === from.x + dx && y === from.y + dy);
}

/** Builds a checked plan out of one factory's parts. */
export function buildWorld(plan: Plan, factory: WorldFactory): World {
  const doors = plan.doors.map((door) => factory.makeDoor(door));
  const rooms = plan.rooms.map((room, index) => {
    const sideAt = (side: Direction): Wall | Door => {
      const next = beside(plan.rooms, room, side);
      const door = next && doors.find(({ between }) => between.includes(room.id) && between.includes(next.id));
      return door ?? factory.makeWall();
    };
    const sides = Object.fromEntries(DIRECTIONS.map((side) => [side, sideAt(side)])) as Room['sides'];
    return factory.makeRoom(room, index + 1, sides);
  });
  return { dungeon: factory.dungeon, plan, rooms, doors };
}

/** The room with an id that a checked plan or game names. */
export const roomOf = ({ rooms }: World, id: string): Room => rooms.find((room) => room.id === id) as Room;

/** A door as it is met from one of its rooms. */
export interface Exit {
  side: Direction;
  door: Door;
  to: Room;
}

/** The doors of a room, clockwise from the north. */
export const exitsOf = (world: World, room: Room): Exit[] =>
  DIRECTIONS.flatMap((side) => {
    const [door, to] = [room.sides[side], beside(world.rooms, room, side)];
    return door.kind === 'door' && to ? { side, door, to } : [];
  });
