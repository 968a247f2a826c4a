import { formula, holds, valueOf, type Formula } from '../formula/compile';
import { exact } from '../formula/functions';
import { memo2 } from '../memo';
import type { Scope } from '../formula/scope';
import { inWords, type Rulebook } from '../rulebook/rulebook';
import type { Adjustment } from '../schema/character';
import type { Effect } from '../schema/feature';
import type { Stat } from '../schema/pack';
import { capitalize, figure, nameFromId, pounds, signed } from '../text';
import type { Op } from '../vocabulary';
import { stack, type Part } from './stack';

/** An effect on a character, with where it comes from. */
export interface Applied {
  effect: Effect;
  source: string;
  via?: string;
  icon?: string;
  /** Why it does not count, if that is known before any stat is. */
  lost?: string;
  /** Left out of the explanation when it changes nothing. */
  quiet?: boolean;
  /** The one owned weapon that it reaches. */
  weapon?: string;
  /** It reaches only the weapons that fire this item. */
  ammunition?: string;
}

/** A stat's final value, with the record of how it came about. */
export interface StatValue {
  id: string;
  name: string;
  value: number;
  parts: Part[];
  format?: Stat['format'];
  group?: string;
  /** Whether the player has adjusted or overridden it. */
  adjusted?: boolean;
  /** The weapon or spell that it was worked out for. */
  subject?: string;
}

/** A stat's value as a sheet shows it. */
export function statText({ value, format }: Pick<StatValue, 'value' | 'format'>): string {
  if (format === 'signed') return signed(value);
  if (format === 'weight') return pounds(value);
  return format === 'feet' ? `${figure(value)} ft` : figure(value);
}

/** A formula's terms, each with its label. A plain number has none to show. */
const labeledTerms = memo2(({ expression, terms }: Formula, rulebook: Rulebook) =>
  (expression.kind === 'number' ? [] : terms).map(({ expression: term, run: runTerm }) => ({
    label: term.kind === 'number' ? 'Base' : capitalize(inWords(term, rulebook)),
    stat: term.kind === 'stat' ? term.id : undefined,
    runTerm,
  })),
);

/** Runs a formula into a part, keeping each amount that it adds up. */
function run(part: Part, source: string | number, scope: Scope, rulebook: Rulebook): Part {
  const terms = typeof source === 'number' ? undefined : labeledTerms(formula(source), rulebook);
  if (!terms?.length) {
    part.value = valueOf(source, scope);
    return part;
  }
  part.terms = terms.map(({ label, stat, runTerm }) => {
    const value = exact(runTerm(scope));
    part.value = exact(part.value + value);
    return { label, value, stat };
  });
  return part;
}

/** Every part has the same fields in the same order, which keeps the loops over them quick. */
const newPart = (source: string, op: Op, via?: string, icon?: string, lost?: string): Part => ({
  source,
  op,
  value: 0,
  via,
  icon,
  lost,
  upTo: undefined,
  terms: undefined,
});

function effectPart({ effect, source, via, icon, lost }: Applied, scope: Scope, rulebook: Rulebook): Part {
  const part = newPart(effect.label ?? source, effect.op, via, icon, lost);
  if (!lost && effect.if !== undefined && !holds(effect.if, scope)) {
    part.lost = `Only if ${inWords(formula(effect.if).expression, rulebook)}`;
  }
  if (effect.upTo !== undefined) part.upTo = valueOf(effect.upTo, scope);
  // A formula behind a condition that guards it may well divide by zero.
  return run(part, effect.value, part.lost ? { ...scope, dividedByZero: undefined } : scope, rulebook);
}

function ownPart(stat: Stat, scope: Scope, rulebook: Rulebook): Part {
  const origin = rulebook.origins.get(stat);
  const via = origin?.standing === 'homebrew' ? origin.pack.name : undefined;
  return run(newPart(stat.basis ?? 'Base', 'base', via), stat.formula, scope, rulebook);
}

function adjust(result: StatValue, { add, set, note }: Adjustment): void {
  if (add) {
    result.parts.push({ source: note || 'Your adjustment', op: 'add', value: add, manual: true });
    result.value = exact(result.value + add);
  }
  if (set !== undefined) {
    for (const part of result.parts) part.lost ??= 'Your override counts instead';
    result.parts.push({ source: note || 'Your override', op: 'set', value: set, manual: true });
    result.value = set;
  }
  result.adjusted = Boolean(add) || set !== undefined;
}

/** Works out one stat, given the values of all that it reads. */
export function evaluateStat(
  stat: Stat,
  applied: readonly Applied[],
  adjustment: Adjustment | undefined,
  scope: Scope,
  rulebook: Rulebook,
): StatValue {
  const parts: Part[] = [];
  let quiet: Set<Part> | undefined;
  let hasBase = false;
  for (const one of applied) {
    // Every proficiency and style is asked about every weapon; those that do not apply explain nothing.
    if (stat.per && ((one.lost && !one.weapon) || !holds(one.effect.if, scope))) continue;
    const part = effectPart(one, scope, rulebook);
    hasBase ||= part.op === 'base' && !part.lost;
    if (one.quiet) (quiet ??= new Set()).add(part);
    parts.push(part);
  }
  const counts = hasBase ? stat.rivalIf !== undefined && holds(stat.rivalIf, scope) : true;
  if (counts && (hasBase || stat.formula !== 0)) parts.unshift(ownPart(stat, scope, rulebook));
  const stacked = stack(parts);
  const result: StatValue = {
    id: stat.id,
    name: stat.name ?? nameFromId(stat.id),
    value: stacked.value,
    parts: quiet ? stacked.parts.filter((part) => !part.lost || !quiet.has(part)) : stacked.parts,
    format: stat.format,
    group: stat.group,
  };
  if (stat.minimum !== undefined && result.value < stat.minimum) {
    result.value = stat.minimum;
    result.parts.push({ source: `Never below ${figure(stat.minimum)}`, op: 'atLeast', value: stat.minimum });
  }
  if (adjustment) adjust(result, adjustment);
  if (stat.format !== 'weight') result.value = Math.floor(result.value) + 0;
  return result;
}
