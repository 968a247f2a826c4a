import { isRecord } from '@/files';
import { layoutIn, membersOf, type Layout } from '@/store/patches/layout';

/**
 * A value as the small parts that two devices can change apart. Each goes by its path as JSON, in which a list's member
 * is its key in brackets, and `null` is the list's order.
 */
export interface Flat {
  fields: Map<string, unknown>;
  amounts: Map<string, number>;
}

type Step = string | [key: string] | null;

/** A member of a list changes as one, unless there is something in it that two changes both add to. */
const hasAmounts = ({ amount, isStamp, fields = {}, each }: Layout): boolean =>
  amount ? !isStamp : [...Object.values(fields), ...(each ? [each] : [])].some(hasAmounts);

function takeApart(value: unknown, layout: Layout, path: Step[], flat: Flat): void {
  const set = (part: unknown, ...steps: Step[]): void =>
    void flat.fields.set(JSON.stringify([...path, ...steps]), part);
  if (value === undefined) return;
  if (layout.amount) return void flat.amounts.set(JSON.stringify(path), Number(value) - layout.amount.usual);
  if (layout.isWhole || layout.isExclusive) return set(value);
  if (Array.isArray(value)) {
    const [members, each] = [membersOf(value, layout), layoutIn(layout)];
    set([...members.keys()], null);
    for (const [key, member] of members) {
      // The member's own part says that it is there, so changing a field of it never brings it back.
      set(hasAmounts(each) ? {} : member, [key]);
      if (hasAmounts(each)) takeApart(member, each, [...path, [key]], flat);
    }
  } else if (!isRecord(value)) set(value);
  else if (!layout.isOptional && Object.values(value).every((field) => field === undefined)) set({});
  else
    for (const [field, part] of Object.entries(value)) takeApart(part, layoutIn(layout, field), [...path, field], flat);
}

/** Takes a value apart as its layout says. */
export function flatten(value: unknown, layout: Layout): Flat {
  const flat: Flat = { fields: new Map(), amounts: new Map() };
  takeApart(value, layout, [], flat);
  return flat;
}

interface Branch {
  value?: unknown;
  amount?: number;
  order?: unknown;
  fields?: Map<string, Branch>;
  members?: Map<string, Branch>;
}

/** Some keys in an order that was stated. Those that it does not know of come last, alike on every device. */
export function inStatedOrder(keys: Iterable<string>, order: unknown): string[] {
  const left = new Set(keys);
  const known = (Array.isArray(order) ? (order as string[]) : []).filter((key) => left.delete(key));
  return [...known, ...[...left].sort()];
}

function putTogether({ value, amount, order, fields, members = new Map() }: Branch, layout: Layout): unknown {
  if (layout.amount) {
    const { usual, most } = layout.amount;
    const total = Math.max(0, Math.min(most, usual + (amount ?? 0)));
    return total === usual ? undefined : total;
  }
  const present = [...members].flatMap(([key, member]: [string, Branch]) => (member.value === undefined ? [] : key));
  if (order !== undefined || present.length > 0)
    return inStatedOrder(present, order).map((key) => putTogether(members.get(key) as Branch, layoutIn(layout)));
  const parts = [...(fields ?? [])]
    .sort(([one], [other]) => (one < other ? -1 : 1))
    .map(([field, branch]) => [field, putTogether(branch, layoutIn(layout, field))])
    .filter(([, part]) => part !== undefined);
  return parts.length > 0 ? Object.fromEntries(parts) : value;
}

/** Puts a value together again. Parts of a member that is gone are passed over, and amounts are held to their bounds. */
export function unflatten({ fields, amounts }: Flat, layout: Layout): unknown {
  const root: Branch = {};
  const branchAt = (path: Step[]): Branch =>
    path.reduce((branch, step) => {
      const branches = typeof step === 'string' ? (branch.fields ??= new Map()) : (branch.members ??= new Map());
      if (!branches.has(String(step))) branches.set(String(step), {});
      return branches.get(String(step)) as Branch;
    }, root);
  for (const [key, value] of fields) {
    const path = JSON.parse(key) as Step[];
    if (path.at(-1) === null) branchAt(path.slice(0, -1)).order = value;
    else branchAt(path).value = value;
  }
  for (const [key, amount] of amounts) branchAt(JSON.parse(key) as Step[]).amount = amount;
  return putTogether(root, layout);
}
