import { capitalize, pluralOf, sourceName, type ChoiceState, type Problem, type Sheet } from '@/engine';

/** `Ranger skills`, or `Species`. */
export const choiceTitle = ({ choice, count }: ChoiceState): string =>
  capitalize(count === 1 ? choice.name : pluralOf(choice));

/** What asks a choice, where its title does not say. */
export function choiceOrigin(state: ChoiceState, { character, rulebook }: Sheet): string | undefined {
  const { by } = state;
  if (!by || by.kind === 'rule') return undefined;
  const unsaid = (name = ''): string => (choiceTitle(state).toLowerCase().includes(name.toLowerCase()) ? '' : name);
  // Two classes can each have a level 4 feat.
  const className = character.classes.length > 1 ? unsaid(rulebook.classes.get(by.from?.class ?? '')?.name) : '';
  const level = `${className} level ${by.from?.level}`.trim();
  if (by.kind === 'feature' && by.from) return (by.from.level > 1 && !by.entry.hidden ? level : className) || undefined;
  const name = unsaid(sourceName(by));
  return name && by.kind === 'feat' && by.from ? `${name}, ${level}` : name || undefined;
}

/** How many of a choice's picks hold. */
export const soundPicks = ({ picks }: ChoiceState): number => picks.filter((pick) => !pick.flaw).length;

/** Whether there is anything in a choice for the player to see or change. */
export const isLive = ({ count, picks }: ChoiceState): boolean =>
  (count > 0 || picks.length > 0) && !picks.some((pick) => pick.fixed);

/** `3 Ranger skills`, from the problem that asks for them. */
export const wantedIn = ({ message }: Problem): string => message.replace(/^Choose (.*)\.$/s, '$1');
