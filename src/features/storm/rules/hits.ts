import SAT from 'sat';
import type { Body, Mover, Outline, Point } from './game';
import { DEGREE } from './geometry';

/** Half the width of a shot. */
export const SHOT_RADIUS = 2;
/** The ship's path is tried at steps this long, which is well under its width. */
const STRIDE = 6;
const HALVINGS = 10;

type Solid = SAT.Circle | SAT.Polygon;

function solid({ corners, reach }: Outline, angle: number, x: number, y: number): Solid {
  const center = new SAT.Vector(x, y);
  if (corners.length === 0) return new SAT.Circle(center, reach);
  const points = corners.map((corner) => new SAT.Vector(corner.x, corner.y));
  return new SAT.Polygon(center, points).setAngle(angle * DEGREE);
}

function overlap(one: Solid, other: Solid, response?: SAT.Response): boolean {
  if (one instanceof SAT.Circle) {
    return other instanceof SAT.Circle
      ? SAT.testCircleCircle(one, other, response)
      : SAT.testCirclePolygon(one, other, response);
  }
  return other instanceof SAT.Circle
    ? SAT.testPolygonCircle(one, other, response)
    : SAT.testPolygonPolygon(one, other, response);
}

/** A mover's path in the last frame as a shape saw it, so that the shape's own motion counts. None if it was far off. */
function pathNear(
  mover: Mover,
  reach: number,
  shape: Body,
): { x: number; y: number; dx: number; dy: number } | undefined {
  const dx = mover.dx - shape.dx;
  const dy = mover.dy - shape.dy;
  const x = mover.x - shape.x - dx;
  const y = mover.y - shape.y - dy;
  const near = reach + shape.outline.reach;
  const isFar = Math.abs(x + dx / 2) > near + Math.abs(dx / 2) || Math.abs(y + dy / 2) > near + Math.abs(dy / 2);
  return isFar ? undefined : { x, y, dx, dy };
}

/** How far through the last frame a shot first touched a shape, from 0 to 1, if it did. */
export function shotHit(shot: Mover, shape: Body): number | undefined {
  const path = pathNear(shot, SHOT_RADIUS, shape);
  if (!path) return undefined;
  const target = solid(shape.outline, shape.angle, 0, 0);
  const hitsBy = (part: number): boolean => {
    const length = Math.hypot(path.dx, path.dy) * part;
    const trail = new SAT.Box(new SAT.Vector(path.x, path.y), length + 2 * SHOT_RADIUS, 2 * SHOT_RADIUS).toPolygon();
    return overlap(trail.translate(-SHOT_RADIUS, -SHOT_RADIUS).setAngle(Math.atan2(path.dy, path.dx)), target);
  };
  if (!hitsBy(1)) return undefined;
  let [before, after] = [0, 1];
  for (let count = 0; count < HALVINGS; count++) {
    const middle = (before + after) / 2;
    if (hitsBy(middle)) after = middle;
    else before = middle;
  }
  return after;
}

/** Where two bodies met. */
export interface Contact {
  /** A step of length 1, from the first body toward the second. */
  normal: Point;
  /** Where the second body's center is just clear of the first. */
  clear: Point;
}

/** Where a body first touched a shape in the last frame, if it did. */
export function contact(body: Body, shape: Body): Contact | undefined {
  const path = pathNear(body, body.outline.reach, shape);
  if (!path) return undefined;
  const target = solid(shape.outline, shape.angle, 0, 0);
  const strides = Math.max(1, Math.ceil(Math.hypot(path.dx, path.dy) / STRIDE));
  for (let stride = 1; stride <= strides; stride++) {
    const [x, y] = [path.x + (path.dx * stride) / strides, path.y + (path.dy * stride) / strides];
    const response = new SAT.Response();
    if (!overlap(solid(body.outline, body.angle, x, y), target, response)) continue;
    const { overlapN, overlapV } = response;
    return { normal: overlapN, clear: { x: body.x - x + overlapV.x, y: body.y - y + overlapV.y } };
  }
  return undefined;
}
