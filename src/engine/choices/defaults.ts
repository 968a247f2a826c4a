import { shuffled, type Dice } from '../dice';
import type { Rulebook } from '../rulebook/rulebook';
import type { Character } from '../schema/character';
import type { Choice, Feature } from '../schema/feature';
import { derive, statOf, type Sheet } from '../sheet/derive';
import { lineage } from '../sources/source';
import { ABILITIES, type Ability } from '../vocabulary';
import { optionsOf, type Option } from './options';
import { withPicks } from './picks';
import type { ChoiceState } from './review';

/** The abilities in the order that a character's first class wants them. */
export function favoredAbilities({ classes }: Character, rulebook: Rulebook): Ability[] {
  const entry = rulebook.classes.get(classes[0]?.class ?? '');
  return [...new Set([...(entry?.quickBuild?.abilities ?? entry?.keyAbilities ?? []), ...ABILITIES])];
}

/** How far down a class's wishes an increase or a casting ability is. One at its cap comes last. */
function abilityRank({ effects, castingAbility, hidden }: Feature, sheet: Sheet): number | undefined {
  const [effect] = effects ?? [];
  const rank = favoredAbilities(sheet.character, sheet.rulebook).indexOf((castingAbility ?? effect?.stat) as Ability);
  if (!hidden || rank === -1) return undefined;
  return effect && statOf(sheet, effect.stat).value >= Number(effect.upTo ?? Infinity) ? rank + ABILITIES.length : rank;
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
  const suggested = dice ? [] : suggestions(state, sheet);
  const rank = ({ entry, picked }: Option): number => {
    const place = suggested.indexOf(entry.id);
    return abilityRank(entry, sheet) ?? picked * 2 * (suggested.length + 1) + (place === -1 ? suggested.length : place);
  };
  return (dice ? shuffled(free, dice) : free)
    .map((option) => ({ option, rank: rank(option) }))
    .sort((one, other) => one.rank - other.rank)
    .map(({ option }) => option);
}

/** What grants the most is chosen first, so that no pick is wasted on it. The rest go in the order they are asked. */
const TURNS: Record<Choice['from'], number> = {
  backgrounds: 0,
  species: 0,
  subclasses: 0,
  feats: 1,
  traits: 1,
  powers: 1,
};

const needsWork = ({ left, picks }: ChoiceState): boolean => left > 0 || picks.some((pick) => pick.flaw && !pick.fixed);

function nextOpen(sheet: Sheet, within: string | undefined, stuck: ReadonlySet<string>): ChoiceState | undefined {
  const isWithin = ({ key, by }: ChoiceState): boolean =>
    within === undefined || key === within || [...lineage(by)].some(({ pickedIn }) => pickedIn?.key === within);
  const turn = ({ choice }: ChoiceState): number => TURNS[choice.from];
  return sheet.choices
    .filter((state) => needsWork(state) && isWithin(state) && !stuck.has(state.key))
    .sort((one, other) => turn(one) - turn(other))[0];
}

/** The character with one more pick in a choice. An option whose own choice would have nothing to offer is passed over. */
function withNextPick(state: ChoiceState, sheet: Sheet, dice: Dice | undefined): Character | undefined {
  const { character, rulebook } = sheet;
  const sound = state.picks.flatMap(({ id, flaw }) => (flaw ? [] : id));
  if (sound.length < state.picks.length) return withPicks(character, state.key, sound);
  const tries = rankedOptions(state, sheet, dice);
  const leadsNowhere = (next: Character, { entry }: Option): boolean =>
    entry.choices !== undefined &&
    derive(next, rulebook).choices.some(
      ({ by, exhausted, picks }) => by?.entry === entry && exhausted && picks.length === 0,
    );
  const candidates = tries.map((option) => ({
    option,
    next: withPicks(character, state.key, [...sound, option.entry.id]),
  }));
  return (candidates.find(({ option, next }) => !leadsNowhere(next, option)) ?? candidates[0])?.next;
}

/** Homebrew can ask for picks without end, or for ones that spoil each other. */
const MOST_PICKS = 600;

/** Makes the default picks of every open choice, or of one and all that follows from it. A spoiled pick is replaced. */
export function withDefaults(start: Character, rulebook: Rulebook, within?: string, dice?: Dice): Character {
  const stuck = new Set<string>();
  let character = start;
  for (let picks = 0; picks < MOST_PICKS; picks++) {
    const sheet = derive(character, rulebook);
    const state = nextOpen(sheet, within, stuck);
    if (!state) break;
    const next = withNextPick(state, sheet, dice);
    if (next) character = next;
    else stuck.add(state.key);
  }
  return character;
}
