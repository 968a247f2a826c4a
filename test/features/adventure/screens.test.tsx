// @vitest-environment jsdom
import { act, waitFor } from '@testing-library/react';
import { describe, expect, test } from 'vitest';
import AdventurePage from '@/features/adventure/AdventurePage';
import { endingOf, gameText, hasKept, type Game } from '@/features/adventure/rules';
import { useAdventure } from '@/features/adventure/state';
import { moveToBin } from '@/features/characters/rosterActions';
import { census, item } from '../../support/engine';
import { show } from '../../support/show';
import { newBrowser, type Tab } from '../../support/tabs';
import { commoner, END, play, smallGame, take, things } from './support';

const ANN = commoner('Ann', { carried: [item('silver-piece', { quantity: 5 })] });
const PARTY = [ANN, commoner('Bo'), commoner('Cy')];
const GOLD = { things: [{ item: 'gold-piece', quantity: 25 }] };
const FINISHED = { ...play(smallGame({ west: GOLD }, PARTY), take('gold-piece')), over: true };

async function showGame(game: Game, isAnnHome = true) {
  const browser = newBrowser();
  browser.localStorage['haversack-adventure'] = gameText(game);
  const tab = await browser.openTab();
  if (isAnnHome) tab.showCharacter(ANN);
  const shown = show(tab, <AdventurePage />);
  if (shown.dialog()) await shown.press('Play');
  return { ...shown, browser, game: () => useAdventure.of(tab.app).getState().game };
}

const goldOf = (tab: Tab) => census(tab.roster().find(({ id }) => id === 'Ann')!)['gold-piece'];

describe('the loot', () => {
  test('is kept once, even by a double click, and even after it is spent', async () => {
    const { tab, user, find, press } = await showGame(FINISHED);
    await user.dblClick(await find('button', 'Keep the loot'));
    expect(goldOf(tab)).toBe(25);
    act(() => void tab.dispatch({ type: 'discard', id: tab.character().carried.at(-1)!.id }));
    await press('Kept');
    expect(goldOf(tab)).toBeUndefined();
  });

  test('can be kept again after an Undo, whatever was spent meanwhile', async () => {
    const { tab, press, undo } = await showGame(FINISHED);
    await press('Keep the loot');
    await undo();
    expect(goldOf(tab)).toBeUndefined();
    act(() => void tab.dispatch({ type: 'payOut', coin: 'silver-piece', quantity: 5 }));
    await press('Keep the loot');
    expect(goldOf(tab)).toBe(25);
  });

  test('goes to a hero in the bin as they were last, not as they set out', async () => {
    const { tab, press } = await showGame(FINISHED);
    act(() => {
      tab.dispatch({ type: 'setClass', class: 'rogue' });
      tab.rename('Ann the Bold');
      moveToBin(tab.app, tab.character());
    });
    await press('Keep the hero and the loot');
    expect([tab.roster(), goldOf(tab)]).toMatchObject([[{ name: 'Ann the Bold', classes: [{ class: 'rogue' }] }], 25]);
  });

  test('brings a ready-made hero into the roster', async () => {
    const { tab, press } = await showGame(FINISHED, false);
    await press('Keep the hero and the loot');
    expect([tab.names(), goldOf(tab)]).toEqual([['Ann'], 25]);
  });

  test('is kept in every tab once it is kept in one', async () => {
    const { tab, browser, press } = await showGame(FINISHED);
    await act(async () => tab.saved());
    const other = show(await browser.openTab(), <AdventurePage />);
    await press('Keep the loot');
    expect(await other.find('button', 'Kept')).toHaveAttribute('aria-disabled', 'true');
  });

  test('that version 1 marked as kept stays so', () => {
    const hadAtHome = { [JSON.stringify(['gold-piece', [], '', ''])]: 0 };
    const game = { ...FINISHED, players: FINISHED.players.with(0, { ...FINISHED.players[0]!, hadAtHome }) };
    expect(hasKept(game, 0, commoner('Ann', { carried: [item('gold-piece', { quantity: 25 })] }))).toBe(true);
  });
});

