import { furtherLapses } from '../sources/lapses';
import { hitPointsOf } from './counters';
import type { Sheet } from './derive';

/** Each hit point is tried. */
const MOST_HIT_POINTS = 1000;

/**
 * Whether all that has been worked out from a sheet so far stays true when uses are spent, and under any wound that
 * leaves a hit point. Only the hit points and the counters themselves then differ.
 */
export function isSteady(sheet: Sheet): boolean {
  const { character, rulebook, sources, scope, lapses } = sheet;
  const { max, current } = hitPointsOf(sheet);
  if (sheet.shape || current === 0 || max > MOST_HIT_POINTS) return false;
  if (lapses.ended.size + lapses.unattuned.size + lapses.conditions.size > 0) return false;
  let isSpendingRead = false;
  const spent = (): number => ((isSpendingRead = true), 0);
  for (let damage = 0; damage < max; damage++)
    if (furtherLapses(lapses, character, sources, { ...scope, facts: { ...scope.facts, damage, spent } }, rulebook))
      return false;
  return !isSpendingRead && !scope.facts.isTallyRead;
}
