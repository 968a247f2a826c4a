import { blankCharacter, derive, scoreGloss, signed, statOf, type Ability, type Rulebook } from '@/engine';

/** `average, +0`. The modifier is the rulebook's, since a table may have changed its formula. */
export function gloss(ability: Ability, score: number, rulebook: Rulebook): string {
  const sheet = derive({ ...blankCharacter(''), innate: { [ability]: { score } } }, rulebook);
  return `${scoreGloss(score)}, ${signed(statOf(sheet, `modifier.${ability}`).value)}`;
}
