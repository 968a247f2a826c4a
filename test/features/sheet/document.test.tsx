// @vitest-environment jsdom
import { act, screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { library } from '@/content/library';
import { featuresOf, powersOf } from '@/engine';
import { SheetView } from '@/features/sheet/SheetView';
import { after, hero, homebrew, open, sheetOf } from '../../support/engine';
import { show } from '../../support/show';
import { newBrowser } from '../../support/tabs';
import { showSheet } from './show';

test.each([...library(open()).classes.keys()])('a level 20 %s has every feature and spell in print', (id) => {
  const sheet = sheetOf(after(open(), { type: 'quickBuild', class: id, level: 20 }));
  const { container } = show(newBrowser().startTab(), <SheetView sheet={sheet} readOnly />);
  const rows = [...container.querySelectorAll('.sheet-row')].map((row) => row.textContent);
  const lines = [...featuresOf(sheet), ...powersOf(sheet)].filter(({ kind }) => kind !== 'item');
  expect(lines.length).toBeGreaterThan(10);
  const missing = lines.filter(
    ({ name, entry }) => !rows.some((row) => row.startsWith(name) && row.includes(entry.summary ?? '')),
  );
  expect(missing.map(({ name }) => name)).toEqual([]);
  // All that a reader can press only opens a dialog.
  expect(container.querySelectorAll('main :is(button:not([aria-haspopup]), input, textarea)')).toHaveLength(0);
});

test("a table's own stat shows with its parts, and its rule as text, both marked, on screen and on paper", async () => {
  const packs = homebrew({
    stats: [{ id: 'sanity', name: 'Sanity', formula: '10 + modifier.wisdom' }],
    effects: [{ stat: 'sanity', op: 'add', value: 2, label: 'Stout heart' }],
    rules: [{ id: 'brutal', name: 'Brutal hits', summary: 'Roll <i>twice</i>.' }],
  });
  const { part, mat, paper } = await showSheet(hero('fighter', 1, [10, 10, 10, 10, 16], { packs }));
  for (const scope of [mat(), paper()]) {
    const rules = part('House rules', scope);
    expect(rules).toHaveTextContent(/Sanity Homebrew15.*Wisdom modifier.*\+3.*Stout heart.*\+2/);
    expect(rules).toHaveTextContent('Brutal hits Homebrew Roll <i>twice</i>.');
  }
});

test('the printed copy is drawn for printing alone, and as the character then is', async () => {
  const { tab, paper } = await showSheet(hero('fighter', 1, [], { name: 'Bo' }));
  expect(screen.getByTestId('paper')).toBeEmptyDOMElement();
  expect(paper()).toHaveTextContent(/^Bo/);
  act(() => void tab.app.dispatch({ type: 'describe', name: 'Ada' }));
  expect(screen.getByTestId('paper')).toBeEmptyDOMElement();
  expect(paper()).toHaveTextContent(/^Ada/);
});

test('there is no next level after 20', () => {
  show(
    newBrowser().startTab(),
    <SheetView sheet={sheetOf(hero('fighter', 20, [], { play: { experience: 400_000 } }))} readOnly />,
  );
  expect(screen.getByText('400,000 XP')).toBeInTheDocument();
});
