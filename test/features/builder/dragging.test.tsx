// @vitest-environment jsdom
import { fireEvent, screen, waitFor, within } from '@testing-library/react';
import { beforeEach, expect, test, vi } from 'vitest';
import { layout } from '../../support/engine';
import { MIRA, showBuilder } from './show';

// jsdom lays nothing out. A drag asks only whether a zone is shown.
beforeEach(() => {
  vi.spyOn(HTMLElement.prototype, 'offsetParent', 'get').mockReturnValue(document.body);
});

const ghost = () => screen.queryByTestId('ghost');
const socket = (name: string) => screen.getByLabelText(`${name} socket`);

async function holdOver(source: HTMLElement, target: HTMLElement) {
  fireEvent.mouseDown(source, { clientX: 0, clientY: 0 });
  fireEvent.mouseMove(source, { clientX: 20, clientY: 0 });
  await waitFor(() => expect(ghost()).toBeInTheDocument());
  fireEvent.mouseMove(target, { clientX: 200, clientY: 200 });
}

/** dnd-kit swallows clicks for 50 ms after a drop. */
const settled = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve, 80)));

async function drag(source: HTMLElement, target: HTMLElement) {
  await holdOver(source, target);
  fireEvent.mouseUp(target);
  await settled();
}

test('a drag lights its targets and previews the sheet, and Escape changes nothing', async () => {
  const { press, type, find, character, user } = await showBuilder(MIRA);
  const before = character();
  await press('Gear');
  await find('searchbox', 'Search gear');
  await type('Search gear', 'chainmail');
  await holdOver(await find('button', /^Chain Mail 55/), socket('Armor'));
  await waitFor(() => expect(screen.getByLabelText('Key numbers')).toHaveTextContent('13 → 16'));
  await waitFor(() => expect(screen.getByTestId('figure')).toHaveAttribute('data-drop', 'legal'));
  expect(socket('Cloak')).not.toHaveAttribute('data-drop');
  await user.keyboard('{Escape}');
  await settled();
  expect(screen.getByLabelText('Key numbers')).not.toHaveTextContent('→');
  expect(character()).toBe(before);
});

test('a refused drop says why, its remedy works, and undo takes that back', async () => {
  const { press, find, notice, character, undo } = await showBuilder({
    carried: [{ item: 'satchel' }, { item: 'box' }, { item: 'bread' }],
  });
  await drag(await find('button', /^Bread/), await find('button', /^Box/));
  expect(notice()).toHaveTextContent('The Box is too small for Bread.');
  await press('Put it in the Satchel');
  expect(layout(character().carried)).toBe('satchel(bread), box');
  await undo();
  expect(layout(character().carried)).toBe('satchel, box, bread');
});

test('the keyboard lifts, steps to a place that takes the thing, and drops', async () => {
  const { find, user, character } = await showBuilder({ carried: [{ item: 'leather-boots' }] });
  (await find('button', /^Leather Boots/)).focus();
  await user.keyboard(' ');
  await waitFor(() => expect(socket('Boots')).toHaveAttribute('data-drop', 'over'));
  await settled();
  await user.keyboard(' ');
  expect(layout(character().worn)).toBe('leather-boots');
});

test('a row of the table goes into the bag whose row it is dropped on', async () => {
  const { press, find, character } = await showBuilder({ carried: [{ item: 'bread' }, { item: 'satchel' }] });
  await press('Table');
  await drag(await find('button', /^Bread/), await find('button', /^Satchel/));
  expect(layout(character().carried)).toBe('satchel(bread)');
});

test.each([/^Infravision/, /^Satchel/, /^Book/])('%s, let go in place, is neither refused nor moved', async (name) => {
  const { find, character } = await showBuilder(MIRA);
  const [before, own] = [character(), await find('button', name)];
  await drag(own, own);
  expect(character()).toBe(before);
  expect(screen.queryByLabelText('Notice')).toBeNull();
});

test('the catalog is one stop with arrow keys, and hands the focus back to the socket that led there', async () => {
  const { press, find, user } = await showBuilder();
  await press('Boots');
  const first = await find('button', 'Add Leather Boots');
  const list = first.closest('ul');
  const stops = () =>
    within(list)
      .getAllByRole('button', { hidden: true })
      .filter(({ tabIndex }) => tabIndex === 0);
  expect(stops()).toHaveLength(1);
  stops()[0].focus();
  await user.keyboard('{ArrowDown}{ArrowRight}');
  const [stop] = stops();
  expect([stop.closest('li').ariaPosInSet, stop]).toEqual(['2', document.activeElement]);
  await user.keyboard('{Enter}');
  await waitFor(() => expect(within(socket('Boots')).getByRole('button', { hidden: true })).toHaveFocus());
  expect(socket('Boots')).toHaveTextContent(stop.ariaLabel.replace('Add ', ''));
  await press('Cloak');
  await user.keyboard('{Escape}');
  expect(await find('button', 'Cloak')).toHaveFocus();
});
