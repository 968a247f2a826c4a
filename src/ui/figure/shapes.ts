/** A color that follows the piece's own (the first three), or a material that keeps its color. */
export type Paint = 'base' | 'light' | 'dark' | 'gold' | 'steel' | 'wood' | 'ivory' | 'trousers' | 'flame' | 'ink';

/** A repeating pattern laid over a shape. */
export type Texture = 'links' | 'scales' | 'quilt';

/** One path. Its x is measured from the figure's center line, or from the grip of a held thing. */
export type Shape =
  | { kind: 'solid'; d: string; paint: Paint; texture?: Texture | undefined }
  | { kind: 'wash'; d: string; paint: Paint; opacity: number }
  | { kind: 'line' | 'rod'; d: string; paint: Paint; width: number };

/** The natural order of worn things, innermost first. */
// prettier-ignore
export const DEPTHS = [
  'socks', 'shoes', 'clothes', 'robe', 'armor', 'tabard', 'belt', 'bracers', 'gloves', 'cloak',
  'eyes', 'cap', 'neck', 'circlet', 'hat', 'orbit', 'ring',
] as const;

/** How a worn look is drawn. */
export interface WornDrawing {
  color: string;
  depth: (typeof DEPTHS)[number];
  front: readonly Shape[];
  /** Painted behind the body. */
  back?: readonly Shape[];
  /** Painted on the legs, under any footwear. */
  legs?: readonly Shape[];
  /** Tucks away the hair that hangs beside the face. */
  hidesHair?: true;
  /** Transforms for the first, second and later pieces of this look. Pieces beyond the last are not drawn. */
  spots?: readonly string[];
}

/** How a held look is drawn: the grip is at the origin, and x grows away from the body. */
export interface HeldDrawing {
  color: string;
  front: readonly Shape[];
  /** Degrees that a long thing leans away from the body. */
  tilt?: number;
  hidesHand?: true;
}

/** Adds a path's mirror image. Only an x may come before a comma. A half left open on the axis joins with no seam. */
export const pair = (d: string): string => d + d.replace(/-?[\d.]+(?=,)/g, (x) => String(-Number(x)));

/** The path of an ellipse. */
export const oval = (x: number, y: number, rx: number, ry = rx): string =>
  `M${x - rx},${y}a${rx} ${ry} 0 1 0 ${2 * rx},0a${rx} ${ry} 0 1 0 ${-2 * rx},0`;

/** A filled, outlined shape. */
export const solid = (paint: Paint, d: string, texture?: Texture): Shape => ({ kind: 'solid', d, paint, texture });

/** A filled, outlined shape with its mirror image. */
export const both = (paint: Paint, d: string, texture?: Texture): Shape => solid(paint, pair(d), texture);

/** A patch of color with no outline. */
export const wash = (paint: Paint, d: string, opacity = 1): Shape => ({ kind: 'wash', d, paint, opacity });

/** A bare line, such as a seam or a trim. */
export const line = (paint: Paint, d: string, width = 1.5): Shape => ({ kind: 'line', d, paint, width });

/** A thick, outlined line, such as a shaft or a strap. */
export const rod = (paint: Paint, d: string, width: number): Shape => ({ kind: 'rod', d, paint, width });
