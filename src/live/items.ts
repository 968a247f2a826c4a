import * as Y from 'yjs';
import { groupBy, LIMITS } from '@/engine';
import { isRecord } from '@/files';
import type { ItemRow } from '@/store/patches/items';
import { inStatedOrder } from './flat';
import { totalsOf } from './tally';

// An item is never deleted from a document. Its quantity is a tally, and it is gone when that comes to nothing. So a
// stack that two devices both take leaves a debt, where a deletion would leave no trace and the goods would double.

/** An item's fields in a document: `at`, `isEmpty` for a stack that is kept at none, and its own after a dot. */
export function fieldsOf({ at, owned: { quantity, ...owned } }: ItemRow): Map<string, unknown> {
  const own = Object.entries(owned).map(([field, value]) => [`.${field}`, value] as const);
  const all = [['at', at] as const, ['isEmpty', quantity === 0 || undefined] as const, ...own];
  return new Map<string, unknown>(all.filter(([, value]) => value !== undefined));
}

function rowFrom(id: string, fields: Y.Map<unknown>, total: number): ItemRow {
  const own = [...fields].flatMap(([field, value]) =>
    field.startsWith('.') ? [[field.slice(1), value] as const] : [],
  );
  const quantity = Math.max(0, Math.min(LIMITS.quantity, total));
  const at = fields.get('at');
  return {
    id,
    at: (isRecord(at) ? at : LOOSE) as ItemRow['at'],
    owned: { ...Object.fromEntries(own), quantity: quantity === 1 ? undefined : quantity } as ItemRow['owned'],
  };
}

const LOOSE = { place: 'carried' } as const;

/** An item whose bag is gone, or is inside it, is carried loose. Of a circle of bags, that is the one with the first id. */
function untangled(rows: Map<string, ItemRow>): Map<string, ItemRow> {
  const around = ({ at }: ItemRow): ItemRow | undefined => ('container' in at ? rows.get(at.container) : undefined);
  const outward = (row: ItemRow, most: number): ItemRow[] => {
    const outer = most > 0 && around(row);
    return outer ? [outer, ...outward(outer, most - 1)] : [];
  };
  const packed = [...rows.values()]
    .filter(({ at }) => 'container' in at)
    .sort((one, other) => (one.id < other.id ? -1 : 1));
  const faults = [
    (row: ItemRow) => !around(row),
    (row: ItemRow) => outward(row, 2 * LIMITS.depth).includes(row),
    (row: ItemRow) => outward(row, LIMITS.depth + 1).length > LIMITS.depth,
  ];
  for (const isFaulty of faults) for (const row of packed) if (isFaulty(row)) row.at = LOOSE;
  return rows;
}

/** The items that a document's character has, in order. */
export function rowsIn(doc: Y.Doc, totals = totalsOf(doc.getMap('quantities'))): ItemRow[] {
  const rows = new Map<string, ItemRow>();
  doc.getMap('items').forEach((fields, id) => {
    const total = totals.get(id) ?? 0;
    if (fields instanceof Y.Map && (total > 0 || fields.get('isEmpty'))) rows.set(id, rowFrom(id, fields, total));
  });
  untangled(rows);
  return inStatedOrder(rows.keys(), doc.getMap('order').get('items')).map((id) => rows.get(id) as ItemRow);
}

const kindOf = ({ owned: { item, modifiers, oneOff, name } }: ItemRow): string =>
  JSON.stringify([item, modifiers, oneOff, name]);

/** The quantities once each debt is paid from like stacks. A bag with things in it pays none, and what is left is forgiven. */
export function withoutDebts(doc: Y.Doc, totals: ReadonlyMap<string, number>): Map<string, number> {
  const paid = new Map([...totals].map(([id, total]) => [id, Math.max(0, Math.min(LIMITS.quantity, total))]));
  const debts = [...totals].filter(([, total]) => total < 0);
  if (debts.length === 0) return paid;
  const rows = rowsIn(doc, paid);
  const filled = new Set(rows.map(({ at }) => 'container' in at && at.container));
  const stacks = groupBy(
    rows.filter(({ id }) => !filled.has(id)),
    kindOf,
  );
  for (const [id, debt] of debts) {
    const fields = doc.getMap('items').get(id);
    let owed = -debt;
    for (const stack of (fields instanceof Y.Map && stacks.get(kindOf(rowFrom(id, fields, 0)))) || []) {
      const taken = Math.min(owed, paid.get(stack.id) ?? 0);
      paid.set(stack.id, (paid.get(stack.id) ?? 0) - taken);
      owed -= taken;
    }
  }
  return paid;
}
