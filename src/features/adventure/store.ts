import { create } from 'zustand';
import type { Character } from '@/engine';
import { newSeed } from '@/store/chance';
import { dismissNotice, notify, type Point } from '@/store/notices';
import { useRules } from '@/store/rules';
import { act, makeWorld, newGame, type Action, type Dungeon, type Game } from './rules';

interface Adventure {
  game?: Game;
  /** The id of the thing that is being looked at. */
  looking?: string;
}

/** The game in progress, if there is one. */
export const useAdventure = create<Adventure>(() => ({}));

/** Starts a game. */
export function begin(dungeon: Dungeon, party: Character[]): void {
  const [{ library }, seed] = [useRules.getState(), newSeed()];
  dismissNotice();
  useAdventure.setState({ game: newGame(makeWorld(dungeon, seed, library({})), party, seed, library) });
}

/** Puts the game away, with a way back. */
export function leave(): void {
  const { game } = useAdventure.getState();
  useAdventure.setState({ game: undefined, looking: undefined });
  notify({
    tone: 'info',
    message: `Left ${game?.world.plan.title}.`,
    action: { label: 'Undo', run: () => useAdventure.setState({ game }) },
  });
}

/** Opens a thing's dialog, or with no id closes it. */
export function lookAt(looking?: string): void {
  dismissNotice();
  useAdventure.setState({ looking });
}

/** Takes an action, or tells the player why not. Every drag, click and key ends here. */
export function perform(action: Action, at?: Point): boolean {
  const { game } = useAdventure.getState();
  if (!game) return false;
  const outcome = act(game, action);
  if (outcome.ok) {
    dismissNotice();
    useAdventure.setState({ game: outcome.game, looking: undefined });
    return true;
  }
  const { reason, remedy } = outcome;
  notify({
    tone: 'refused',
    message: reason,
    at,
    action: remedy && { label: remedy.label, run: () => perform(remedy.action) },
  });
  return false;
}
