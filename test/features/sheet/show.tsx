import { render, screen, within } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { vi } from 'vitest';
import type { Character } from '@/engine';
import SheetPage from '@/features/sheet/SheetPage';
import * as chance from '@/store/chance';
import { showCharacter, useOpenCharacter } from '@/store/character';
import { dismissNotice } from '@/store/notices';
import { loadLibrary } from '@/store/rules';
import { NoticeBoard } from '@/ui/NoticeBoard';

/** Makes the next dice fall on these faces, and any later ones on 1. */
export function loadDice(...faces: number[]) {
  vi.spyOn(chance, 'rollDie').mockImplementation(() => faces.shift() ?? 1);
}

/** Shows a character's sheet, and gives the ways that a player would use it. */
export async function showSheet(character: Character) {
  await loadLibrary();
  showCharacter(character);
  dismissNotice();
  render(
    <>
      <SheetPage />
      <NoticeBoard />
    </>,
  );
  const user = userEvent.setup({ pointerEventsCheck: 0 });
  const mat = () => document.querySelector<HTMLElement>('.sheet-mat')!;
  const dialog = () => document.querySelector<HTMLElement>('dialog[open]');
  const control = (name: string | RegExp, role = 'button', scope = dialog() ?? mat()) =>
    within(scope).getByRole(role, { name, hidden: true });
  const part = (title: string, scope = mat()) => within(scope).getByRole('region', { name: title, hidden: true });
  return {
    user,
    control,
    dialog,
    part,
    mat,
    paper: () => screen.getByTestId('paper'),
    tray: () => screen.getByLabelText('Dice'),
    total: () => screen.getByLabelText('Dice').querySelector('output')!.textContent,
    notice: () => screen.getAllByLabelText('Notice')[0],
    character: () => useOpenCharacter.getState().character,
    play: () => useOpenCharacter.getState().character.play ?? {},
    press: (name: string | RegExp, scope?: HTMLElement) => user.click(control(name, 'button', scope)),
    type: async (label: string, text: string) => {
      const field = within(dialog() ?? mat()).getByLabelText(label);
      await user.clear(field);
      await user.paste(text);
    },
  };
}
