import { cleanup, render, screen } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { Router } from 'wouter';
import { memoryLocation } from 'wouter/memory-location';
import type { Character, PackFile } from '@/engine';
import HomebrewPage from '@/features/homebrew/HomebrewPage';
import { showCharacter, useOpenCharacter } from '@/store/character';
import { usePacks } from '@/store/packs';
import { loadLibrary } from '@/store/rules';
import { loadStorage } from '@/store/storage';

/** Shows one of the workshop's screens, with this character open and these packs in the library. */
export async function showWorkshop(address: string, character: Character, packs: PackFile[]) {
  cleanup();
  await Promise.all([loadLibrary(), loadStorage()]);
  showCharacter(character);
  usePacks.setState({ packs, loaded: true });
  render(
    <Router hook={memoryLocation({ path: `/homebrew${address}` }).hook}>
      <HomebrewPage />
    </Router>,
  );
  const user = userEvent.setup({ pointerEventsCheck: 0 });
  return {
    user,
    open: () => useOpenCharacter.getState().character,
    press: (name: string | RegExp, role = 'button') => user.click(screen.getByRole(role, { name, hidden: true })),
  };
}
