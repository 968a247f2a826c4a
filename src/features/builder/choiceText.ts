import { capitalize, sourceName, type ChoiceState } from '@/engine';

/** `Ranger skills`, or `Species`. */
export const choiceTitle = ({ choice, count }: ChoiceState): string =>
  capitalize(count === 1 ? choice.name : (choice.plural ?? `${choice.name}s`));

/** What asks a choice, where its title does not say. */
export function choiceOrigin(state: ChoiceState): string | undefined {
  const { by } = state;
  if (!by || by.kind === 'rule') return undefined;
  if (by.kind === 'feature' && by.from)
    return by.from.level > 1 && !by.entry.hidden ? `level ${by.from.level}` : undefined;
  const name = sourceName(by);
  const level = by.kind === 'feat' && by.from ? `, level ${by.from.level}` : '';
  return choiceTitle(state).toLowerCase().includes(name.toLowerCase()) ? undefined : `${name}${level}`;
}

/** How many of a choice's picks hold. */
export const soundPicks = ({ picks }: ChoiceState): number => picks.filter((pick) => !pick.flaw).length;

/** Whether there is anything in a choice for the player to see or change. */
export const isLive = ({ count, picks }: ChoiceState): boolean =>
  (count > 0 || picks.length > 0) && !picks.some((pick) => pick.fixed);
