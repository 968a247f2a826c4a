import { firstClass } from '../character/levels';
import { groupBy, sum } from '../collections';
import { shuffled, type Dice } from '../dice';
import { holds } from '../formula/compile';
import { about } from '../formula/scope';
import { describeItem } from '../gear/describeItem';
import { subjectOf } from '../gear/labels';
import { memo } from '../memo';
import { isBorrowed, type Rulebook } from '../rulebook/rulebook';
import type { Character, Owned } from '../schema/character';
import type { Effect, Feature } from '../schema/feature';
import type { Power } from '../schema/pack';
import { weaponsOf } from '../sheet/attacks';
import { derive, statOf, type Sheet } from '../sheet/derive';
import { ABILITIES, type Ability } from '../vocabulary';
import { holdersOf, isClassList, isOtherCaster, optionsOf, type Option } from './options';
import { planOf, preferencesOf } from './preferences';
import type { ChoiceState } from './review';

/** How many of the favored abilities a class leans on: for its attacks, its hit points and its Armor Class. */
export const MAIN_ABILITIES = 3;

const favoredOn = memo((sheet: Sheet): Ability[] => {
  const entry = firstClass(sheet.character, sheet.rulebook);
  const preferred = preferencesOf(sheet).flatMap(({ abilities = [] }) => abilities);
  return [...new Set([...preferred, ...(entry?.quickBuild?.abilities ?? entry?.keyAbilities ?? []), ...ABILITIES])];
});

/** The abilities in the order that a character's first class wants them. */
export const favoredAbilities = (character: Character, rulebook: Rulebook): Ability[] => [
  ...favoredOn(derive(character, rulebook)),
];

/** The score that an increase would raise, or nothing at its cap. Magic, and what has a higher cap, come on top. */
function scoreBeneath({ stat, upTo = Infinity }: Effect, sheet: Sheet): number | undefined {
  const score = sum(statOf(sheet, stat).parts, ({ op, value, lost, upTo: cap = Infinity }) =>
    !lost && (op === 'base' || (op === 'add' && cap <= Number(upTo))) ? value : 0,
  );
  return score < Number(upTo) ? score : undefined;
}

/** How far down a class's wishes an increase or a casting ability is. One that lifts a modifier leads. */
function abilityRank({ entry, picked }: Option, { choice, left }: ChoiceState, sheet: Sheet): number | undefined {
  const [effect] = entry.effects ?? [];
  const favored = favoredOn(sheet);
  const rank = entry.hidden ? favored.indexOf((entry.castingAbility ?? effect?.stat) as Ability) : -1;
  if (rank === -1 || !effect) return rank === -1 ? undefined : rank;
  const score = scoreBeneath(effect, sheet);
  if (score === undefined) return rank + 3 * ABILITIES.length;
  const rises = score % 2 === 1 || Math.min(left, (choice.repeats ?? 1) - picked) >= 2;
  if (rank >= MAIN_ABILITIES) return rank + (rises ? 1 : 2) * ABILITIES.length;
  // Two odd main scores are evened by one later increase, which is worth more than a lesser modifier now.
  const pairs = favored.slice(0, MAIN_ABILITIES).some((stat) => (scoreBeneath({ ...effect, stat }, sheet) ?? 0) % 2);
  return rank + (rises ? 0 : pairs ? 1 : 2) * ABILITIES.length;
}

/** Whether a background or a feat lets the character raise their first ability. */
function raisesFavorite({ choices = [] }: Feature, sheet: Sheet): boolean {
  const [favorite] = favoredOn(sheet);
  return choices
    .flatMap(({ options = [] }) => options.flatMap((id) => sheet.rulebook.traits.get(id)?.effects ?? []))
    .some((effect) => effect.stat === favorite && scoreBeneath(effect, sheet) !== undefined);
}

/** For an option that only serves some weapons: 0 if one is in hand, 1 if one is carried, and otherwise 2. */
function weaponRank({ effects = [], grants, choices }: Feature, outfit: Sheet): number {
  const { character, rulebook, scope } = outfit;
  const isForSome = (effect: Effect): boolean =>
    effect.if !== undefined && rulebook.stats.get(effect.stat.toLowerCase())?.per === 'weapon';
  if (grants || choices || effects.length === 0 || !effects.every(isForSome)) return 0;
  const serves = (owned: Owned): boolean => {
    const { definition, labels } = describeItem(owned, rulebook);
    return effects.some((effect) => holds(effect.if, about(subjectOf(definition, 'item', labels), scope)));
  };
  const served = weaponsOf(outfit).filter(serves);
  return served.length === 0 ? 2 : Number(!served.some((owned) => character.held.includes(owned)));
}

