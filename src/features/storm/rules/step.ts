import { enter, isInside, meetBorders } from './borders';
import { chanceOf } from './chance';
import { listedShape, piecesOf, randomShape, worthOf } from './factory';
import type { Frame, Game, Input, Mover, Shape } from './game';
import { moved, type Extent } from './geometry';
import { contact, shotHit } from './hits';
import { MOST_SHAPES, type Setup } from './setup';
import { deflect } from './shield';
import { fly, newShip } from './ship';

/** The ship wraps as its center crosses, so that it is never out of sight. */
const CENTER: Extent = { x: [0, 0], y: [0, 0] };

/** Makes up the wave's count with random shapes. Each wave has one more than the last. */
function fillWave(game: Game): void {
  const chance = chanceOf(game);
  const count = Math.min(MOST_SHAPES, game.configuration.shapes + game.wave - 1);
  while (game.shapes.length < count) game.shapes.push(randomShape(game.configuration, game.wave, chance));
}

/** A game at its start. The same set-up, seed and inputs always give the same game. */
export function newGame({ configuration, shapes }: Setup, seed: number, heading = 0): Game {
  const ship = newShip(configuration, heading);
  const listed = shapes.slice(0, configuration.shapes).map((entry) => listedShape(entry, ship));
  const game = { configuration, seed, ship, shots: [], shapes: listed, score: 0, wave: 1 };
  for (const shape of listed) shape.hasEntered = isInside(shape, configuration);
  fillWave(game);
  return game;
}

function firstHit(shot: Mover, shapes: readonly Shape[]): Shape | undefined {
  let first: Shape | undefined;
  let earliest = Infinity;
  for (const shape of shapes) {
    const when = shotHit(shot, shape) ?? Infinity;
    if (when < earliest) [first, earliest] = [shape, when];
  }
  return first;
}

function landShots({ game, events }: Frame): void {
  const { width, height } = game.configuration;
  const pieces: Shape[] = [];
  game.shots = game.shots.filter((shot) => {
    const shape = firstHit(shot, game.shapes);
    if (!shape) return shot.x >= 0 && shot.x <= width && shot.y >= 0 && shot.y <= height;
    const points = worthOf(shape);
    game.score += points;
    game.shapes.splice(game.shapes.indexOf(shape), 1);
    pieces.push(...piecesOf(shape, game.configuration, chanceOf(game)));
    events.push({ type: 'exploded', shape, points });
    return false;
  });
  game.shapes.push(...pieces);
}

function guardShip(frame: Frame): void {
  const { game, events } = frame;
  const { ship, configuration } = game;
  const isShielded = ship.shieldFrames > 0;
  if (isShielded) deflect(frame);
  else game.wreckedBy = game.shapes.find((shape) => contact(ship, shape))?.breed.type;
  const border = isShielded && configuration.borders === 'Explode' ? 'Rebound' : configuration.borders;
  if (!meetBorders(ship, border, configuration, border === 'PassThru' ? CENTER : undefined))
    game.wreckedBy ??= 'Border';
  if (game.wreckedBy) events.push({ type: 'wrecked' });
}

/** A shape that explodes on a border leaves no pieces, and scores nothing. */
function boundShapes({ game, events }: Frame): void {
  game.shapes = game.shapes.filter((shape) => {
    if (!shape.hasEntered) enter(shape, game.configuration);
    else if (!meetBorders(shape, shape.breed.borders, game.configuration)) {
      events.push({ type: 'exploded', shape, points: 0 });
      return false;
    }
    return true;
  });
}

/** The game one frame later, and what happened in that frame. The game that is passed in does not change. */
export function step(before: Game, input: Input = {}): Frame {
  if (before.wreckedBy) return { game: before, events: [] };
  const game = { ...before, ship: { ...before.ship } };
  const frame: Frame = { game, events: [] };
  fly(frame, input);
  game.shots = game.shots.map(moved);
  game.shapes = game.shapes.map(moved);
  for (const shape of game.shapes) shape.angle = (shape.angle + shape.spin) % 360;
  landShots(frame);
  guardShip(frame);
  boundShapes(frame);
  if (game.shapes.length === 0 && !game.wreckedBy) {
    game.wave++;
    fillWave(game);
    frame.events.push({ type: 'wave' });
  }
  return frame;
}
