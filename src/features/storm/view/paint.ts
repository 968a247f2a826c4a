import { seededDice } from '@/engine';
import {
  DEGREE,
  placeAt,
  SHIELD_RADIUS,
  SHIELD_SECONDS,
  SHOT_RADIUS,
  type Border,
  type Configuration,
  type Game,
  type Outline,
  type Point,
} from '../rules';
import { lineColor, NIGHT } from './colors';

/** What the game is drawn with, in the field's own units. */
export type Pen = CanvasRenderingContext2D;

const TURN = Math.PI * 2;
/** From this many shapes on, they are drawn as bare thin lines, which is faster and easier to see through. */
const CROWD = 120;

const roll = seededDice(1);
const STARS = Array.from({ length: 110 }, () => ({ x: roll(1000) / 1000, y: roll(1000) / 1000, light: roll(10) / 10 }));

/** The border's line shows what it does to the ship: a wall is solid, and a deadly one is dashed and red. */
const EDGES: Record<Border, { color: string; dashes: number[] } | undefined> = {
  PassThru: undefined,
  Rebound: { color: NIGHT.gold, dashes: [] },
  Explode: { color: NIGHT.danger, dashes: [14, 10] },
};

/** Adds a circle to the path. */
export function circle(pen: Pen, { x, y }: Point, radius: number): void {
  pen.moveTo(x + radius, y);
  pen.arc(x, y, radius, 0, TURN);
}

function trace(pen: Pen, { corners, reach }: Outline, at: Point, angle: number, scale = 1): void {
  pen.beginPath();
  if (corners.length === 0) return circle(pen, at, reach * scale);
  const [sin, cos] = [Math.sin(angle * DEGREE) * scale, Math.cos(angle * DEGREE) * scale];
  for (const { x, y } of corners) pen.lineTo(at.x + x * cos - y * sin, at.y + x * sin + y * cos);
  pen.closePath();
}

/** The stars and the border. */
export function paintSky(pen: Pen, { width, height, borders }: Configuration): void {
  pen.fillStyle = NIGHT.ink;
  for (const { x, y, light } of STARS) {
    pen.globalAlpha = 0.1 + light * 0.35;
    pen.fillRect(x * width, y * height, 1 + light, 1 + light);
  }
  pen.globalAlpha = 1;
  const edge = EDGES[borders];
  if (!edge) return;
  pen.strokeStyle = edge.color;
  pen.lineWidth = 8;
  pen.setLineDash(edge.dashes);
  pen.strokeRect(0, 0, width, height);
  pen.setLineDash([]);
}

/** The shapes, `part` of the way through the last frame. An inner line shows that one has pieces in it. */
export function paintShapes(pen: Pen, { shapes }: Game, part: number, pixel: number): void {
  const isCrowd = shapes.length >= CROWD;
  pen.lineWidth = isCrowd ? pixel : Math.max(2, pixel);
  for (const shape of shapes) {
    const [at, angle] = [placeAt(shape, part), shape.angle - shape.spin * (1 - part)];
    const color = lineColor(shape.breed.color);
    pen.strokeStyle = color;
    trace(pen, shape.outline, at, angle);
    pen.stroke();
    if (isCrowd) continue;
    pen.fillStyle = color;
    pen.globalAlpha = shape.size === 'Small' ? 0.4 : 0.14;
    pen.fill();
    if (shape.size !== 'Small' && shape.breed.children > 0) {
      trace(pen, shape.outline, at, angle, 0.58);
      pen.fill();
      pen.globalAlpha = 0.35;
      pen.stroke();
    }
    pen.globalAlpha = 1;
  }
}

/** The shots, each with a short tail. */
export function paintShots(pen: Pen, { shots }: Game, part: number): void {
  pen.strokeStyle = NIGHT.ink;
  pen.lineWidth = SHOT_RADIUS * 2;
  pen.lineCap = 'round';
  pen.beginPath();
  for (const shot of shots) {
    const { x, y } = placeAt(shot, part);
    const tail = 9 / Math.hypot(shot.vx, shot.vy);
    pen.moveTo(x, y);
    pen.lineTo(x - shot.vx * tail, y - shot.vy * tail);
  }
  pen.stroke();
  pen.lineCap = 'butt';
}

function paintFlame(pen: Pen, x: number, y: number, width: number, length: number): void {
  for (const [color, share] of [
    [NIGHT.danger, 1],
    [NIGHT.ink, 0.55],
  ] as const) {
    pen.fillStyle = color;
    pen.beginPath();
    pen.moveTo(x - width * share, y);
    pen.quadraticCurveTo(x - width * share, y + (length * share) / 2, x, y + length * share);
    pen.quadraticCurveTo(x + width * share, y + (length * share) / 2, x + width * share, y);
    pen.fill();
  }
}

/** The hull, and the flames of its engines, which burn from 0 to 1. */
export function paintShip(pen: Pen, game: Game, part: number, flames: { thrust: number; reverse: number }): void {
  const { ship, configuration } = game;
  const { x, y } = placeAt(ship, part);
  pen.save();
  pen.translate(x, y);
  pen.rotate((ship.angle - ship.spin * (1 - part)) * DEGREE);
  if (flames.thrust > 0) paintFlame(pen, 0, 17, 7, 28 * flames.thrust);
  if (flames.reverse > 0) for (const side of [-14, 14]) paintFlame(pen, side, 6, 3.5, -24 * flames.reverse);
  trace(pen, ship.outline, { x: 0, y: 0 }, 0);
  pen.fillStyle = lineColor(configuration.color);
  pen.strokeStyle = NIGHT.ink;
  pen.lineWidth = 1.5;
  pen.fill();
  pen.stroke();
  pen.restore();
}

/** The shield: a circle, with a bold arc for the time that it has left, which turns red in the last second. */
export function paintShield(pen: Pen, { ship, configuration }: Game, part: number): void {
  if (ship.shieldFrames === 0) return;
  const at = placeAt(ship, part);
  const seconds = (ship.shieldFrames - part) / configuration.framespersecond;
  pen.strokeStyle = pen.fillStyle = seconds < 1 ? NIGHT.danger : NIGHT.shield;
  pen.lineWidth = 1.5;
  pen.beginPath();
  circle(pen, at, SHIELD_RADIUS);
  pen.stroke();
  pen.globalAlpha = 0.14;
  pen.fill();
  pen.globalAlpha = 1;
  pen.lineWidth = 4;
  pen.beginPath();
  pen.arc(at.x, at.y, SHIELD_RADIUS, -TURN / 4, TURN * (seconds / SHIELD_SECONDS - 1 / 4));
  pen.stroke();
}
