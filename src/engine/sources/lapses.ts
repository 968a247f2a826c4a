import { own } from '../collections';
import { formula, holds } from '../formula/compile';
import type { Scope } from '../formula/scope';
import { attunementNeed } from '../gear/problems';
import { describeItem } from '../gear/describeItem';
import { inventoryOf } from '../gear/inventory';
import { memo } from '../memo';
import { readStat } from '../rulebook/requiredStats';
import { inWords, type Rulebook } from '../rulebook/rulebook';
import type { Character } from '../schema/character';
import type { Duration } from '../schema/duration';
import { CONCENTRATION, runningKey, scopeOf, sourceName, type Lapses, type Source } from './source';

/** Why something with this duration cannot be on just now, in words that follow "because". */
export const whyItEnds = (
  { endsIf, because }: Duration = { unit: 'until-ended' },
  scope: Scope,
  rulebook: Rulebook,
): string | undefined =>
  endsIf !== undefined && holds(endsIf, scope)
    ? (because ?? `of ${inWords(formula(endsIf).expression, rulebook)}`)
    : undefined;

const comingByThemselves = memo((rulebook: Rulebook) =>
  [...rulebook.conditions.values()].filter(({ when }) => when !== undefined),
);

/** What lapses before any number is known: whatever has run out of time. */
export function timedOut({ play }: Character): Lapses {
  const ended = new Map<string, string>();
  for (const [key, { until = Infinity }] of Object.entries(play?.running ?? {}))
    if (until <= (play?.clock ?? 0)) ended.set(key, 'its time is up');
  return { ended, unattuned: new Map(), conditions: new Set() };
}

/** The lapses with all that a sheet's own numbers add to them, or nothing if they add none. */
export function furtherLapses(
  known: Lapses,
  character: Character,
  sources: readonly Source[],
  scope: Scope,
  rulebook: Rulebook,
): Lapses | undefined {
  const [ended, unattuned, conditions] = [new Map(known.ended), new Map(known.unattuned), new Set(known.conditions)];
  for (const source of sources) {
    if (source.isOn && !source.copyOf) {
      const { lasts, shape } = source.entry;
      const { running, tempHp } = character.play ?? {};
      const isSpent = shape?.endsWithoutTempHp && !tempHp && own(running, runningKey(source))?.creature !== undefined;
      const lost = source.lostWeapon ? 'its weapon has left you' : isSpent && 'its temporary hit points are gone';
      const why = lost || whyItEnds(lasts, scopeOf(source, scope), rulebook);
      if (why) ended.set(runningKey(source), why);
    }
    const held = character.play?.concentration;
    if (held !== undefined && !source.off && source.entry.tags?.includes('incapacitating'))
      ended.set(CONCENTRATION, `of ${sourceName(source)}`);
  }
  if (
    character.play?.concentration !== undefined &&
    !ended.has(CONCENTRATION) &&
    readStat(scope, 'barred.concentration') > 0
  )
    ended.set(CONCENTRATION, 'you cannot concentrate');
  for (const { owned } of inventoryOf(character).values()) {
    const need = owned.attuned && attunementNeed(describeItem(owned, rulebook), scope);
    if (need) unattuned.set(owned.id, need);
  }
  for (const { id, when } of comingByThemselves(rulebook))
    if (!scope.facts.conditions.has(id) && holds(when, scope)) conditions.add(id);
  const hasGrown =
    ended.size > known.ended.size || unattuned.size > known.unattuned.size || conditions.size > known.conditions.size;
  return hasGrown ? { ended, unattuned, conditions } : undefined;
}
