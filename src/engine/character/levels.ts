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
  const dice: HitDie[] = [];
  for (let level = 1; level <= levels.level; level++) {
    const rolled = levels.hitPointRolls?.[level - 1];
    if (isFirst && level === 1) dice.push({ level, points: hitDie, how: 'most' });
    else if (rolled) dice.push({ level, points: rolled, how: 'rolled' });
    else dice.push({ level, points: Math.floor(hitDie / 2) + 1, how: 'fixed' });
  }
  return dice;
}

/** A character's levels in a class that the rulebook knows. */
export interface KnownLevels {
  levels: ClassLevels;
  entry: CharacterClass;
  isFirst: boolean;
}

/** A character's classes, less those that no pack defines. */
export const knownClasses = ({ classes }: Pick<Character, 'classes'>, rulebook: Rulebook): KnownLevels[] =>
  classes
    .map((levels, index) => ({ levels, entry: rulebook.classes.get(levels.class), isFirst: index === 0 }))
    .filter((one): one is KnownLevels => one.entry !== undefined);

/** The class that a character began with. */
export const firstClass = ({ classes }: Pick<Character, 'classes'>, rulebook: Rulebook): CharacterClass | undefined =>
  rulebook.classes.get(classes[0]?.class ?? '');
