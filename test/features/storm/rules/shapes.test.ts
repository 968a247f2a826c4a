import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { step, type Game } from '@/features/storm/rules';
import { BYSTANDER, gameOf, run, shapeAt, tap, withShip } from '../support';

const TYPES = ['Circle', 'Square', 'Triangle'] as const;
const shotAt = (game: Game, x: number, y: number) =>
  step({ ...game, shots: [{ x, y, vx: 0, vy: 0, dx: 0, dy: 0 }] }).game;
const shootLast = (game: Game) => shotAt(game, game.shapes.at(-1)!.x, game.shapes.at(-1)!.y);

describe('splitting and scoring', () => {
  it.each(TYPES)('breaks a large %s into medium ones, then small ones, for 10, 100 and 1000', (type) => {
    const first = shootLast(gameOf([BYSTANDER, shapeAt(200, 200, { type, children: 3 })]));
    const [second, pieces] = [shootLast(first), (game) => game.shapes.slice(1).map(({ size }) => size)];
    expect([first.score, pieces(first)]).toEqual([10, ['Medium', 'Medium', 'Medium']]);
    expect([second.score, pieces(second)]).toEqual([110, ['Medium', 'Medium', 'Small', 'Small', 'Small']]);
    expect(second.shapes.slice(1).map(({ breed }) => breed.type)).toEqual(Array(5).fill(type));
    const third = shootLast({ ...second, shapes: [second.shapes[0]!, second.shapes.at(-1)!] });
    expect([third.score, pieces(third)]).toEqual([1110, []]);
  });

  it('counts the score of a listed small shape up from the large size', () => {
    expect(shootLast(gameOf([shapeAt(200, 200, { size: 'Small', score: 7, multiplier: 3 })])).score).toBe(63);
  });

  it('leaves nothing of a shape with no children', () => {
    expect(shootLast(gameOf([BYSTANDER, shapeAt(200, 200, { children: 0 })])).shapes).toHaveLength(1);
  });

  it('makes a new wave, one shape larger, each time the field is clear', () => {
    let game = gameOf();
    for (let wave = 2; wave <= 30; wave++) {
      const frame = step({ ...game, shapes: [] });
      game = frame.game;
      expect([game.wave, game.shapes.length, frame.events]).toEqual([wave, wave, [{ type: 'wave' }]]);
    }
    expect(new Set(game.shapes.map(({ breed }) => breed.type))).toEqual(new Set(TYPES));
  });
});

describe('hits', () => {
  it.each([
    ['Square', 10],
    ['Circle', 0],
    ['Triangle', 0],
  ] as const)('a shot in the top corner of the box of a %s scores %i', (type, score) => {
    expect(shotAt(gameOf([shapeAt(200, 200, { type })]), 165, 165).score).toBe(score);
  });

  it('follows an outline as it spins', () => {
    const diamond = gameOf([shapeAt(200, 200, { rotation: 45 })]);
    expect([shotAt(diamond, 165, 165).score, shotAt(diamond, 250, 200).score]).toEqual([0, 10]);
  });

  it('treats a circle in a long box as an oval', () => {
    const oval = gameOf([shapeAt(200, 200, { type: 'Circle', left: 100, right: 300 })]);
    expect([shotAt(oval, 295, 200).score, shotAt(oval, 290, 170).score]).toEqual([10, 0]);
  });

  it('never lets a shot through a shape, however fast, from any direction', () => {
    const cases = [
      fc.constantFrom(...TYPES),
      fc.integer({ min: 5, max: 1000 }),
      fc.integer({ min: 0, max: 359 }),
    ] as const;
    fc.assert(
      fc.property(...cases, (type, shotspeed, angle) => {
        const [x, y] = [500 + 300 * Math.sin((angle * Math.PI) / 180), 400 - 300 * Math.cos((angle * Math.PI) / 180)];
        const game = withShip(gameOf([shapeAt(x, y, { type, children: 0 }, 4)], { shotspeed }), { angle });
        expect(tap(game, { fire: true }, 60).score).toBe(10);
      }),
      { seed: 1, numRuns: 200 },
    );
  });

  it('stops a shot at the first shape in its way', () => {
    const game = gameOf([shapeAt(500, 60, { score: 1 }), shapeAt(500, 200, { score: 2 })], { shotspeed: 1000 });
    expect(tap(game, { fire: true })).toMatchObject({ score: 2, shots: [] });
  });

  it('wrecks the ship when a small, fast shape crosses it between two frames', () => {
    expect(run(gameOf([shapeAt(150, 400, { x: 100 }, 6)]), 4).game.wreckedBy).toBe('Square');
  });

  it('spares the ship when a shape passes inside its box but clear of its hull', () => {
    const near = (x) => step(withShip(gameOf([shapeAt(200, 200, {}, 6)]), { x, y: 222 })).game.wreckedBy;
    expect([near(215), near(200)]).toEqual([undefined, 'Square']);
  });
});

describe('a new game', () => {
  it('starts a listed shape at its box', () => {
    expect(gameOf([shapeAt(200, 150, { x: 1, y: -2 })]).shapes).toMatchObject([{ x: 200, y: 150, vx: 1, vy: -2 }]);
  });

  it.each(TYPES)('moves a %s that is listed on the ship clear of it', (type) => {
    expect(run(gameOf([shapeAt(500, 400, { type, rotation: 9 }, 300)]), 40).game.wreckedBy).toBeUndefined();
  });

  it('makes up the count with random shapes outside the field, and leaves out listed ones past it', () => {
    const { shapes } = gameOf([BYSTANDER], { shapes: 40 });
    expect(shapes.filter(({ x, y }) => x < 0 || y < 0 || x > 1000 || y > 800)).toHaveLength(39);
    expect(gameOf([BYSTANDER, BYSTANDER], { shapes: 1 }).shapes).toHaveLength(1);
  });

  it('plays the same from the same seed, and changes no game that it is given', () => {
    const input = { autofire: true, right: true, shield: true, thrust: true };
    const play = (seed) => run(gameOf([], { shapes: 20, leftright: 3 }, seed), 300, input).game;
    expect(play(1)).toEqual(play(1));
    expect(play(1).shapes).not.toEqual(play(2).shapes);
    const game = play(1);
    const copy = structuredClone(game);
    run(game, 100, { ...input, hyperspace: true });
    expect(game).toEqual(copy);
  });
});
