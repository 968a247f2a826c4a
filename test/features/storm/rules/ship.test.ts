import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { step } from '@/features/storm/rules';
import { BYSTANDER, gameOf, run, shapeAt, tap, withShip } from '../support';

describe('flying', () => {
  it('starts at rest in the center', () => {
    expect(run(gameOf(), 5).game.ship).toMatchObject({ x: 500, y: 400, angle: 0 });
  });

  it.each([
    [0, 0, -2],
    [45, Math.SQRT2, -Math.SQRT2],
    [90, 2, 0],
  ])('thrusts along the nose at %i degrees, and against it in reverse', (angle, vx, vy) => {
    const game = run(gameOf(), angle / 45, { right: true }).game;
    expect(tap(game, { thrust: true }).ship).toMatchObject({
      vx: expect.closeTo(vx),
      vy: expect.closeTo(vy),
      x: expect.closeTo(500 + vx),
      y: expect.closeTo(400 + vy),
    });
    expect(tap(game, { reverse: true }).ship).toMatchObject({
      vx: expect.closeTo(-vx / 2),
      vy: expect.closeTo(-vy / 2),
    });
  });

  it('turns counter-clockwise to the left', () => {
    expect(tap(gameOf(), { left: true }).ship.angle).toBe(315);
  });

  it('loses the fraction of friction each frame, while its shots lose nothing', () => {
    const game = tap(gameOf(undefined, { friction: 0.25 }), { thrust: true, fire: true }, 2);
    expect(game.ship.vy).toBeCloseTo(-2 * 0.75 * 0.75);
    expect(game.shots.map((shot) => shot.vy)).toEqual([-10]);
  });

  it('cannot gain speed without end when there is no friction', () => {
    expect(run(gameOf(), 200, { thrust: true }).game.ship.vy).toBeCloseTo(-100);
  });

  it('fires on every press, and about six times a second while the trigger is held', () => {
    expect(run(gameOf(), 3, { fire: true }).game.shots).toHaveLength(3);
    expect(run(gameOf(), 50, { autofire: true }).events).toHaveLength(6);
  });

  it('loses its shots at the border, and never piles up slow ones', () => {
    expect(tap(gameOf(), { fire: true }, 40).shots).toEqual([]);
    expect(run(gameOf(undefined, { shotspeed: 0.1 }), 200, { fire: true }).game.shots).toHaveLength(60);
  });

  it('comes out of hyperspace whole inside the field, at a place that depends on the seed', () => {
    const places = new Set();
    const side = fc.integer({ min: 200, max: 4000 });
    fc.assert(
      fc.property(fc.integer(), side, side, (seed, width, height) => {
        const game = gameOf([shapeAt(-900, -900)], { width, height, borders: 'Explode' }, seed);
        const { ship } = tap(withShip(game, { vx: 90 }), { hyperspace: true });
        places.add(ship.x / width);
        expect(Math.min(ship.x, ship.y, width - ship.x, height - ship.y)).toBeGreaterThan(ship.outline.reach);
      }),
      { seed: 1, numRuns: 200 },
    );
    expect(places.size).toBeGreaterThan(100);
  });
});

describe('the shield', () => {
  it.each([24, 60, 144])('lasts 5 seconds at %i frames a second', (framespersecond) => {
    const last = tap(gameOf(undefined, { framespersecond }), { shield: true }, 5 * framespersecond - 1);
    expect(last.ship.shieldFrames).toBe(1);
    expect(step(last)).toMatchObject({ game: { ship: { shieldFrames: 0 } }, events: [{ type: 'shieldDown' }] });
  });

  it('has three uses, and spends none while it is up', () => {
    expect(run(gameOf(), 250, { shield: true }).game.ship.shields).toBe(2);
    const { game, events } = run(gameOf(), 1000, { shield: true });
    expect(events.filter(({ type }) => type === 'shieldUp')).toHaveLength(3);
    expect(game.ship).toMatchObject({ shields: 0, shieldFrames: 0 });
  });

  it.each(['Circle', 'Square', 'Triangle'] as const)('turns away a %s that would have wrecked the ship', (type) => {
    const game = gameOf([shapeAt(500, 200, { type, y: 4 })]);
    expect(run(game, 50).game.wreckedBy).toBe(type);
    const shielded = tap(game, { shield: true }, 50);
    expect(shielded).toMatchObject({ score: 0, shapes: [{ vy: expect.closeTo(-4) }] });
    expect(shielded.wreckedBy).toBeUndefined();
  });

  it('sets a still shape moving, so that it cannot be parked outside the field', () => {
    const game = tap(gameOf([shapeAt(500, 200), BYSTANDER]), { shield: true, thrust: true }, 80);
    expect(game.shapes[0]?.vy).toBeCloseTo(-2);
  });
});
