import { allOf, displayName, type Character } from '@/engine';
import { commit, showCharacter, undo, useOpenCharacter } from '@/store/character';
import { notify } from '@/store/notices';
import { changeCharacter, loadRoster, switchTo, useRoster } from '@/store/roster';
import { keepLoot, playerOf } from './rules';
import { useAdventure } from './store';

/** Gives a player's loot to their character, as one change. One who is not in the roster joins it first. */
export async function takeHome(seat: number): Promise<void> {
  await loadRoster();
  const { game: started } = useAdventure.getState();
  if (!started) return;
  const { original } = playerOf(started, seat);
  const message = `Kept the loot from ${started.world.plan.title}.`;
  const undoIt = (): void => {
    switchTo(original.id);
    if (useOpenCharacter.getState().past.at(-1)?.message === message) undo();
  };
  let tell = (): void => undefined;
  // It reads the game and the character as they are when it runs, so a second press finds the loot kept.
  const change = (home: Character): Character => {
    const kept = keepLoot(useAdventure.getState().game ?? started, seat, home);
    if (!kept.ok) {
      tell = () => notify({ tone: 'refused', message: kept.reason });
      return home;
    }
    useAdventure.setState({ game: kept.game });
    const detail =
      kept.stashed.length > 0 ? `Too heavy to carry, and so in the stash: ${allOf(kept.stashed)}.` : undefined;
    tell = () =>
      notify({
        tone: 'info',
        message: `${displayName(home)} kept the loot.`,
        detail,
        action: { label: 'Undo', run: undoIt },
      });
    return kept.character;
  };
  const isHome = [...useRoster.getState().characters, useOpenCharacter.getState().character].some(
    ({ id }) => id === original.id,
  );
  if (isHome) await changeCharacter(original.id, change, message);
  else {
    showCharacter(original);
    const next = change(original);
    if (next !== original) commit(next, message, { tell: 'voice' });
  }
  tell();
}
