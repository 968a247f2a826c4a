import { standardArray, WORDS_CHOICE } from '../character/problems';
import { innateOf, PLAIN_SCORE } from '../character/words';
import { withDefaults, type Steering } from '../choices/defaults';
import { planOf } from '../choices/preferences';
import { favoredAbilities, MAIN_ABILITIES } from '../choices/ranking';
import { drawOne, shuffled, type Dice } from '../dice';
import { inventoryOf } from '../gear/inventory';
import { rollLook } from '../looks/rolling';
import { seededDice } from '../seededDice';
import { readStat } from '../rulebook/requiredStats';
import type { Rulebook } from '../rulebook/rulebook';
import type { Character, Owned } from '../schema/character';
import { weaponsOf } from '../sheet/attacks';
import { derive } from '../sheet/derive';
import { classesText } from '../sheet/summary';
import { firstClass, totalLevel } from '../character/levels';
import type { Ability } from '../vocabulary';
import { withinBudget } from './budget';
import { kitsDue, starterItems } from './kits';
import { Refused, type Context, type Handler } from './move';
import { conceptFrom } from './outfits';
import { withScore } from './scores';

/** Gives each ability that has no word the best score that is left, in the order its class wants. */
function withDefaultScores(
  character: Character,
  rulebook: Rulebook,
  dice?: Dice,
  first: readonly Ability[] = [],
): Character {
  const favored = [...new Set([...first, ...favoredAbilities(character, rulebook)])];
  const order: Ability[] = dice
    ? [...favored.slice(0, MAIN_ABILITIES), ...shuffled(favored.slice(MAIN_ABILITIES), dice)]
    : favored;
  const chosen = order.map((ability) => innateOf(character, ability, rulebook).score);
  const dealt = (scores: readonly number[]): Character => {
    const left = [...scores];
    for (const score of chosen) {
      const gaps = left.map((other) => Math.abs(other - (score ?? 0)));
      if (score !== undefined) left.splice(gaps.indexOf(Math.min(...gaps)), 1);
    }
    return order.reduce(
      (so, ability, index) =>
        chosen[index] === undefined ? withScore(so, ability, left.shift() ?? PLAIN_SCORE, rulebook) : so,
      character,
    );
  };
  const standard = dealt(standardArray(derive(character, rulebook).scope, rulebook));
  const { scores } = planOf(character, rulebook);
  const open = order.filter((_, index) => chosen[index] === undefined);
  if (chosen.some(Boolean)) return withinBudget(standard, open, rulebook);
  if (!scores || character.scoreMethod === 'array') return standard;
  // A class's own spread was bought at the usual prices, and yields to a table that has changed them or the array.
  const own = dealt(scores);
  const cost = (one: Character): number => readStat(derive(one, rulebook).scope, 'pointsSpent');
  return cost(own) === cost(standard) ? own : standard;
}

/** Makes default picks that suit the gear to come: the kits that are due, or else what the character has. */
function withPicksToSuit(
  start: Character,
  { rulebook, run }: Context,
  steering: Steering,
  takesKits: boolean,
): Character {
  // The background brings a kit of its own.
  const character = steering.within ? start : withDefaults(start, rulebook, { ...steering, within: 'background' });
  const outfit =
    takesKits && kitsDue(character, rulebook).length > 0
      ? derive(run(character, { type: 'takeKits' }).character, rulebook)
      : undefined;
  return withDefaults(character, rulebook, { ...steering, outfit });
}

/** Makes the default picks of one choice, or of all of them and the missing scores. */
export const fill: Handler<'fill'> = (character, { choice }, context) => {
  const { rulebook } = context;
  const scored = choice === undefined || choice === WORDS_CHOICE ? withDefaultScores(character, rulebook) : character;
  const isUnarmed = weaponsOf(derive(character, rulebook)).every(
    ({ item }) => rulebook.items.get(item)?.weapon?.natural,
  );
  const next = withPicksToSuit(scored, context, { within: choice }, isUnarmed);
  if (next === character) throw new Refused('nothing-to-do', 'There is nothing left to choose.');
  return { character: next, message: 'Made the suggested picks.' };
};

/** The same id always gives the same seed, so that a build with no seed of its own can be repeated. */
const seedOf = (id: string): number => Array.from(id).reduce((seed, one) => (seed * 31 + one.charCodeAt(0)) | 0, 0);

/** The character with a look at random. Clothes that are new since `before` take the color of their class. */
function withRolledLook(character: Character, before: Character, { rulebook }: Context, dice: Dice): Character {
  const color = firstClass(character, rulebook)?.color;
  const clothes = starterItems(rulebook).find(({ tags }) => tags?.includes('cloth'))?.clothingType;
  const isNewClothes = ({ id, item }: Owned): boolean =>
    rulebook.items.get(item)?.clothingType === clothes && !inventoryOf(before).has(id);
  return {
    ...character,
    appearance: rollLook(derive(character, rulebook), dice),
    worn: character.worn.map((owned) => (isNewClothes(owned) ? { ...owned, dye: color } : owned)),
  };
}

/** Completes a character: class, level, scores, every choice, the starting kit and a look. It hands out no gifts. */
export const quickBuild: Handler<'quickBuild'> = (character, move, context) => {
  const { rulebook, run } = context;
  const dice = move.seed === undefined ? undefined : seededDice(move.seed);
  const id = move.class ?? character.classes[0]?.class ?? (dice && drawOne([...rulebook.classes.keys()], dice));
  if (id === undefined) throw new Refused('needs-class', 'Choose a class to build.');
  let next = character.classes.some((levels) => levels.class === id)
    ? character
    : run(character, { type: 'setClass', class: id }).character;
  if (move.level !== undefined) next = run(next, { type: 'setLevel', class: id, level: move.level }).character;
  const concept = move.concept === undefined ? undefined : conceptFrom(next, move.concept, rulebook);
  for (const [choice, entries] of [
    ['species', rulebook.species],
    ['background', rulebook.backgrounds],
  ] as const) {
    const option = concept?.[choice];
    if (option && entries.has(option) && !dice && next[choice] === undefined)
      next = run(next, { type: 'pick', choice, option }).character;
  }
  next = withPicksToSuit(withDefaultScores(next, rulebook, dice, concept?.abilities), context, { dice }, true);
  if (kitsDue(next, rulebook).length > 0) next = run(next, { type: 'takeKits' }).character;
  if (!next.appearance) next = withRolledLook(next, character, context, dice ?? seededDice(seedOf(next.id)));
  if (concept) next = run(next, { type: 'wearOutfit', concept: concept.id }).character;
  return {
    character: next,
    message: `Built a level ${totalLevel(next)} ${classesText(next, rulebook)}, ready to play.`,
  };
};
