import { groupBy, sum } from './collections';

/** `error` is a broken rule, `warning` is worth a look, and `todo` is something left to choose. */
export type Severity = 'error' | 'warning' | 'todo';

/** What is at fault, as data. */
export interface Cause {
  /** The list and the key of the entry, where it has them. */
  list?: string;
  key?: string;
  /** What to call it: `the item "Lion Tabard"`. */
  entry: string;
  /** Why it is set aside, or what else is amiss with it. */
  reason: string;
}

/** Something to tell the player about a character or a pack. */
export interface Problem {
  code: string;
  severity: Severity;
  message: string;
  /** The owned item that it is about. */
  item?: string;
  /** The key of the choice that it is about. */
  choice?: string;
  /** The id of the pack that it is about. */
  pack?: string;
  /** For a fault in a pack or a formula: what has it, and why. */
  cause?: Cause;
  /**
   * Set on the errors that a move may not add or deepen. `key` tells one breach from another, and `amount` says how
   * deep it is. A choice that a later change has spoiled has none: it is flagged and kept.
   */
  breach?: { key: string; amount: number };
}

/** An error that a move may not add or deepen. */
export const breach = (code: string, message: string, key: string, amount = 1, item?: string): Problem => ({
  code,
  severity: 'error',
  message,
  item,
  breach: { key: `${code}:${key}`, amount },
});

/** A breach as a mere warning, for a table that ignores its rule. */
export const softened = (problem: Problem): Problem => ({ ...problem, severity: 'warning', breach: undefined });

/** The error for an id that no pack defines. */
export const unknownEntry = (what: string, id: string): Problem => ({
  code: 'unknown-entry',
  severity: 'error',
  message: `No pack defines the ${what} "${id}". It is kept, but does nothing.`,
  cause: { key: id, entry: `the ${what} "${id}"`, reason: 'is in no pack' },
});

/** What is amiss with an entry, as a clause that does not name its pack. */
export const causeText = ({ code, cause, message }: Problem, setAside = 'is set aside'): string =>
  cause ? `${cause.entry} ${code === 'bad-entry' ? `${setAside}: ` : ''}${cause.reason}.` : message;

/** A fault in one entry of a pack. */
export function packProblem(
  code: string,
  severity: Severity,
  pack: { id: string; name: string },
  cause: Cause,
): Problem {
  const problem = { code, severity, message: '', pack: pack.id, cause };
  return { ...problem, message: `In ${pack.name}, ${causeText(problem)}` };
}

/** What tells one problem from another, whatever numbers their messages give. */
const identityOf = ({ code, pack, item, choice, breach: broken, cause }: Problem): string =>
  JSON.stringify([code, pack, item, choice, broken?.key, cause?.entry, cause?.reason]);

/** The problems that a later sheet has and an earlier one did not. */
export function addedProblems(before: readonly Problem[], after: readonly Problem[]): Problem[] {
  const known = new Set(before.map(identityOf));
  return after.filter((problem) => !known.has(identityOf(problem)));
}

/** The first breach in `after` that `before` did not have, or not as deeply. */
export function addedBreach(before: readonly Problem[], after: readonly Problem[]): Problem | undefined {
  const depths = (problems: readonly Problem[]): Map<string | undefined, number> =>
    new Map(
      [...groupBy(problems, (one) => one.breach?.key)].map(([key, same]) => [
        key,
        sum(same, (one) => one.breach?.amount ?? 0),
      ]),
    );
  const [was, is] = [depths(before), depths(after)];
  return after.find(({ breach: found }) => found && (is.get(found.key) ?? 0) > (was.get(found.key) ?? 0));
}
