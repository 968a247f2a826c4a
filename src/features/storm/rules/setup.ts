/** The outlines that a shape can have. */
export const SHAPE_TYPES = ['Circle', 'Square', 'Triangle'] as const;
/** The sizes, in the order that a shape breaks down through them. */
export const SIZES = ['Large', 'Medium', 'Small'] as const;
/** The kinds of border. */
export const BORDERS = ['PassThru', 'Rebound', 'Explode'] as const;

/** The most shapes in a wave. */
export const MOST_SHAPES = 1000;
/** The most that anything moves in a frame. */
export const TOP_SPEED = 100;

/** What the edge of the field does to whatever reaches it. */
export type Border = (typeof BORDERS)[number];

/** What `configuration.json` sets, under the file's own names. Speeds are per frame. */
export interface Configuration {
  framespersecond: number;
  shotspeed: number;
  forwardthrust: number;
  reversethrust: number;
  /** The fraction of its speed that the ship loses each frame. */
  friction: number;
  /** The degrees in one turn. */
  leftright: number;
  /** How many shapes the first wave has. */
  shapes: number;
  /** The ship's color, as 24 bits of RGB. */
  color: number;
  /** What the borders do to the ship. */
  borders: Border;
  width: number;
  height: number;
  /** How many times the shield can be raised. */
  shields: number;
}

/** What a shape hands down to its pieces. */
export interface Breed {
  type: (typeof SHAPE_TYPES)[number];
  /** 24 bits of RGB. */
  color: number;
  borders: Border;
  /** What the large size is worth. */
  score: number;
  /** How many times more each smaller size is worth. */
  multiplier: number;
  /** How many pieces it breaks into. */
  children: number;
}

/** One entry of `shapes.json`. */
export interface ListedShape extends Breed {
  size: (typeof SIZES)[number];
  left: number;
  top: number;
  right: number;
  bottom: number;
  /** Its velocity to the right. */
  x: number;
  /** Its velocity downward. */
  y: number;
  /** Its spin, in degrees clockwise a frame. */
  rotation: number;
}

/** All that the two files say. */
export interface Setup {
  configuration: Configuration;
  shapes: ListedShape[];
}
