import { groupBy } from '../collections';
import { memo } from '../memo';
import type { Rulebook } from '../rulebook/rulebook';
import type { Character } from '../schema/character';
import type { Word } from '../schema/pack';
import type { Ability } from '../vocabulary';

const wordsByAbility = memo((rulebook: Rulebook) => groupBy(rulebook.words.values(), (word) => word.ability));

/** The words for one ability. */
export const wordsFor = (ability: Ability, rulebook: Rulebook): readonly Word[] =>
  wordsByAbility(rulebook).get(ability) ?? [];

const covers = ({ band }: Word, score: number): boolean => band !== undefined && band.from <= score && score <= band.to;

/** The word for a score: the given one while its band covers it. A word with no band borrows that of its own score. */
export function wordAt(ability: Ability, score: number, given: Word | undefined, rulebook: Rulebook): Word | undefined {
  const banded = (value: number): Word | undefined => wordsFor(ability, rulebook).find((word) => covers(word, value));
  if (!given) return banded(score);
  const stands = given.score === score || (given.band ? covers(given, score) : banded(given.score) === banded(score));
  return stands ? given : (banded(score) ?? given);
}

/** One innate ability as it counts. Both fields are missing until something is chosen. */
export interface InnateAbility {
  word?: Word;
  score?: number;
}

/** A character's word and score for one ability. A stated score wins over the word's own. */
export function innateOf(character: Character, ability: Ability, rulebook: Rulebook): InnateAbility {
  const stated = character.innate[ability];
  const word = wordsFor(ability, rulebook).find(({ id }) => id === stated?.word);
  const score = stated?.score ?? word?.score;
  return score === undefined ? {} : { score, word: wordAt(ability, score, word, rulebook) };
}

/** The score of an ability that has no word. */
export const PLAIN_SCORE = 10;

/** How good a score is, in a word. */
export function scoreGloss(score: number): string {
  if (score >= 18) return 'mighty';
  if (score >= 14) return 'excellent';
  if (score >= 12) return 'good';
  return score >= 10 ? 'average' : 'poor';
}
