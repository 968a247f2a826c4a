import { displayName, knownClasses, type CharacterClass, type Sheet } from '@/engine';

/** Who flies the ship. */
export interface Pilot {
  name: string;
  /** Their first class, whose crest they fly under. */
  entry: CharacterClass | undefined;
}

/** A character as a pilot. */
export const pilotOf = ({ character, rulebook }: Sheet): Pilot => ({
  name: displayName(character),
  entry: knownClasses(character, rulebook)[0]?.entry,
});