test('"Play again" asks while loot is waiting, and not once it is kept', async () => {
  const { press, dialog, game } = await showGame(FINISHED);
  await press('Play again');
  expect(dialog()).toHaveTextContent('Loot is still waiting for Ann.');
  await press('Cancel');
  await press('Keep the loot');
  await press('Play again');
  expect(game()).toBeUndefined();
});

test('"Leave" asks first, and can be undone', async () => {
  const { browser, press, undo } = await showGame(smallGame({}, PARTY));
  const isSaved = () => 'haversack-adventure' in browser.localStorage;
  await press('Leave');
  expect(isSaved()).toBe(true);
  await press('Leave it');
  expect(isSaved()).toBe(false);
  await undo();
  expect(isSaved()).toBe(true);
});

test('Ctrl+Z takes back the game’s last step, and never a character’s', async () => {
  const { tab, user, press, game } = await showGame(smallGame({}, PARTY));
  await press('End turn');
  act(() => void tab.dispatch({ type: 'setClass', class: 'rogue' }));
  await user.keyboard('{Control>}zz{/Control}');
  expect([game()?.turn, tab.character().classes.length]).toEqual([0, 1]);
});

test('a step cannot be undone once another tab has played on', async () => {
  const { browser, press, undo, game, notice } = await showGame(smallGame({}, PARTY));
  await press('End turn');
  const other = show(await browser.openTab(), <AdventurePage />);
  if (other.dialog()) await other.press('Play');
  await other.press('End turn');
  await waitFor(() => expect(game()?.turn).toBe(2));
  await undo();
  expect([game()?.turn, notice()?.textContent]).toEqual([2, expect.stringContaining('gone on in another tab')]);
});

test('a double click ends one turn, and opens a door without walking through', async () => {
  const { user, find, game } = await showGame(smallGame({ west: things('rope') }, PARTY));
  await user.dblClick(await find('button', 'End turn'));
  expect(game()?.turn).toBe(1);
  await user.dblClick(await find('button', /^Open/));
  expect([game()?.doors['west/middle'], game()?.players[1]?.room]).toEqual(['open', 'west']);
});

describe('the clock', () => {
  const omens = [
    { round: 5, text: 'Now or never.' },
    { round: 6, text: 'Too late.' },
  ];
  const timed = {
    clock: { name: 'Dawn', icon: 'sun', rounds: 5, omens },
    endings: [
      { by: 5, title: 'Quick', text: 'Quick.' },
      { title: 'Slow', text: 'Slow.' },
    ],
  };
  test.each([
    [4, 5],
    [3, 6],
    [2, 7],
  ])('gives a party of %i until round %i, with its omens and its best ending', async (size, last) => {
    const party = [...PARTY, commoner('Di')].slice(0, size);
    const lastTurn = play(smallGame(timed, party), ...Array(size * last - 1).fill(END));
    const { container, press, game } = await showGame(lastTurn);
    const omen = () => game()!.journal.findLast(({ kind }) => kind === 'story')!.text;
    expect(container).toHaveTextContent(`Round ${last} Dawn after round ${last}`);
    expect([omen(), endingOf(game()!).title]).toEqual(['Now or never.', 'Quick']);
    await press(/^End turn/);
    expect(container).toHaveTextContent('Late, but not too late.');
    expect([omen(), endingOf(game()!).title]).toEqual(['Too late.', 'Slow']);
  });
});

test('the ending shows the loot before "Play again"', async () => {
  const { container } = await showGame(FINISHED);
  expect(container).toHaveTextContent(/Keep the loot.*Play again/);
});

test('the phone’s ticker forgets what was undone', async () => {
  const { press, undo, container } = await showGame(smallGame({}, PARTY));
  const ticker = () => container.querySelector('[data-testid=ticker]');
  await press(/^End turn/);
  expect(ticker()).toHaveTextContent('Bo');
  await undo();
  expect(ticker()).not.toHaveTextContent('Bo');
});
