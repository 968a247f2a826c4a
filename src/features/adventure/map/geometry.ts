import { seededDice } from '@/engine';
import type { Room, World } from '../rules';

/** The side of one square of the grid, in the drawing's units. */
const CELL = 100;
/** Half the side of a room. The rest of its square is wall and doorway. */
export const HALF = 39;
/** The blank parchment around the grid. */
const MARGIN = 6;

/** The middle of a room. */
export const middleOf = ({ x, y }: Pick<Room, 'x' | 'y'>): [x: number, y: number] => [
  MARGIN + (x + 0.5) * CELL,
  MARGIN + (y + 0.5) * CELL,
];

/** The height of the rows above some rooms, which a narrow screen leaves out. */
export const blankAbove = (rooms: Room[]): number => CELL * Math.min(...rooms.map(({ y }) => y));

/** The size of the whole drawing. */
export const extentOf = ({ rooms }: World): [width: number, height: number] => [
  2 * MARGIN + CELL * (1 + Math.max(...rooms.map(({ x }) => x))),
  2 * MARGIN + CELL * (1 + Math.max(...rooms.map(({ y }) => y))),
];

/** Masonry is square, with its corners cut by a different amount in each room. */
function builtCorners({ number }: Room): [number, number][] {
  const near = HALF - ([0, 0, 9, 0, 15][number % 5] ?? 0);
  // prettier-ignore
  return [[-near, -HALF], [near, -HALF], [HALF, -near], [HALF, near], [near, HALF], [-near, HALF], [-HALF, near], [-HALF, -near]];
}

const HEWN_POINTS = 28;

/** Rock is a rounded square with a rough edge, the same each time that it is drawn. */
function hewnCorners({ number }: Room): [number, number][] {
  const dice = seededDice(number);
  return Array.from({ length: HEWN_POINTS }, (_, index) => {
    const angle = (2 * Math.PI * index) / HEWN_POINTS;
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
    const radius = (HALF - 2 + dice(9) / 2) / (cos ** 4 + sin ** 4) ** 0.25;
    return [radius * cos, radius * sin];
  });
}

/** A room's outline, as the points of a polygon. */
export function outlineOf(room: Room): string {
  const [x, y] = middleOf(room);
  const corners = room.shape === 'built' ? builtCorners(room) : hewnCorners(room);
  return corners.map(([dx, dy]) => `${(x + dx).toFixed(1)},${(y + dy).toFixed(1)}`).join(' ');
}
