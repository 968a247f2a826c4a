import { describe, expect, it } from 'vitest';
import { BYSTANDER, gameOf, run, shapeAt, tap, withShip } from '../support';

const SIDES = [
  { side: 'left', x: 50, y: 150, vx: -10, vy: 0, axis: 'x', across: 1000 },
  { side: 'right', x: 950, y: 150, vx: 10, vy: 0, axis: 'x', across: -1000 },
  { side: 'top', x: 250, y: 50, vx: 0, vy: -10, axis: 'y', across: 800 },
  { side: 'bottom', x: 250, y: 750, vx: 0, vy: 10, axis: 'y', across: -800 },
] as const;

describe.each(SIDES)('the $side border', ({ x, y, vx, vy, axis, across }) => {
  const ship = (borders) => withShip(gameOf(undefined, { borders }), { x, y, vx, vy });
  const shape = (borders) => gameOf([shapeAt(x, y, { x: vx, y: vy, borders }), BYSTANDER]);
  const after = (frames) => ({ x: x + vx * frames, y: y + vy * frames })[axis];
  const reversed = { vx: expect.closeTo(-vx), vy: expect.closeTo(-vy) };

  it('wraps the ship as its center crosses', () => {
    expect(run(ship('PassThru'), 6).game.ship).toMatchObject({ [axis]: after(6) + across, vx, vy });
  });

  it('wraps a shape once all of it is out, to just outside the other side', () => {
    expect(run(shape('PassThru'), 9).game.shapes[0]?.[axis]).toBe(after(9));
    expect(run(shape('PassThru'), 10).game.shapes[0]).toMatchObject({
      [axis]: after(10) + across + Math.sign(across) * 80,
      vx,
      vy,
    });
  });

  it('rebounds the ship and a shape', () => {
    expect(run(ship('Rebound'), 6).game.ship).toMatchObject(reversed);
    expect(run(shape('Rebound'), 2).game.shapes[0]).toMatchObject({ ...reversed, [axis]: after(1) });
  });

  it('explodes the ship, which ends the game', () => {
    expect(run(ship('Explode'), 2).game.wreckedBy).toBeUndefined();
    const { game, events } = run(ship('Explode'), 10);
    expect([game.wreckedBy, events]).toEqual(['Border', [{ type: 'wrecked' }]]);
  });

  it('rebounds a shielded ship that it would have exploded', () => {
    const game = tap(ship('Explode'), { shield: true }, 6);
    expect(game.wreckedBy).toBeUndefined();
    expect(game.ship).toMatchObject(reversed);
  });

  it('explodes a shape, for no points and no pieces', () => {
    const { game, events } = run(shape('Explode'), 2);
    expect([game.shapes.length, game.score]).toEqual([1, 0]);
    expect(events).toMatchObject([{ type: 'exploded', points: 0 }]);
  });
});

describe('coming in', () => {
  it.each(['PassThru', 'Rebound', 'Explode'] as const)('%s spares a shape until it is fully inside', (borders) => {
    const { game } = run(gameOf([shapeAt(-40, 150, { x: 5, borders })]), 20);
    expect(game.shapes).toMatchObject([{ x: 60, vx: 5, hasEntered: true }]);
  });

  it.each([
    ['stands still outside', shapeAt(-200, 150)],
    ['heads away', shapeAt(1200, 150, { x: 3 })],
    ['creeps from far off', shapeAt(9000, -9000, { x: -0.001 })],
  ])('a shape that %s still comes in', (_, shape) => {
    expect(run(gameOf([shape]), 50 * 20).game.shapes[0]?.hasEntered).toBe(true);
  });
});
