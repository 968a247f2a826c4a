import { statName, wordKey } from '../rulebook/rulebook';
import { entryFrom } from './checks';
import type { Handler } from './move';

/** Gives an ability a word, and with it that word's own score; or clears it. */
export const setWord: Handler<'setWord'> = (character, { ability, word: id }, { rulebook }) => {
  const word = id === null ? undefined : entryFrom(rulebook.words, wordKey(ability, id), 'word');
  const innate = {
    ...character.innate,
    [ability]: word && { ...character.innate[ability], word: word.id, score: undefined },
  };
  return {
    character: { ...character, innate },
    message: `${statName(ability, rulebook)}: ${word ? `${word.name}, ${word.score}` : 'no word'}.`,
  };
};
