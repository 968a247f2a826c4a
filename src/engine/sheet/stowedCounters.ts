import { own } from '../collections';
import { describeItem } from '../gear/describeItem';
import { inventoryOf } from '../gear/inventory';
import type { Feature } from '../schema/feature';
import { counter, countersOf, type Counter } from './counters';
import type { Sheet } from './derive';

/** The counters of an item's entry and of what it grants, under the keys that they have while it is in use. */
function* countersIn(key: string, entry: Feature, sheet: Sheet, copies?: number): Generator<Counter> {
  const { traits, powers } = sheet.rulebook;
  if (entry.uses) yield counter(sheet, key, entry.name, entry.uses, copies);
  for (const { id, name, uses } of (entry.grants?.traits ?? []).flatMap((one) => traits.get(one) ?? []))
    if (uses) yield counter(sheet, `${key}/trait:${id}`, name, uses);
  for (const { power, uses } of entry.grants?.powers ?? [])
    if (uses) yield counter(sheet, `${key}/power:${power}/free`, powers.get(power)?.name ?? power, uses);
}

/** Every counter that time can refill: those on the sheet, and those of items that are put away or left behind. */
export function refillableCounters(sheet: Sheet): Counter[] {
  const shown = countersOf(sheet);
  const stowed = [...inventoryOf(sheet.character).values()].flatMap(({ owned }) => {
    const { definition, modifiers, quantity } = describeItem(owned, sheet.rulebook);
    return [definition, ...modifiers].flatMap((entry) => [
      ...countersIn(`item:${owned.id}${entry === definition ? '' : `/${entry.id}`}`, entry, sheet, quantity),
    ]);
  });
  return [...shown.values(), ...stowed.filter(({ key }) => !shown.has(key) && own(sheet.character.play?.spent, key))];
}

/** The counters to which a dawn would bring something back. */
export const awaitingDawn = (sheet: Sheet): Counter[] =>
  refillableCounters(sheet).filter(({ dawnRegains, spent }) => dawnRegains && spent > 0);
