import type { Body, Shape } from './game';
import { extentOf, type Extent } from './geometry';
import type { Border, Configuration } from './setup';

const AXES = [
  { at: 'x', speed: 'vx', came: 'dx', length: 'width' },
  { at: 'y', speed: 'vy', came: 'dy', length: 'height' },
] as const;

/** The slowest that a shape comes in, in units a second, and the share of the way left that it covers in a second. */
const ENTRY = { speed: 30, share: 0.5 };

/** A body that is partly over one border. */
interface Crossing {
  body: Body;
  axis: (typeof AXES)[number];
  /** 1 at the right or the bottom, and −1 at the left or the top. */
  side: number;
  /** How far its outline is over. */
  depth: number;
  /** The lengths of its outline and of the field, along the axis. */
  span: number;
  room: number;
}

function crossings(body: Body, field: Configuration, extent?: Extent): Crossing[] {
  const { x, y, outline } = body;
  if (Math.min(x, y, field.width - x, field.height - y) >= outline.reach) return [];
  const reaches = extent ?? extentOf(body);
  return AXES.flatMap((axis) => {
    const [least, most] = reaches[axis.at];
    const room = field[axis.length];
    const [under, over] = [-(body[axis.at] + least), body[axis.at] + most - room];
    const depth = Math.max(under, over);
    return depth > 0 ? { body, axis, side: over > under ? 1 : -1, depth, span: most - least, room } : [];
  });
}

const isLeaving = ({ body, axis, side }: Crossing): boolean => body[axis.speed] * side > 0;

function turnBack({ body, axis, side }: Crossing, distance: number): void {
  body[axis.at] -= side * distance;
  body[axis.came] -= side * distance;
  body[axis.speed] = -side * Math.abs(body[axis.speed]);
}

/** What each kind of border does to a body that is over it. Each says whether the body survives. */
const STRATEGIES: Record<Border, (crossing: Crossing) => boolean> = {
  PassThru(crossing) {
    const { body, axis, side, depth, span, room } = crossing;
    if (isLeaving(crossing) && depth > span) body[axis.at] -= side * (room + span);
    return true;
  },
  Rebound(crossing) {
    turnBack(crossing, crossing.depth);
    return true;
  },
  Explode: (crossing) => !isLeaving(crossing),
};

/** Applies a kind of border to a body, and says whether it survives. Its outline counts, unless `extent` is given. */
export const meetBorders = (body: Body, border: Border, field: Configuration, extent?: Extent): boolean =>
  crossings(body, field, extent).every(STRATEGIES[border]);

/** Brings a shape in from outside. One that stood still there, or headed away, would keep its wave from ever ending. */
export function enter(shape: Shape, field: Configuration): void {
  const outside = crossings(shape, field);
  shape.hasEntered = outside.length === 0;
  for (const crossing of outside) {
    const pace = Math.max(ENTRY.speed, (crossing.depth - crossing.span) * ENTRY.share) / field.framespersecond;
    turnBack(crossing, Math.max(0, pace - Math.abs(shape[crossing.axis.speed])));
  }
}

/** Whether a body is fully inside the field. */
export const isInside = (body: Body, field: Configuration): boolean => crossings(body, field).length === 0;
