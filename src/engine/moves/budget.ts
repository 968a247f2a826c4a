import { firstClass } from '../character/levels';
import { BOUGHT, hasBudget } from '../character/problems';
import { innateOf } from '../character/words';
import { favoredAbilities } from '../choices/ranking';
import { readStat } from '../rulebook/requiredStats';
import { statName, type Rulebook } from '../rulebook/rulebook';
import type { Character } from '../schema/character';
import { derive } from '../sheet/derive';
import { allOf } from '../text';
import { ABILITIES, type Ability } from '../vocabulary';
import { Refused, type Handler } from './move';
import { withScore } from './scores';

function excessOf(character: Character, rulebook: Rulebook): number {
  const { scope } = derive(character, rulebook);
  return hasBudget(character, rulebook) ? readStat(scope, 'pointsSpent') - readStat(scope, 'pointBudget') : 0;
}

/**
 * Lowers some abilities a point at a time until the budget holds, or none is left to lower. The step that saves most goes
 * first, and among equals that of the least favored ability. The class's key abilities go last.
 */
export function withinBudget(start: Character, abilities: readonly Ability[], rulebook: Rulebook): Character {
  const keys = firstClass(start, rulebook)?.keyAbilities ?? [];
  const order = favoredAbilities(start, rulebook).filter((ability) => abilities.includes(ability));
  const lowered = (character: Character): Character => {
    const excess = excessOf(character, rulebook);
    if (excess <= 0) return character;
    const steps = order.toReversed().flatMap((ability) => {
      const { score = BOUGHT.from } = innateOf(character, ability, rulebook);
      if (score <= BOUGHT.from) return [];
      const next = withScore(character, ability, score - 1, rulebook);
      return { next, isKey: Number(keys.includes(ability)), left: Math.max(0, excessOf(next, rulebook)) };
    });
    const [best] = steps.sort((one, other) => one.isKey - other.isKey || one.left - other.left);
    return best ? lowered(best.next) : character;
  };
  return lowered(start);
}

/** Brings the scores to the nearest set that the point budget allows. */
export const fitBudget: Handler<'fitBudget'> = (character, _, { rulebook }) => {
  if (excessOf(character, rulebook) <= 0) throw new Refused('nothing-to-do', 'These scores are within the budget.');
  const next = withinBudget(character, ABILITIES, rulebook);
  if (excessOf(next, rulebook) > 0)
    throw new Refused('over-budget', 'Even the lowest scores cost more than the budget.');
  const changes = ABILITIES.flatMap((ability) => {
    const [was, now] = [innateOf(character, ability, rulebook), innateOf(next, ability, rulebook)];
    return was.score === now.score ? [] : `${statName(ability, rulebook)} to ${now.score}`;
  });
  return { character: next, message: `Lowered ${allOf(changes)}.` };
};
