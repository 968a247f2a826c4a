import { chanceOf } from './chance';
import type { Frame, Input, Point, Ship } from './game';
import { capSpeed, moved, polygon, toward } from './geometry';
import type { Configuration } from './setup';
import { runShield, SHIELD_RADIUS } from './shield';

const HULL = polygon([0, -27], [19, 11], [9, 17], [-9, 17], [-19, 11]);
const RELOAD_SECONDS = 0.17;
/** Slow shots would pile up without end. The oldest gives way. */
const MOST_SHOTS = 60;
const JUMP = { tries: 12, gap: 70 };

/** A ship at rest in the center. */
export function newShip({ width, height, shields }: Configuration, angle: number): Ship {
  const [x, y] = [width / 2, height / 2];
  return { x, y, vx: 0, vy: 0, dx: 0, dy: 0, outline: HULL, angle, spin: 0, shields, shieldFrames: 0, reload: 0 };
}

/** Hyperspace ends at rest, and clear of the shapes if a few tries find such a place. */
function jump({ game, events }: Frame): void {
  const { ship, shapes, configuration } = game;
  const { between } = chanceOf(game);
  const places = Array.from({ length: JUMP.tries }, () => ({
    x: between(SHIELD_RADIUS, configuration.width - SHIELD_RADIUS),
    y: between(SHIELD_RADIUS, configuration.height - SHIELD_RADIUS),
  }));
  const isClear = ({ x, y }: Point): boolean =>
    shapes.every((shape) => Math.hypot(shape.x - x, shape.y - y) > shape.outline.reach + JUMP.gap);
  events.push({ type: 'jumped', from: { x: ship.x, y: ship.y } });
  Object.assign(ship, places.find(isClear) ?? places[0], { vx: 0, vy: 0 });
}

function steer({ game: { ship, configuration }, events }: Frame, input: Input): void {
  const { leftright, friction, forwardthrust, reversethrust } = configuration;
  ship.spin = (input.right ? leftright : 0) - (input.left ? leftright : 0);
  ship.angle = (ship.angle + ship.spin + 360) % 360;
  const push = toward(ship.angle, (input.thrust ? forwardthrust : 0) - (input.reverse ? reversethrust : 0));
  ship.vx = ship.vx * (1 - friction) + push.x;
  ship.vy = ship.vy * (1 - friction) + push.y;
  capSpeed(ship);
  if (input.thrust) events.push({ type: 'thrust' });
  if (input.reverse) events.push({ type: 'reverse' });
}

function shoot({ game, events }: Frame, input: Input): void {
  const { ship, configuration } = game;
  ship.reload = Math.max(0, ship.reload - 1);
  if (!input.fire && !(input.autofire && ship.reload === 0)) return;
  ship.reload = Math.round(RELOAD_SECONDS * configuration.framespersecond);
  const nose = toward(ship.angle, HULL.reach);
  const { x: vx, y: vy } = toward(ship.angle, configuration.shotspeed);
  game.shots = [...game.shots, { x: ship.x + nose.x, y: ship.y + nose.y, vx, vy, dx: 0, dy: 0 }].slice(-MOST_SHOTS);
  events.push({ type: 'fired' });
}

/** Does what the pilot asks, and moves the ship. */
export function fly(frame: Frame, input: Input): void {
  runShield(frame, input);
  if (input.hyperspace) jump(frame);
  steer(frame, input);
  shoot(frame, input);
  frame.game.ship = moved(frame.game.ship);
}
