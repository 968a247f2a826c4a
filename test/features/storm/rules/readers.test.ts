import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { readConfiguration, readSetup, readShapes } from '@/features/storm/rules';
import { FileError, readJson } from '@/files';
import { shapeAt } from '../support';

const GAME = {
  framespersecond: 30,
  shotspeed: 8,
  forwardthrust: 0.5,
  reversethrust: 0.25,
  friction: 0.01,
  leftright: 10,
  shapes: 6,
  color: -256,
  borders: 'Rebound',
};
const READ = { ...GAME, color: 0xffff00, width: 900, height: 600, shields: 3 };
const SHAPE = shapeAt(100, 100);

describe('configuration.json', () => {
  it.each([
    ['one object', { game: GAME }],
    ['a list of one', { game: [GAME] }],
    ['names in any letter case', { Game: { ...GAME, shotspeed: undefined, ShotSpeed: 8, borders: 'REBOUND ' } }],
    ['numbers in quotes', { game: { ...GAME, friction: '0.01', color: '-256' } }],
    ['an unsigned color with alpha', { game: { ...GAME, color: 0xffffff00 } }],
    ['a negative reverse thrust', { game: { ...GAME, reversethrust: -0.25 } }],
    ['keys that mean nothing', { game: { ...GAME, lives: 3, width: null }, author: {} }],
  ])('reads %s', (_, json) => {
    expect(readConfiguration(JSON.parse(JSON.stringify(json)))).toEqual(READ);
  });

  it('uses the size of the field and the number of shields', () => {
    const more = { width: 1200, height: 700, shields: 0 };
    expect(readConfiguration({ game: { ...GAME, ...more } })).toMatchObject(more);
  });

  it.each([
    [{ friction: undefined }, 'game.friction is missing.'],
    [{ friction: '0,5' }, 'game.friction should be a number, but is "0,5".'],
    [{ friction: 2 }, 'game.friction should be at most 1, but is 2.'],
    [{ framespersecond: 0 }, 'game.framespersecond should be at least 1, but is 0.'],
    [{ framespersecond: 100_000 }, 'game.framespersecond should be at most 240, but is 100000.'],
    [{ shapes: 1e6 }, 'game.shapes should be at most 1,000, but is 1000000.'],
    [{ borders: 'Wall' }, 'game.borders should be "PassThru", "Rebound", or "Explode", but is "Wall".'],
    [{ Friction: 0.5 }, 'game.Friction should match the other "friction", but is 0.5.'],
  ])('refuses %j, and names the field and the reason', (change, message) => {
    expect(() => readConfiguration({ game: { ...GAME, ...change } })).toThrow(new FileError(message));
  });

  it('refuses to choose between two games', () => {
    expect(() => readConfiguration({ game: [GAME, GAME] })).toThrow('game should be a list of length 1, but is 2.');
  });
});

describe('shapes.json', () => {
  it('reads names in any letter case, a negative color and no children', () => {
    const typed = {
      ...SHAPE,
      type: 'triangle',
      size: 'MEDIUM',
      borders: 'explode',
      color: -16776961,
      children: 0,
      id: 4,
    };
    expect(readShapes({ shapes: [typed] })).toEqual([
      { ...SHAPE, type: 'Triangle', size: 'Medium', borders: 'Explode', color: 0x0000ff, children: 0 },
    ]);
  });

  it.each([
    [{ type: 'Star' }, 'shapes[1].type should be "Circle", "Square", or "Triangle", but is "Star".'],
    [{ children: 5000 }, 'shapes[1].children should be at most 10, but is 5000.'],
    [{ right: 60 }, 'shapes[1].right should be 1 to 500 more than left (60), but is 60.'],
    [{ top: undefined }, 'shapes[1].top is missing.'],
    [{ x: 1e9 }, 'shapes[1].x should be at most 100, but is 1000000000.'],
  ])('refuses %j, and names the shape, the field and the reason', (change, message) => {
    expect(() => readShapes({ shapes: [SHAPE, { ...SHAPE, ...change }] })).toThrow(new FileError(message));
  });

  it('refuses more shapes than a wave can have', () => {
    expect(() => readShapes({ shapes: Array(1001).fill(SHAPE) })).toThrow('shapes is over the limit of 1,000 entries.');
  });
});

describe('either file', () => {
  it('is known by what it holds', () => {
    expect(readSetup({ game: GAME })).toEqual({ configuration: READ });
    expect(readSetup({ Shapes: [] })).toEqual({ shapes: [] });
    expect(readSetup({ game: GAME, shapes: [SHAPE] })).toEqual({ configuration: READ, shapes: [SHAPE] });
  });

  it.each([[null], [[SHAPE]], [GAME], [{ format: 'haversack-character' }]])('is not %j', (json) => {
    expect(() => readSetup(json)).toThrow('It has neither "game" nor a list of "shapes" at the top');
  });

  it('is sound as it ships', () => {
    expect(readConfiguration(readJson(readFileSync('public/configuration.json'))).shields).toBe(3);
    expect(readShapes(readJson(readFileSync('public/shapes.json')))).toMatchObject(
      Array(3).fill({ score: 10, multiplier: 10 }),
    );
  });
});
