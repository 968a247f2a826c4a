import { isIncrease, isOnPaper } from '../character/paper';
import { countOf } from '../formula/compile';
import { unknownEntry, type Problem } from '../problem';
import { LIST_NOUNS, type Rulebook } from '../rulebook/rulebook';
import type { Character } from '../schema/character';
import type { Choice, Feature } from '../schema/feature';
import type { Asked, Picked } from '../sources/source';
import { withArticle } from '../text';
import { fromWhere, hasFreeOption, offeredIn, rivalOf, unmetNeed, type OptionContext } from './options';

/** A pick, with what is wrong with it, if anything. */
export interface ReviewedPick extends Picked {
  flaw?: Problem;
}

/** A choice, and how far the player has got with it. */
export interface ChoiceState extends Asked {
  picks: ReviewedPick[];
  /** How many picks it takes. */
  count: number;
  /** How many are still to be made. None are when no option is left. */
  left: number;
  /** Whether it takes more picks than there are options for. */
  exhausted: boolean;
}

/** `Ranger skills`. */
export const pluralOf = ({ name, plural }: Choice): string => plural ?? `${name}s`;

/** `3 Ranger skills`, or `a species`. */
export const countedName = (choice: Choice, count: number): string =>
  count === 1 ? withArticle(choice.name) : `${count} ${pluralOf(choice)}`;

const invalid = (message: string): Problem => ({ code: 'choice-invalid', severity: 'error', message });

function flawOf(
  { id, source }: Picked,
  asked: Asked,
  index: number,
  isOffered: (entry: Feature) => boolean,
  context: OptionContext,
): Problem | undefined {
  const { choice } = asked;
  if (!source) return unknownEntry(LIST_NOUNS[choice.from], id);
  if (context.rulebook.writeIns.get(id) === source.entry) return undefined;
  const { entry } = source;
  if (!isOffered(entry))
    return invalid(`${entry.name} is not an option for ${withArticle(choice.name)} as things stand.`);
  const need = unmetNeed(entry, context.scope);
  if (need) return invalid(`${entry.name} needs ${need}.`);
  if (entry.repeatable && asked.picks.slice(0, index).filter((one) => one.id === id).length >= (choice.repeats ?? 1))
    return invalid(`${entry.name} is picked too often as ${withArticle(choice.name)}.`);
  const rival = rivalOf(entry, asked, context, source);
  if (!rival) return undefined;
  const message = `You already have ${entry.name}${fromWhere(rival)}, so you can pick another ${choice.name}.`;
  return { code: 'choice-wasted', severity: 'warning', message };
}

/** Scores copied from paper already hold their increases, so nobody is asked where those went. */
function isSettledOnPaper({ choice, by }: Asked, character: Character, rulebook: Rulebook): boolean {
  if (!isOnPaper(by, character) || choice.from !== 'traits' || !choice.options) return false;
  return choice.options.every((id) => rulebook.traits.get(id)?.effects?.every(isIncrease));
}

function review(asked: Asked, context: OptionContext): ChoiceState {
  const { key, choice, by } = asked;
  const count = countOf(choice.count ?? 1, context.scope);
  const isOffered = offeredIn(asked, context);
  let sound = 0;
  const picks = asked.picks.map((pick, index): ReviewedPick => {
    let flaw = flawOf(pick, asked, index, isOffered, context);
    if (!flaw && ++sound > count)
      flaw = invalid(`${pick.source?.entry.name} is one too many: there is room for ${countedName(choice, count)}.`);
    return flaw ? { ...pick, flaw: { ...flaw, choice: key } } : pick;
  });
  const wanted = choice.optional ? 0 : Math.max(0, count - sound);
  const exhausted = wanted > 0 && !hasFreeOption(asked, context);
  return { key, choice, by, picks, count, left: exhausted ? 0 : wanted, exhausted };
}

/** Judges every choice that a character is asked. */
export const reviewChoices = (asked: readonly Asked[], character: Character, context: OptionContext): ChoiceState[] =>
  asked.filter((one) => !isSettledOnPaper(one, character, context.rulebook)).map((one) => review(one, context));

function choosingRank({ choice: { from }, by }: ChoiceState): number {
  if (from === 'backgrounds' || from === 'species') return 0;
  if (from === 'subclasses') return 1;
  const origin = by?.kind === 'feature' ? by.parent : by;
  return origin?.kind === 'background' || origin?.kind === 'species' ? 2 : 3;
}

/** What grants the most is best chosen first, so that no pick is wasted on it, and level 1 increases before later ones. */
export const inChoosingOrder = (choices: readonly ChoiceState[]): ChoiceState[] =>
  choices.toSorted((one, other) => choosingRank(one) - choosingRank(other));

/** Whether a choice has picks left to make, or one that no longer holds. */
export const needsWork = ({ left, picks }: ChoiceState): boolean => left > 0 || picks.some((pick) => pick.flaw);

/** What is wrong with the picks of a choice, and what is left to pick. */
export function* choiceProblems({ key, choice, picks, left, count }: ChoiceState): Generator<Problem> {
  for (const { flaw } of picks) if (flaw) yield flaw;
  if (left === 0) return;
  const more = { ...choice, name: `more ${choice.name}`, plural: `more ${pluralOf(choice)}` };
  const what = left === count ? countedName(choice, left) : left === 1 ? `1 ${more.name}` : countedName(more, left);
  yield { code: 'choice-open', severity: 'todo', message: `Choose ${what}.`, choice: key };
}
