import { create } from 'zustand';
import { FileError } from '@/files';
import { useRules } from '@/store/rules';
import { gameText, openGame } from './rules';
import { useAdventure } from './store';

const KEY = 'haversack-adventure';

/** Why the game is not being saved. An unreadable save keeps its place, and its `text`, until the player gives it up. */
export type Trouble = { kind: 'refused' } | { kind: 'unreadable'; reason: string; text: string };

/** What stands in the way of saving, if anything does. */
export const useSaving = create<{ trouble?: Trouble }>(() => ({}));

let isReading = false;

function read(): void {
  let text: string | null = null;
  isReading = true;
  try {
    text = localStorage.getItem(KEY);
    const game = text === null ? undefined : openGame(text, useRules.getState().library);
    useAdventure.setState({ game, looking: undefined });
    useSaving.setState({ trouble: undefined });
  } catch (error) {
    const reason = error instanceof FileError ? error.message : 'It is damaged.';
    useSaving.setState({ trouble: text === null ? { kind: 'refused' } : { kind: 'unreadable', reason, text } });
  } finally {
    isReading = false;
  }
}

/** Stores the present game in place of whatever was there. */
export function save(): void {
  const { game } = useAdventure.getState();
  try {
    if (game) localStorage.setItem(KEY, gameText(game));
    else localStorage.removeItem(KEY);
    useSaving.setState({ trouble: undefined });
  } catch {
    useSaving.setState({ trouble: { kind: 'refused' } });
  }
}

let isStarted = false;

/** Opens the saved game, and from then on saves each change and follows other tabs. */
export function startSaving(): void {
  if (isStarted) return;
  isStarted = true;
  read();
  useAdventure.subscribe(({ game }, before) => {
    if (game !== before.game && !isReading && useSaving.getState().trouble?.kind !== 'unreadable') save();
  });
  addEventListener('storage', ({ key }) => key === KEY && read());
}
