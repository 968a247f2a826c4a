import type { Breed, Configuration, ListedShape } from './setup';

/** A place on the field, whose origin is its top left corner. */
export interface Point {
  x: number;
  y: number;
}

/** Anything that moves. */
export interface Mover extends Point {
  vx: number;
  vy: number;
  /** How far it came in the last frame. Hits are looked for along this path, and it is drawn along it. */
  dx: number;
  dy: number;
}

/** A convex outline around a center. */
export interface Outline {
  /** Clockwise on the screen. A circle has none. */
  corners: readonly Point[];
  /** From the center to the farthest point. */
  reach: number;
}

/** A mover with an outline, which turns. */
export interface Body extends Mover {
  outline: Outline;
  /** Degrees clockwise. At 0 the ship's nose points up. */
  angle: number;
  /** The degrees that it turned in the last frame. */
  spin: number;
}

/** The player's ship. */
export interface Ship extends Body {
  /** Uses of the shield that are left. */
  shields: number;
  /** Frames for which the shield stays up, counting this one. */
  shieldFrames: number;
  /** Frames until a held trigger fires again. */
  reload: number;
}

/** A shape in play. */
export interface Shape extends Body {
  breed: Breed;
  size: ListedShape['size'];
  /** Whether it has been fully inside the field. Borders apply from then on. */
  hasEntered: boolean;
}

/** Everything about a game at one frame. */
export interface Game {
  configuration: Configuration;
  /** All chance to come follows from this. */
  seed: number;
  ship: Ship;
  shots: Mover[];
  shapes: Shape[];
  score: number;
  wave: number;
  /** What wrecked the ship, once something has. */
  wreckedBy?: Breed['type'] | 'Border';
}

/** Something that the pilot can do. `fire` is a fresh press, and `autofire` a held one, which waits for the reload. */
export type Action = 'left' | 'right' | 'thrust' | 'reverse' | 'fire' | 'autofire' | 'shield' | 'hyperspace';

/** What the pilot does in one frame. */
export type Input = Partial<Record<Action, boolean>>;

/** Something that happened in a frame, for the score, the sounds and the sparks to observe. */
export type GameEvent =
  | { type: 'fired' | 'thrust' | 'reverse' | 'shieldUp' | 'shieldDown' | 'wrecked' | 'wave' }
  | { type: 'jumped'; from: Point }
  | { type: 'deflected'; at: Point }
  | { type: 'exploded'; shape: Shape; points: number };

/** A frame's outcome. */
export interface Frame {
  game: Game;
  events: GameEvent[];
}
