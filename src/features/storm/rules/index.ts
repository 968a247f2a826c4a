/**
 * The rules of Shape Storm: a pure, seeded simulation in fixed steps, and the readers of its two files.
 * @module storm
 */
export type { Action, Body, Frame, Game, GameEvent, Input, Mover, Outline, Point, Shape, Ship } from './game';
export { DEGREE, placeAt, toward } from './geometry';
export { SHOT_RADIUS } from './hits';
export { readConfiguration, readSetup, readShapes } from './readers';
export type { Border, Breed, Configuration, ListedShape, Setup } from './setup';
export { SHIELD_RADIUS, SHIELD_SECONDS } from './shield';
export { newGame, step } from './step';
