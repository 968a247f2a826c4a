import { own } from '../collections';
import { countOf } from '../formula/compile';
import type { Scope } from '../formula/scope';
import { describeItem } from '../gear/describeItem';
import { inventoryOf } from '../gear/inventory';
import type { Running } from '../schema/character';
import type { Feature } from '../schema/feature';
import type { Condition, Power } from '../schema/pack';
import { shownName } from '../sheet/counters';
import type { Sheet } from '../sheet/derive';
import { isReady, powerKey, runningKey, type Source } from '../sources/source';
import { figure } from '../text';

/** How many rounds each span of time has. */
export const ROUNDS = { rounds: 1, minutes: 10, hours: 600, days: 14_400 } as const;

/**
 * How many rounds an entry lasts, if time ends it. The clock moves as the character's turn ends, so what lasts until
 * their next turn outlives one such step, unless it is a reaction and so began after it.
 */
export function roundsOf({ lasts, action }: Feature, scope: Scope): number | undefined {
  if (!lasts || lasts.unit === 'until-ended' || lasts.unit === 'forever') return undefined;
  if (lasts.unit === 'turn') return 1;
  if (lasts.unit === 'next-turn') return action === 'reaction' ? 1 : 2;
  return Math.max(1, countOf(lasts.amount ?? 1, scope) * ROUNDS[lasts.unit]);
}

/** `8 rounds`, `59 minutes` or `2 days`: in the largest unit of which there are at least two, rounded up. */
export function roundsText(rounds: number): string {
  const [unit, size] = Object.entries(ROUNDS).findLast(([, least]) => rounds >= 2 * least) ?? ['rounds', 1];
  const count = Math.ceil(rounds / size);
  return `${figure(count)} ${count === 1 ? unit.slice(0, -1) : unit}`;
}

/** Something that is going on: a switch, a spell, a drunk potion or a condition. */
export interface RunningLine {
  /** What `endEffect` ends it by. */
  key: string;
  name: string;
  source: Source;
  record: Running;
  /** Missing when no time ends it. */
  roundsLeft?: number;
  /** `8 rounds`, or `until your turn`. */
  timeText?: string;
  isConcentration: boolean;
  /** Whether its effects are on the character, and not only on others. */
  isOnSelf: boolean;
  /** The rules brought it, so the player cannot end it by itself. */
  isImposed: boolean;
}

function lineOf(source: Source, sheet: Sheet): RunningLine {
  const { play } = sheet.character;
  const { entry, kind } = source;
  const key = kind === 'condition' ? `condition:${entry.id}` : runningKey(source);
  const record = own(play?.running, key) ?? {};
  const scope = { ...sheet.scope, cast: source.cast };
  const roundsLeft =
    record.until === undefined
      ? record.received
        ? undefined
        : roundsOf(entry, scope)
      : record.until - (play?.clock ?? 0);
  const weapon = source.weapon === undefined ? undefined : inventoryOf(sheet.character).get(source.weapon);
  const details = [
    sheet.rulebook.creatures.get(record.creature ?? '')?.name,
    (entry.modes?.find(({ id }) => id === record.mode) ?? (source.isOn ? entry.modes?.[0] : undefined))?.name,
    weapon && describeItem(weapon.owned, sheet.rulebook).name,
    (record.level ?? 0) > ((entry as Power).spell?.level ?? Infinity) && `level ${record.level}`,
    (entry as Condition).levels && `level ${sheet.scope.facts.conditions.get(entry.id)}`,
  ].filter(Boolean);
  const phrase = { turn: 'this turn', 'next-turn': 'until your turn' }[entry.lasts?.unit as string];
  return {
    key,
    name: shownName(source, sheet) + (details.length > 0 ? ` (${details.join(', ')})` : ''),
    source,
    record,
    roundsLeft,
    timeText: roundsLeft === undefined ? undefined : (phrase ?? roundsText(roundsLeft)),
    isConcentration: key === powerKey(play?.concentration ?? '') && kind !== 'condition',
    isOnSelf: kind === 'condition' || source.isOn === true,
    isImposed: kind === 'condition' && !source.isOn,
  };
}

/** All that is going on with a character, each once. */
export const runningOf = (sheet: Sheet): RunningLine[] => {
  const { play } = sheet.character;
  const isRunning = (source: Source): boolean => {
    if (source.kind === 'condition') return !source.off;
    const key = runningKey(source);
    if (source.isOn ?? false) return true;
    if (!key.startsWith(powerKey('')) || sheet.lapses.ended.has(key)) return false;
    return (
      key === powerKey(play?.concentration ?? '') ||
      (!source.entry.switch && own(play?.running, key)?.until !== undefined)
    );
  };
  return sheet.sources
    .filter((source) => !source.copyOf && isReady(source) && isRunning(source))
    .map((source) => lineOf(source, sheet));
};

/** The spell that a character is concentrating on. */
export const heldSpell = ({ character, rulebook }: Pick<Sheet, 'character' | 'rulebook'>): Power | undefined =>
  rulebook.powers.get(character.play?.concentration ?? '');

/** How many levels of a condition a character was given: 1 for one that has no levels, and 0 without it. */
export function conditionLevel({ character }: Sheet, id: string): number {
  const suffered = character.play?.conditions?.find(({ condition }) => condition === id);
  return suffered ? (suffered.level ?? 1) : 0;
}
