import { expect, test } from 'vitest';
import { attacksOf, LIMITS, type Character } from '@/engine';
import { add, after, census, hero, homebrew, reopened, refusal, sheetOf, tryMove, value } from '../support/engine';

const many = <T>(count: number, make: (index: number) => T): T[] => Array.from({ length: count }, (_, at) => make(at));

/** An object that counts how often one of its fields is read. */
function watched<T extends object>(fields: T, name: keyof T, reads: { count: number }): T {
  return Object.defineProperty({ ...fields }, name, { enumerable: true, get: () => (reads.count++, fields[name]) });
}

const withCrate = (sacks: number): Character =>
  hero('fighter', 1, [], {
    options: { ignoreWeight: true },
    packs: homebrew({
      items: [{ id: 'crate', name: 'Crate', weight: 1, unpacks: many(sacks, () => ({ item: 'sack' })) }],
    }),
  });

test('unpacking goes through the carried list no more often for 3,000 sacks than for 300', () => {
  const [few, all] = [300, 3000].map((sacks) => {
    const reads = { count: 0 };
    const character = { ...withCrate(sacks), carried: [watched({ id: 'torch', item: 'torch' }, 'id', reads)] };
    const result = tryMove(character, add('crate'));
    expect(result.ok && census(result.character)).toEqual({ torch: 1, sack: sacks });
    return reads.count;
  });
  expect(all).toBe(few);
});

test('the first sack takes the 60 that make its 30 lb, and the others lie beside it', () => {
  const { carried } = after(withCrate(100), add('crate'));
  expect([carried[0]!.contents!.length, carried.length]).toEqual([60, 40]);
});

test('unpacking past the limit of items is refused', () => {
  expect(refusal(withCrate(3000), add('crate', undefined, 100)).message).toMatch(/5,000 separate items at most/);
});

const tweaks = (count: number) => many(count, (at) => ({ stat: 'attack.toHit', subject: `dagger${at}`, add: 1 }));

test('each adjustment is looked at a few times, however many weapons there are', () => {
  const reads = { count: 0 };
  const armed = hero('fighter', 1, [], { carried: many(200, (at) => ({ id: `dagger${at}`, item: 'dagger' })) });
  const sheet = sheetOf({ ...armed, adjustments: tweaks(200).map((one) => watched(one, 'subject', reads)) });
  expect(attacksOf(sheet).filter(({ toHit }) => toHit.value === 3)).toHaveLength(200);
  expect(reads.count).toBeLessThan(200 * 5);
});

test('a character past the limit of adjustments opens whole, and can change or drop one but add none', () => {
  const adjustments = [...tweaks(LIMITS.adjustments + 5), { stat: 'speed', add: 5 }];
  const character = reopened(hero('fighter', 1, [], { adjustments }));
  expect(character.adjustments).toEqual(adjustments);
  expect(refusal(character, { type: 'adjust', stat: 'armorClass', add: 1 }).message).toBe(
    'A character can have 1,000 adjustments at most.',
  );
  expect(value(after(character, { type: 'adjust', stat: 'speed', add: 10 }), 'speed')).toBe(40);
  expect(value(after(character, { type: 'adjust', stat: 'speed' }), 'speed')).toBe(30);
});
