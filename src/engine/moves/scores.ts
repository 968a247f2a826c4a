import { innateOf, wordAt } from '../character/words';
import { statName, type Rulebook } from '../rulebook/rulebook';
import type { Character } from '../schema/character';
import { ABILITIES, LIMITS, type Ability } from '../vocabulary';
import { numberFrom } from './checks';
import { Refused, type Handler, type Typed } from './move';

/** The character with one score set. The word follows its band. */
export function withScore(character: Character, ability: Ability, typed: Typed, rulebook: Rulebook): Character {
  const score = numberFrom(typed, { name: statName(ability, rulebook), min: 1, max: LIMITS.score });
  const word = wordAt(ability, score, innateOf(character, ability, rulebook).word, rulebook);
  const innate = { ...character.innate[ability], word: word?.id, score: score === word?.score ? undefined : score };
  return { ...character, innate: { ...character.innate, [ability]: innate } };
}

const withScores = (character: Character, scores: Partial<Record<Ability, Typed>>, rulebook: Rulebook): Character =>
  ABILITIES.reduce(
    (so, ability) => (scores[ability] === undefined ? so : withScore(so, ability, scores[ability], rulebook)),
    character,
  );

/** Tunes a score. */
export const setScore: Handler<'setScore'> = (character, { ability, score }, { rulebook }) => {
  const next = withScore(character, ability, score, rulebook);
  const now = innateOf(next, ability, rulebook);
  return {
    character: next,
    message: `${statName(ability, rulebook)}: ${[now.word?.name, now.score].filter(Boolean).join(', ')}.`,
  };
};

/**
 * Changes how scores are arrived at, and sets those given. They are then scores before any increase, unless they are
 * typed over a copy from paper, which they correct.
 */
export const setScores: Handler<'setScores'> = (character, { method, scores = {} }, { rulebook }) => {
  const paper = method === 'typed' ? character.paper : undefined;
  return {
    character: {
      ...withScores(character, scores, rulebook),
      scoreMethod: method === 'words' ? undefined : method,
      paper,
    },
    message: `Set the ability scores.${paper === character.paper ? '' : ' Your paper sheet no longer counts.'}`,
  };
};

/** Takes final scores and a hit point total as they stand on a paper sheet. */
export const copyFromPaper: Handler<'copyFromPaper'> = (character, { scores, maxHp }, { rulebook }) => {
  if (character.classes.length === 0)
    throw new Refused('needs-class', 'Choose the class and level on your paper sheet first.');
  const paper = {
    levels: character.classes.map((levels) => ({ class: levels.class, level: levels.level })),
    maxHp: maxHp === undefined ? undefined : numberFrom(maxHp, { name: 'The hit point maximum', min: 1, max: 10_000 }),
  };
  return {
    character: { ...withScores(character, scores, rulebook), scoreMethod: 'typed', paper },
    message: 'Copied the numbers from your paper sheet.',
  };
};
