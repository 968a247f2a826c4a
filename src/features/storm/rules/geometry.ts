import type { Body, Mover, Outline, Point } from './game';
import { TOP_SPEED, type Breed } from './setup';

/** Radians in a degree. */
export const DEGREE = Math.PI / 180;
const OVAL_CORNERS = 32;

/** A step of some length toward a heading, which is in degrees clockwise from up. */
export const toward = (heading: number, length: number): Point => ({
  x: Math.sin(heading * DEGREE) * length,
  y: -Math.cos(heading * DEGREE) * length,
});

/** The heading of a step. */
export const headingOf = (x: number, y: number): number => Math.atan2(x, -y) / DEGREE;

/** The outline through some corners. */
export function polygon(...pairs: [x: number, y: number][]): Outline {
  return { corners: pairs.map(([x, y]) => ({ x, y })), reach: Math.max(...pairs.map((pair) => Math.hypot(...pair))) };
}

/** The outline of each type that fills a box, from half its width and height, around the center that it spins on. */
const OUTLINES: Record<Breed['type'], (x: number, y: number) => Outline> = {
  Circle(x, y) {
    if (x === y) return { corners: [], reach: x };
    const ring = Array.from({ length: OVAL_CORNERS }, (_, index) => toward((index * 360) / OVAL_CORNERS, 1));
    return polygon(...ring.map((point): [number, number] => [point.x * x, point.y * y]));
  },
  Square: (x, y) => polygon([-x, -y], [x, -y], [x, y], [-x, y]),
  Triangle: (x, y) => polygon([0, (-y * 4) / 3], [x, (y * 2) / 3], [-x, (y * 2) / 3]),
};

/** The outline of a type that fills a box. */
export const outlineOf = (type: Breed['type'], width: number, height: number): Outline =>
  OUTLINES[type](width / 2, height / 2);

/** A larger or smaller copy of an outline. */
export const scaled = ({ corners, reach }: Outline, scale: number): Outline => ({
  corners: corners.map(({ x, y }) => ({ x: x * scale, y: y * scale })),
  reach: reach * scale,
});

/** The least and the most that an outline reaches from its center, on each axis. */
export type Extent = Record<'x' | 'y', [least: number, most: number]>;

/** The extent of an outline as it is turned now. */
export function extentOf({ outline: { corners, reach }, angle }: Pick<Body, 'outline' | 'angle'>): Extent {
  if (corners.length === 0) return { x: [-reach, reach], y: [-reach, reach] };
  const [sin, cos] = [Math.sin(angle * DEGREE), Math.cos(angle * DEGREE)];
  const xs = corners.map(({ x, y }) => x * cos - y * sin);
  const ys = corners.map(({ x, y }) => x * sin + y * cos);
  return { x: [Math.min(...xs), Math.max(...xs)], y: [Math.min(...ys), Math.max(...ys)] };
}

/** A copy of a mover, one frame on. */
export const moved = <M extends Mover>(mover: M): M => ({
  ...mover,
  x: mover.x + mover.vx,
  y: mover.y + mover.vy,
  dx: mover.vx,
  dy: mover.vy,
});

/** Slows a mover that is over the top speed. */
export function capSpeed(mover: Mover): void {
  const allowed = Math.min(1, TOP_SPEED / Math.hypot(mover.vx, mover.vy));
  mover.vx *= allowed;
  mover.vy *= allowed;
}

/** Where a mover was, part of the way through the last frame: 0 is its start, and 1 its end. */
export const placeAt = ({ x, y, dx, dy }: Mover, part: number): Point => ({
  x: x - dx * (1 - part),
  y: y - dy * (1 - part),
});
