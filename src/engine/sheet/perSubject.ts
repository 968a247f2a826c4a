import type { Scope, Subject } from '../formula/scope';
import type { Stat } from '../schema/pack';
import { evaluateStat, type Applied, type StatValue } from '../stats/evaluate';
import { statPlans } from '../stats/plans';
import { adjustmentFor, statOf, type Sheet } from './derive';

/** One weapon or spell, for which some stats are worked out. */
export interface PerSubject {
  per: NonNullable<Stat['per']>;
  subject: Subject;
  /** What an adjustment names it by. */
  id: string;
  /** The effects that reach it, out of all those on one stat. */
  effects?: (key: string, all: readonly Applied[]) => readonly Applied[];
}

/** Works out the stats of one weapon or spell, and gives them out by id. */
export function statsFor(
  sheet: Sheet,
  { per, subject, id, effects = (_, all) => all }: PerSubject,
): (statId: string) => StatValue {
  const stats = new Map<string, StatValue>();
  const scope: Scope = { ...sheet.scope, subject, stat: (key) => stats.get(key)?.value ?? sheet.scope.stat(key) };
  for (const stat of statPlans(sheet.rulebook)) {
    if (stat.per !== per) continue;
    const { key } = stat;
    const applied = effects(key, sheet.effects.get(key) ?? []);
    const value = evaluateStat(stat, applied, adjustmentFor(sheet.character, key, id), scope, sheet.rulebook);
    stats.set(key, { ...value, subject: id });
  }
  return (statId) => stats.get(statId.toLowerCase()) ?? statOf(sheet, statId);
}
