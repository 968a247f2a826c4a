import type { Configuration, ListedShape } from '@/features/storm/rules';

/** The ship starts at (500, 400). */
export const CONFIGURATION: Configuration = {
  framespersecond: 50,
  shotspeed: 10,
  forwardthrust: 2,
  reversethrust: 1,
  friction: 0,
  leftright: 45,
  shapes: 1,
  color: 0xffff00,
  borders: 'PassThru',
  width: 1000,
  height: 800,
  shields: 3,
};

/** A still, large square around a center. */
export const shapeAt = (x: number, y: number, changes: Partial<ListedShape> = {}, side = 80): ListedShape => ({
  type: 'Square',
  left: x - side / 2,
  top: y - side / 2,
  right: x + side / 2,
  bottom: y + side / 2,
  x: 0,
  y: 0,
  rotation: 0,
  color: 0xff0000,
  borders: 'PassThru',
  size: 'Large',
  score: 10,
  multiplier: 10,
  children: 2,
  ...changes,
});

/** Out of everything's way. It keeps the wave from ending. */
export const BYSTANDER = shapeAt(60, 740);
