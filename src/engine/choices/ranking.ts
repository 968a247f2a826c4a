import { sum } from '../collections';
import { shuffled, type Dice } from '../dice';
import type { Rulebook } from '../rulebook/rulebook';
import type { Character } from '../schema/character';
import type { Effect, Feature } from '../schema/feature';
import { statOf, type Sheet } from '../sheet/derive';
import { ABILITIES, type Ability } from '../vocabulary';
import { optionsOf, type Option } from './options';
import type { ChoiceState } from './review';

/** How many of the favored abilities a class leans on: for its attacks, its hit points and its Armor Class. */
export const MAIN_ABILITIES = 3;

/** The abilities in the order that a character's first class wants them. */
export function favoredAbilities({ classes }: Character, rulebook: Rulebook): Ability[] {
  const entry = rulebook.classes.get(classes[0]?.class ?? '');
  return [...new Set([...(entry?.quickBuild?.abilities ?? entry?.keyAbilities ?? []), ...ABILITIES])];
}

/** The score that an increase would raise, or nothing at its cap. Magic, and what has a higher cap, come on top. */
function scoreBeneath({ stat, upTo = Infinity }: Effect, sheet: Sheet): number | undefined {
  const score = sum(statOf(sheet, stat).parts, ({ op, value, lost, upTo: cap = Infinity }) =>
    !lost && (op === 'base' || (op === 'add' && cap <= Number(upTo))) ? value : 0,
  );
  return score < Number(upTo) ? score : undefined;
}

/** How far down a class's wishes an increase or a casting ability is. A main one whose modifier can rise leads. */
function abilityRank({ entry, picked }: Option, { choice, left }: ChoiceState, sheet: Sheet): number | undefined {
  const [effect] = entry.effects ?? [];
  const ability = (entry.castingAbility ?? effect?.stat) as Ability;
  const rank = entry.hidden ? favoredAbilities(sheet.character, sheet.rulebook).indexOf(ability) : -1;
  if (rank === -1 || !effect) return rank === -1 ? undefined : rank;
  const score = scoreBeneath(effect, sheet);
  if (score === undefined) return rank + 2 * ABILITIES.length;
  const rises = score % 2 === 1 || Math.min(left, (choice.repeats ?? 1) - picked) >= 2;
  return rises && rank < MAIN_ABILITIES ? rank : rank + ABILITIES.length;
}

/** Whether a background or a feat lets the character raise their first ability. */
function raisesFavorite({ choices = [] }: Feature, sheet: Sheet): boolean {
  const [favorite] = favoredAbilities(sheet.character, sheet.rulebook);
  return choices
    .flatMap(({ options = [] }) => options.flatMap((id) => sheet.rulebook.traits.get(id)?.effects ?? []))
    .some((effect) => effect.stat === favorite && scoreBeneath(effect, sheet) !== undefined);
}

function suggestions({ choice }: ChoiceState, { character, rulebook }: Sheet): readonly string[] {
  const quick = rulebook.classes.get(character.classes[0]?.class ?? '')?.quickBuild;
  const favorite =
    choice.from === 'species' ? quick?.species : choice.from === 'backgrounds' ? quick?.background : undefined;
  return favorite === undefined ? (choice.suggested ?? []) : [favorite];
}

/** A choice's free options, the most sensible first. With dice they are in a random order, but for abilities. */
export function rankedOptions(state: ChoiceState, sheet: Sheet, dice?: Dice): Option[] {
  const free = [...optionsOf(state, sheet)].filter(({ blocked }) => !blocked);
  const suggested = suggestions(state, sheet);
  const wish = ({ entry, picked }: Option): number => {
    const place = dice ? Number(!raisesFavorite(entry, sheet)) : suggested.indexOf(entry.id);
    return picked * (suggested.length + 2) + (place === -1 ? suggested.length : place);
  };
  return (dice ? shuffled(free, dice) : free)
    .map((option) => ({ option, rank: abilityRank(option, state, sheet) ?? wish(option) }))
    .sort((one, other) => one.rank - other.rank)
    .map(({ option }) => option);
}