function suggestions({ choice, by, count }: ChoiceState, sheet: Sheet, dice?: Dice): readonly string[] {
  const { species, background } = planOf(sheet.character, sheet.rulebook);
  const favorite = choice.from === 'species' ? species : choice.from === 'backgrounds' ? background : undefined;
  const suggested = favorite === undefined ? (choice.suggested ?? []) : [favorite];
  // An origin that suggests no more than it takes, such as one lineage, only names a default for a matter of taste.
  return dice && !by?.from && suggested.length <= count ? [] : suggested;
}

/** What the class prefers, with this gear. In a class's own choices that only reorders what they suggest. */
function preferredIn({ choice: { from, suggested }, by }: ChoiceState, sheet: Sheet, outfit: Sheet): string[] {
  if (from !== 'traits' && from !== 'feats' && from !== 'powers') return [];
  const { worn, held } = outfit.scope.facts;
  const scope = { ...sheet.scope, facts: { ...sheet.scope.facts, worn, held } };
  return preferencesOf({ ...sheet, scope }, by?.from?.class)
    .flatMap((one) => one[from] ?? [])
    .filter((id) => !by?.from || !suggested || suggested.includes(id));
}

const spellLevel = (entry: Feature | undefined): number | undefined => (entry as Power | undefined)?.spell?.level;

/** A suggestion can overtake fewer than this many of its like in a random build. */
const LUCK = 6;

/** Lets those of one group trade places by luck. Each place keeps its group, so a list keeps its spread of levels. */
function varied(ranked: Option[], groupOf: (option: Option) => unknown, dice: Dice): Option[] {
  const next = [...ranked];
  for (const group of groupBy(ranked, groupOf).values()) {
    const drawn = group.map((option, place) => ({ option, place: place + dice(LUCK), was: ranked.indexOf(option) }));
    const places = drawn.map(({ was }) => was);
    drawn.sort((one, other) => one.place - other.place).forEach(({ option }, at) => (next[places[at] ?? 0] = option));
  }
  return next;
}

/** A list of spells that has none of the highest level on offer takes one first. */
function withBestSlotFirst(ranked: Option[], { choice, picks }: ChoiceState): Option[] {
  if (!isClassList(choice) && choice.role !== 'book') return ranked;
  const highest = ranked.reduce((most, { entry }) => Math.max(most, spellLevel(entry) ?? 0), 0);
  const first = ranked.find(({ entry }) => spellLevel(entry) === highest);
  if (!first || picks.some(({ source }) => (spellLevel(source?.entry) ?? 0) >= highest)) return ranked;
  return [first, ...ranked.filter((option) => option !== first)];
}

/** A choice's free options, the most sensible first for the gear of `outfit`. Dice vary them within reason. */
export function rankedOptions(state: ChoiceState, sheet: Sheet, dice?: Dice, outfit = sheet): Option[] {
  const free = [...optionsOf(state, sheet)].filter(
    ({ blocked, entry }) => !blocked && !isBorrowed(entry, sheet.rulebook),
  );
  const [preferred, suggested] = [preferredIn(state, sheet, outfit), suggestions(state, sheet, dice)];
  const wishes = [...preferred, ...suggested];
  const options = dice ? shuffled(free, dice) : free;
  const byLevel = groupBy(options, ({ entry }) => spellLevel(entry));
  // A second class may take the same spell, but that adds little.
  const isRepeat = ({ entry }: Option): boolean => holdersOf(entry, sheet).some((one) => isOtherCaster(one, state));
  const ranksOf = (option: Option): number[] => {
    const { entry, picked } = option;
    const place = wishes.indexOf(entry.id);
    // Spells that nothing suggests take turns by level, the highest first.
    const turn = byLevel.get(spellLevel(entry))?.indexOf(option) ?? 0;
    const rest = [wishes.length, Number(!!dice && !raisesFavorite(entry, sheet)), turn, -(spellLevel(entry) ?? 0)];
    const needs = [Number(isRepeat(option)), abilityRank(option, state, sheet) ?? 0, picked, weaponRank(entry, outfit)];
    return [...needs, ...(place < 0 ? rest : [place])];
  };
  const ranked = options
    .map((option) => ({ option, ranks: ranksOf(option) }))
    .sort((one, other) => one.ranks.reduce((so, rank, at) => so || rank - (other.ranks[at] ?? 0), 0))
    .map(({ option }) => option);
  const groupOf = (option: Option): unknown => {
    const { entry, picked } = option;
    const level = spellLevel(entry);
    const staple = level !== undefined && suggested.find((id) => spellLevel(sheet.rulebook.powers.get(id)) === level);
    const stays = picked || entry.id === staple || preferred.includes(entry.id) || !suggested.includes(entry.id);
    return stays || isRepeat(option)
      ? option
      : `${level} ${abilityRank(option, state, sheet)} ${weaponRank(entry, outfit)}`;
  };
  return withBestSlotFirst(dice ? varied(ranked, groupOf, dice) : ranked, state);
}
