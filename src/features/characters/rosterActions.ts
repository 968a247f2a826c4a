import { displayName, type Character } from '@/engine';
import { stamped, useOpenCharacter } from '@/store/character';
import { notify } from '@/store/notices';
import { forgetExports } from '@/store/reminder';
import { binCharacter, restoreCharacter, switchTo } from '@/store/roster';
import { shelve, unshelve } from '@/store/shelves';
import { copyOf } from './copyOf';
import { counted } from './words';

const done = (message: string, undo?: () => void): void =>
  notify({ tone: 'done', message, action: undo && { label: 'Undo', run: undo } });

/** Adds a copy of a character to the roster. */
export function duplicate(character: Character): void {
  const copy = stamped(copyOf(character));
  shelve('characters', copy);
  done(`Added ${copy.name}.`);
}

/** Moves a character to the bin. */
export function moveToBin(character: Character): void {
  const wasOpen = useOpenCharacter.getState().character.id === character.id;
  binCharacter(character);
  done(`${displayName(character)} is in the bin.`, () => {
    restoreCharacter(character.id);
    if (wasOpen) switchTo(character.id);
  });
}

/** Brings a character back from the bin. */
export function restore(character: Character): void {
  restoreCharacter(character.id);
  done(`Restored ${displayName(character)}.`);
}

/** Deletes characters of the bin from storage. The notice is the last way back, so it stays until it is dismissed. */
export function deleteForGood(characters: Character[]): void {
  for (const { id } of characters) {
    unshelve('characters', id);
    forgetExports(id);
  }
  const [only] = characters;
  const what = only && characters.length === 1 ? displayName(only) : counted(characters.length, 'character');
  const undo = (): void => {
    characters.forEach(binCharacter);
    done(`Put ${what} back in the bin.`);
  };
  notify({
    tone: 'info',
    message: `Deleted ${what} for good.`,
    action: { label: 'Undo', run: undo },
  });
}
