import { derive, memo, statOf, totalLevel, withoutGear, type Sheet } from '@/engine';

/** The experience that the present level took: what the level below asks for, so that a table's own scale holds. */
export const thresholdOf = memo(({ character, rulebook }: Sheet): number => {
  const last = character.classes.at(-1);
  if (!last || totalLevel(character) === 1) return 0;
  const classes = character.classes.with(-1, { ...last, level: last.level - 1 }).filter(({ level }) => level > 0);
  return statOf(derive({ ...withoutGear(character), classes }, rulebook), 'nextLevelXp').value;
});

/** A character's experience points, which are never fewer than their level took. */
export const experienceOf = (sheet: Sheet): number =>
  Math.max(thresholdOf(sheet), sheet.character.play?.experience ?? 0);
