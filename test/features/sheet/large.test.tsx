// @vitest-environment jsdom
import { fireEvent, within } from '@testing-library/react';
import { expect, test } from 'vitest';
import { rowsOf } from '@/features/sheet/actions/rows';
import { hero, homebrew, sheetOf } from '../../support/engine';
import { showSheet } from './show';

const many = <T,>(count: number, make: (index: number) => T): T[] => Array.from({ length: count }, (_, at) => make(at));
const daggers = (count: number) => many(count, (at) => ({ id: `dagger${at}`, item: 'dagger', name: `Fang ${at}` }));
const rowsIn = (part: HTMLElement, rows = 'li') => part.querySelectorAll(rows).length;

test('a long list has a hundred rows at a time on screen, and all of them on paper', async () => {
  const stats = many(120, (at) => ({ id: `luck${at}`, name: `Luck ${at}`, formula: '1' }));
  const { mat, paper } = await showSheet(hero('fighter', 1, [], { packs: homebrew({ stats }) }));
  const lucks = (scope: HTMLElement) => scope.textContent.match(/Luck \d+ Homebrew/g)?.length;
  expect([lucks(mat()), lucks(paper())]).toEqual([100, 120]);
  fireEvent.click(within(mat()).getByText('Show more (20 left)'));
  expect(lucks(mat())).toBe(120);
  expect(mat()).not.toHaveTextContent('Show more');
});

test('what is inside bags counts toward the rows of the gear', async () => {
  const all = daggers(1000);
  const carried = many(50, (at) => ({ item: 'sack', contents: all.slice(20 * at, 20 * at + 20) }));
  const { mat } = await showSheet(hero('fighter', 1, [], { carried, options: { ignoreWeight: true } }));
  const pane = mat().querySelector<HTMLElement>('.sheet-pane')!;
  fireEvent.click(within(pane).getByText('Action', { selector: 'button' }));
  expect(rowsIn(pane, 'li [aria-expanded]')).toBe(100);
  fireEvent.click(within(pane).getByText('Gear'));
  expect(rowsIn(pane, '[aria-label^="More: "]')).toBe(100);
  expect(pane).toHaveTextContent('Show more (950 left)');
});

test('listing the attacks looks at each weapon no more often among 200 than among 20', () => {
  const [few, all] = [20, 200].map((count) => {
    let reads = 0;
    const first = Object.defineProperty({ id: 'first', item: '' }, 'item', { get: () => (reads++, 'dagger') });
    const sheet = sheetOf({ ...hero('fighter'), carried: [first, ...daggers(count)] });
    expect(rowsOf(sheet).filter(({ name }) => name.startsWith('Fang'))).toHaveLength(count);
    return reads;
  });
  expect(all).toBeLessThanOrEqual(few!);
});
