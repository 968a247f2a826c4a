import { render, screen, within } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import mira from '@/content/examples/mira.json';
import { Builder } from '@/features/builder/Builder';
import { useView } from '@/features/builder/view';
import { openCharacter } from '@/files';
import { showCharacter, useOpenCharacter } from '@/store/character';
import { dismissNotice } from '@/store/notices';
import { loadLibrary } from '@/store/rules';
import { NoticeBoard } from '@/ui/NoticeBoard';
import '@/features/builder/rest';

export const MIRA = mira;

let count = 0;

/** Shows the builder on a character, and gives the ways that a player would use it. */
export async function showBuilder(file: object = {}) {
  const library = await loadLibrary();
  showCharacter(
    openCharacter({ format: 'haversack-character', version: 1, ...file }, library, () => `hero-${count++}`),
  );
  useView.setState(useView.getInitialState());
  dismissNotice();
  render(
    <>
      <Builder />
      <NoticeBoard />
    </>,
  );
  const user = userEvent.setup({ pointerEventsCheck: 0 });
  // Skipping the check for hidden elements makes a query on this large a screen many times quicker.
  const inView = () => within(document.querySelector<HTMLElement>('dialog[open]') ?? document.body);
  const find = (role: string, name: string | RegExp) =>
    inView().findByRole(role, { name, hidden: true }, { timeout: 20_000 });
  return {
    user,
    find,
    character: () => useOpenCharacter.getState().character,
    press: async (name: string | RegExp, role = 'button') => user.click(await find(role, name)),
    type: async (label: string, text: string) => {
      const field = await inView().findByLabelText(label);
      await user.clear(field);
      if (text) await user.paste(text);
    },
    select: async (label: string, option: string) =>
      user.selectOptions(await inView().findByLabelText(label, { selector: 'select' }), option),
    dialog: () => screen.findByRole('dialog', { hidden: true }, { timeout: 20_000 }),
    notice: () => screen.getAllByLabelText('Notice')[0],
    sheet: () => screen.getByLabelText('Live sheet'),
  };
}
