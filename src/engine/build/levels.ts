import { sum } from '../collections';
import type { Rulebook } from '../rulebook/rulebook';
import type { Character, ClassLevels } from '../schema/character';
import type { CharacterClass } from '../schema/pack';

/** A character's level: the sum of their class levels. */
export const totalLevel = ({ classes }: Pick<Character, 'classes'>): number => sum(classes, (levels) => levels.level);

/** What the hit die gives at one level of a class. */
export interface HitDie {
  level: number;
  points: number;
  /** The first level of the first class always gives the most. */
  how: 'most' | 'fixed' | 'rolled';
}

/** What each level of one class gives. */
export function hitDiceOf(levels: ClassLevels, { hitDie }: CharacterClass, isFirst: boolean): HitDie[] {
  return Array.from({ length: levels.level }, (_, index): HitDie => {
    const [level, rolled] = [index + 1, levels.hitPointRolls?.[index]];
    if (isFirst && index === 0) return { level, points: hitDie, how: 'most' };
    return rolled
      ? { level, points: rolled, how: 'rolled' }
      : { level, points: Math.floor(hitDie / 2) + 1, how: 'fixed' };
  });
}

/** A character's levels in a class that the rulebook knows. */
export interface KnownLevels {
  levels: ClassLevels;
  entry: CharacterClass;
  isFirst: boolean;
}

/** A character's classes, less those that no pack defines. */
export const knownClasses = ({ classes }: Pick<Character, 'classes'>, rulebook: Rulebook): KnownLevels[] =>
  classes.flatMap((levels, index) => {
    const entry = rulebook.classes.get(levels.class);
    return entry ? { levels, entry, isFirst: index === 0 } : [];
  });
