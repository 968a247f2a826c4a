import { create } from 'zustand';
import { totalLevel, type Character } from '@/engine';
import { useOpenCharacter } from './character';
import { readNote, writeNote } from './notes';

/** A character's level when they were last in a file, and how many changes they have had since. */
interface SinceExport {
  level: number;
  changes: number;
}

const MANY_CHANGES = 50;

const noteOf = (id: string): string => `exported:${id}`;

const sinceExport = ({ id }: Character): SinceExport => ({
  level: 0,
  changes: 0,
  ...(readNote(noteOf(id)) as Partial<SinceExport> | undefined),
});

function reasonFor(character: Character): string | undefined {
  const { level, changes } = sinceExport(character);
  if (level > 0 && totalLevel(character) > level) return 'has gained a level';
  return changes >= MANY_CHANGES ? 'has changed a lot' : undefined;
}

/** Why the open character is due to be exported, if they are. It reads after their name. */
export const useReminder = create<{ reason?: string }>((set) => {
  useOpenCharacter.subscribe(({ character, past }, before) => {
    if (character.id === before.character.id && past !== before.past) {
      const { level, changes } = sinceExport(character);
      // Taking a first class is no level gained.
      writeNote(noteOf(character.id), { level: level || totalLevel(before.character), changes: changes + 1 });
    }
    set({ reason: reasonFor(character) });
  });
  return { reason: reasonFor(useOpenCharacter.getState().character) };
});

/** Starts the count again, for characters who are in a file as they stand, or whose reminder was put off. */
export function markExported(characters: Character[]): void {
  for (const character of characters) writeNote(noteOf(character.id), { level: totalLevel(character), changes: 0 });
  useReminder.setState({ reason: reasonFor(useOpenCharacter.getState().character) });
}

/** Drops the count of a character who is gone. */
export const forgetExports = (id: string): void => void writeNote(noteOf(id), undefined);
