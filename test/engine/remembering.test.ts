import { describe, expect, it, vi } from 'vitest';
import { library } from '@/content/library';
import { blankCharacter, derive, describeItem, memoLatest, statOf, type Character } from '@/engine';

const rulebook = library({});
const burly: Character = { ...blankCharacter('hero'), innate: { strength: { score: 15 } } };

describe('what the engine remembers', () => {
  it('works nothing out again for a character who is only stamped with the time', () => {
    const stamped = { ...burly, editedAt: '2026-01-01T00:00:00.000Z' };
    const [before, after] = [derive(burly, rulebook), derive(stamped, rulebook)];
    expect(after.stats).toBe(before.stats);
    expect(after.character).toBe(stamped);
    expect(derive(stamped, rulebook)).toBe(after);
  });

  it('notices a field that is added, and one that is taken away', () => {
    const adjusted = { ...burly, adjustments: [{ stat: 'strength', add: 2 }] };
    const { adjustments: _, ...plain } = adjusted;
    const scores = [burly, adjusted, plain].map((one) => statOf(derive(one, rulebook), 'strength').value);
    expect(scores).toEqual([15, 17, 15]);
  });

  it('forgets the result that was asked for longest ago', () => {
    const double = vi.fn((value: number) => value * 2);
    const remembered = memoLatest(2, double);
    expect([1, 2, 1, 3, 1, 2].map((value) => remembered(value))).toEqual([2, 4, 2, 6, 2, 4]);
    expect(double.mock.calls.flat()).toEqual([1, 2, 3, 2]);
  });

  it('weighs each size of a plain stack by itself', () => {
    const weights = [2, 1, 0, 20, 21, 2].map(
      (quantity) => describeItem({ item: 'rations', quantity }, rulebook).weight,
    );
    expect(weights).toEqual([4, 2, 0, 40, 42, 4]);
  });
});
