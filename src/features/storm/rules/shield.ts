import type { Frame, Input } from './game';
import { capSpeed } from './geometry';
import { contact } from './hits';

/** How long one use of the shield lasts. */
export const SHIELD_SECONDS = 5;
/** The radius of the shield. */
export const SHIELD_RADIUS = 36;

const OUTLINE = { corners: [], reach: SHIELD_RADIUS };
/** The slowest that a shape leaves the shield, in units a second. At rest, it could be left outside the field for good. */
const SLOWEST_BOUNCE = 30;

/** Runs the shield down by a frame, and raises it when asked. A press while it is up spends nothing. */
export function runShield({ game: { ship, configuration }, events }: Frame, input: Input): void {
  if (ship.shieldFrames > 0 && --ship.shieldFrames === 0) events.push({ type: 'shieldDown' });
  if (!input.shield || ship.shieldFrames > 0 || ship.shields === 0) return;
  ship.shields--;
  ship.shieldFrames = SHIELD_SECONDS * configuration.framespersecond;
  events.push({ type: 'shieldUp' });
}

/** Shapes bounce off the shield, so that none is left on top of the ship when it drops. */
export function deflect({ game: { ship, shapes, configuration }, events }: Frame): void {
  const shield = { ...ship, outline: OUTLINE };
  for (const shape of shapes) {
    const touch = contact(shield, shape);
    if (!touch) continue;
    const { normal, clear } = touch;
    shape.dx += clear.x - shape.x;
    shape.dy += clear.y - shape.y;
    [shape.x, shape.y] = [clear.x, clear.y];
    const away = shape.vx * normal.x + shape.vy * normal.y;
    const shove = ship.vx * normal.x + ship.vy * normal.y;
    const gain = Math.max(-away, shove, SLOWEST_BOUNCE / configuration.framespersecond) - away;
    if (gain <= 0) continue;
    shape.vx += gain * normal.x;
    shape.vy += gain * normal.y;
    capSpeed(shape);
    const at = { x: ship.x + normal.x * SHIELD_RADIUS, y: ship.y + normal.y * SHIELD_RADIUS };
    events.push({ type: 'deflected', at });
  }
}
