import { describe, expect, it, vi } from 'vitest';
import { Arcade } from '@/features/storm/play/Arcade';
import { soundsOn } from '@/features/storm/play/sounds';
import { BYSTANDER, CONFIGURATION, shapeAt } from '../support';

/** At 50 frames a second, a frame is 20 ms. */
function started(shapes = [BYSTANDER]) {
  const setup = { configuration: { ...CONFIGURATION, leftright: 1, shapes: shapes.length }, shapes };
  const arcade = new Arcade(setup);
  arcade.start(setup, 1);
  const wait = (milliseconds: number, each = 20) => {
    for (let count = 0; count < Math.round(milliseconds / each); count++) arcade.advance(each);
  };
  const tap = (control) => {
    arcade.controls.press('key', control);
    arcade.controls.release('key');
  };
  return { arcade, wait, tap };
}

describe('time', () => {
  it.each([30, 60, 144])('runs the rules at their own rate on a display of %i Hz', (hertz) => {
    const { arcade, wait } = started([shapeAt(100, 100, { x: 1 })]);
    wait(2000, 1000 / hertz);
    expect(arcade.game.shapes[0]!.x + arcade.part).toBeCloseTo(200);
  });

  it('does not leap ahead after a stall', () => {
    const { arcade } = started([shapeAt(100, 100, { x: 1 })]);
    arcade.advance(60_000);
    expect(arcade.game.shapes[0]?.x).toBe(105);
  });

  it('does not run the shield down while paused', () => {
    const { arcade, wait, tap } = started();
    tap('shield');
    wait(2000);
    arcade.pause();
    wait(60_000);
    arcade.resume();
    wait(3000);
    expect(arcade.game.ship.shieldFrames).toBe(1);
  });

  it('ends the game once, when a shape touches the ship', () => {
    const { arcade, wait } = started([shapeAt(500, 200, { y: 10 })]);
    const heard: string[] = [];
    arcade.observe(({ type }) => heard.push(type));
    wait(2000);
    arcade.quit();
    expect([arcade.phase, heard]).toEqual(['over', ['wrecked', 'ended']]);
  });
});

describe('controls', () => {
  it('applies each tap once, even two within one frame', () => {
    const { arcade, wait, tap } = started();
    tap('right');
    tap('right');
    wait(200);
    expect(arcade.game.ship.angle).toBe(2);
  });

  it('takes a press of 80 ms as one tap, and then applies a held key once a frame', () => {
    const { arcade, wait } = started();
    arcade.controls.press('key', 'right');
    wait(80);
    expect(arcade.game.ship.angle).toBe(1);
    wait(120);
    const before = arcade.game.ship.angle;
    wait(1000);
    expect(arcade.game.ship.angle - before).toBe(50);
  });

  it('jumps once however long hyperspace is held', () => {
    const { arcade, wait } = started();
    const observer = vi.fn();
    arcade.observe(observer);
    arcade.controls.press('key', 'hyperspace');
    wait(1000);
    expect(observer).toHaveBeenCalledOnce();
  });

  it('lets go of every key at a pause, since their release may never be heard', () => {
    const { arcade, wait } = started();
    arcade.controls.press('key', 'right');
    arcade.pause();
    arcade.resume();
    wait(1000);
    expect(arcade.game.ship.angle).toBe(0);
  });
});

describe('sounds', () => {
  function heard(size, muted) {
    const { arcade, wait, tap } = started([shapeAt(500, 200, { size }), BYSTANDER]);
    const speaker = { play: vi.fn(), wake: vi.fn(), silence: vi.fn() };
    arcade.observe(soundsOn(speaker, () => muted));
    tap('thrust');
    tap('fire');
    wait(400);
    return speaker.play.mock.calls.flat();
  }

  it.each(['Large', 'Medium', 'Small'])('plays thrust, fire and the explosion of a %s shape', (size) => {
    expect(heard(size, false)).toEqual(['thrust', 'fire', size]);
  });

  it('plays nothing while muted', () => {
    expect(heard('Large', true)).toEqual([]);
  });
});
