import type { Chance } from './chance';
import type { Point, Shape } from './game';
import { extentOf, headingOf, outlineOf, scaled, toward } from './geometry';
import { SHAPE_TYPES, SIZES, TOP_SPEED, type Configuration, type ListedShape } from './setup';

const COLORS = [0x74cf9c, 0xff9a86, 0xc0a8ff, 0x8fc0ff, 0xf2d48a] as const;
/** The width and height of a large shape, as shares of one length, so that the types look equally big. */
const PROPORTIONS = { Circle: [1, 1], Square: [0.88, 0.88], Triangle: [1.2, 0.6 * Math.sqrt(3)] } as const;
/** The gap between the ship's center and a listed shape's outline at the start. */
const CLEARANCE = 110;
const PIECE = { scale: 0.58, faster: 1.25, slowest: 45 };

/** What a shape is worth when it is shot. */
export const worthOf = ({ breed, size }: Shape): number =>
  Math.round(breed.score * breed.multiplier ** SIZES.indexOf(size));

/** The shape that an entry of `shapes.json` describes: at its box, or as near to it as is clear of the ship. */
export function listedShape(listed: ListedShape, ship: Point): Shape {
  const { left, top, right, bottom, x: vx, y: vy, rotation: spin, size, ...breed } = listed;
  const outline = outlineOf(breed.type, right - left, bottom - top);
  const extent = extentOf({ outline, angle: 0 });
  let [x, y] = [left - extent.x[0], top - extent.y[0]];
  if (Math.hypot(x - ship.x, y - ship.y) < outline.reach + CLEARANCE) {
    const away = toward(headingOf(x - ship.x, y - ship.y), outline.reach + CLEARANCE);
    [x, y] = [ship.x + away.x, ship.y + away.y];
  }
  return { x, y, vx, vy, dx: 0, dy: 0, outline, angle: 0, spin, breed, size, hasEntered: false };
}

/** A large shape just outside a border, heading in. Its pace is set per second, so any frame rate plays alike. */
export function randomShape(field: Configuration, wave: number, { between, oneOf }: Chance): Shape {
  const { width, height, framespersecond } = field;
  const type = oneOf(SHAPE_TYPES);
  const length = Math.min(between(72, 96), width / 5, height / 5);
  const outline = outlineOf(type, length * PROPORTIONS[type][0], length * PROPORTIONS[type][1]);
  const [across, down] = [between(0.1, 0.9) * width, between(0.1, 0.9) * height];
  const { inward, ...start } = oneOf([
    { x: across, y: -outline.reach, inward: 180 },
    { x: across, y: height + outline.reach, inward: 0 },
    { x: -outline.reach, y: down, inward: 90 },
    { x: width + outline.reach, y: down, inward: 270 },
  ]);
  const speed = between(40, 70) * Math.min(2.5, 0.9 + wave / 10);
  const velocity = toward(inward + between(12, 45) * oneOf([1, -1]), Math.min(TOP_SPEED, speed / framespersecond));
  const borders = oneOf(['PassThru', 'Rebound'] as const);
  return {
    x: start.x,
    y: start.y,
    vx: velocity.x,
    vy: velocity.y,
    dx: 0,
    dy: 0,
    outline,
    angle: between(0, 360),
    spin: (between(15, 55) * oneOf([1, -1])) / framespersecond,
    breed: { type, color: oneOf(COLORS), borders, score: 10, multiplier: 10, children: oneOf([2, 2, 3]) },
    size: 'Large',
    hasEntered: false,
  };
}

/** What a shot shape breaks into: smaller and faster ones of its type, which fan out. A small one leaves none. */
export function piecesOf(shape: Shape, { framespersecond }: Configuration, { between }: Chance): Shape[] {
  const size = SIZES[SIZES.indexOf(shape.size) + 1];
  if (!size) return [];
  const outline = scaled(shape.outline, PIECE.scale);
  const pace = Math.max(Math.hypot(shape.vx, shape.vy) * PIECE.faster, PIECE.slowest / framespersecond);
  const { children } = shape.breed;
  return Array.from({ length: children }, (_, index) => {
    const heading = headingOf(shape.vx, shape.vy) + ((index + between(0.25, 0.75)) * 360) / children;
    const offset = toward(heading, shape.outline.reach * 0.2);
    const { x: vx, y: vy } = toward(heading, Math.min(TOP_SPEED, pace * between(0.85, 1.2)));
    const spin = between(-110, 110) / framespersecond;
    const [x, y] = [shape.x + offset.x, shape.y + offset.y];
    return { ...shape, x, y, vx, vy, dx: 0, dy: 0, outline, spin, size, hasEntered: false };
  });
}
