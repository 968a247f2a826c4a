import { bounded } from '../formula/compile';
import { exact } from '../formula/functions';
import { figure, signed } from '../text';
import type { Op } from '../vocabulary';

/** One contribution to a stat, as recorded by the pass that computed it. */
export interface Part {
  source: string;
  op: Op;
  /** For a capped addition, what it really added. */
  value: number;
  /** How the source reaches the character: `innate`, `worn`, `power` and so on. */
  via?: string;
  icon?: string;
  /** Why it did not count. */
  lost?: string;
  upTo?: number;
  /** The amounts that its formula added up, or just the formula in words. One that is a stat names it. */
  terms?: { label: string; value: number; stat?: string }[];
  /** The player's own adjustment or override. */
  manual?: boolean;
  /** It passes or can be taken off, so its cap counts all that lasts. */
  isRemovable?: boolean;
  /** It raises current hit points along with the maximum. */
  raisesCurrent?: boolean;
}

/** What stands before the amount of each operation that is not an addition. */
export const OP_PREFIXES = { base: '', multiply: '× ', atLeast: 'at least ', atMost: 'at most ', set: 'set to ' };

/** `+2`, or `at least 19`. */
export const amountText = ({ op, value }: Part): string =>
  op === 'add' || op === 'addAfter' ? signed(value) : `${OP_PREFIXES[op]}${figure(value)}`;

/** Lets the best of the parts stand, and tells the others why they lost. Ties go by name, so order never matters. */
function best(parts: Part[], sign: 1 | -1): Part | undefined {
  const winner = parts.reduce<Part | undefined>((one, other) => {
    const lead = one ? sign * (other.value - one.value) : 1;
    return !one || lead > 0 || (lead === 0 && other.source < one.source) ? other : one;
  }, undefined);
  for (const part of parts) if (part !== winner) part.lost = `${winner?.source} counts instead`;
  return winner;
}

function addInOrder(value: number, parts: Part[]): number {
  const capped = parts.filter((part) => part.upTo !== undefined);
  // Of equal caps the lower addition goes first, so that a penalty cannot make the order matter.
  for (const part of capped.sort((one, other) => (one.upTo ?? 0) - (other.upTo ?? 0) || one.value - other.value)) {
    const added = Math.max(0, Math.min(part.value, (part.upTo ?? 0) - value));
    if (added > 0) part.value = added;
    else part.lost = `It only raises this up to ${figure(part.upTo ?? 0)}`;
    value += added;
  }
  for (const part of parts) if (part.upTo === undefined) value = exact(value + part.value);
  return value;
}

function add(value: number, parts: Part[]): number {
  if (!parts.some(({ isRemovable, upTo }) => isRemovable && upTo !== undefined)) return addInOrder(value, parts);
  const lasting = addInOrder(
    value,
    parts.filter(({ isRemovable }) => !isRemovable),
  );
  return addInOrder(
    lasting,
    parts.filter(({ isRemovable }) => isRemovable),
  );
}

function bound(value: number, parts: Part[], sign: 1 | -1): number {
  const winner = best(parts, sign);
  if (!winner) return value;
  if (sign * (winner.value - value) > 0) return winner.value;
  winner.lost = `It is already ${figure(value)}`;
  return value;
}

/** The stacking order. Each step takes the value so far and its own parts. */
const STEPS: readonly [Op, (value: number, parts: Part[]) => number][] = [
  ['base', (value, parts) => best(parts, 1)?.value ?? value],
  ['add', add],
  [
    'multiply',
    (value, parts) =>
      parts
        .map((part) => part.value)
        .sort((a, b) => a - b)
        .reduce((total, factor) => bounded(total * factor), value),
  ],
  ['atLeast', (value, parts) => bound(value, parts, 1)],
  ['addAfter', add],
  ['atMost', (value, parts) => bound(value, parts, -1)],
  ['set', (value, parts) => best(parts, 1)?.value ?? value],
];

/** Works out a value from its parts, marks those that lost, and returns them in the order of the steps. */
export function stack(parts: Part[]): { value: number; parts: Part[] } {
  const [only] = parts;
  if (parts.length === 1 && only?.op === 'base' && !only.lost) return { value: only.value, parts };
  const ordered: Part[] = [];
  let value = 0;
  for (const [op, step] of STEPS) {
    if (ordered.length === parts.length) break;
    let live: Part[] | undefined;
    for (const part of parts) {
      if (part.op !== op) continue;
      ordered.push(part);
      if (!part.lost) (live ??= []).push(part);
    }
    if (live) value = bounded(exact(step(value, live)));
  }
  return { value, parts: ordered };
}
