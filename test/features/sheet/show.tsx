import { fireEvent, screen, within } from '@testing-library/react';
import type { Character } from '@/engine';
import SheetPage from '@/features/sheet/SheetPage';
import { show } from '../../support/show';
import { tabOn, type Tab } from '../../support/tabs';

/** Shows a character's sheet, and gives the ways that a player would use it. */
export const showSheet = async (character: Character) => showSheetIn(await tabOn(character));

/** The same, in a tab that is already open. */
export function showSheetIn(given: Tab) {
  const { tab, user, undo, unmount } = show(given, <SheetPage />);
  const mat = () => document.querySelector<HTMLElement>('.sheet-mat')!;
  const dialog = () => document.querySelector<HTMLElement>('dialog[open]');
  const control = (name: string | RegExp, role = 'button', scope = dialog() ?? mat()) =>
    within(scope).getByRole(role, { name, hidden: true });
  const part = (title: string, scope = mat()) => within(scope).getByRole('region', { name: title, hidden: true });
  return {
    tab,
    user,
    undo,
    unmount,
    loadDice: tab.loadDice,
    control,
    dialog,
    part,
    mat,
    /** What the browser's own print command would print. */
    paper: () => {
      fireEvent(window, new Event('beforeprint'));
      return screen.getByTestId('paper');
    },
    tray: () => screen.getByLabelText('Tray'),
    /** The total of one roll in the tray: `hit`, `damage`, `figure` or the only `roll`. */
    total: (roll = 'roll') => screen.getByTestId(`total-${roll}`).textContent,
    /** The names of the rows in one group of the actions. */
    rows: (title: string) => [...part(title).querySelectorAll('[aria-expanded] b')].map((one) => one.textContent),
    pick: async (name: string | RegExp) =>
      user.click(await screen.findByRole('menuitem', { name }, { timeout: 20_000 })),
    /** Waits for a dialog that is fetched on first use. */
    opened: (name: string | RegExp) => screen.findByRole('dialog', { name }, { timeout: 20_000 }),
    notice: () => screen.getAllByLabelText('Notice')[0],
    character: () => tab.character(),
    play: () => tab.character().play ?? {},
    press: (name: string | RegExp, scope?: HTMLElement) => user.click(control(name, 'button', scope)),
    type: async (label: string, text: string) => {
      const field = within(dialog() ?? mat()).getByLabelText(label);
      await user.clear(field);
      await user.paste(text);
    },
  };
}
