import { drawOne, type Dice } from '../dice';
import type { Rulebook } from '../rulebook/rulebook';
import type { LootTable } from '../schema/gear';
import { describeItem, modifierFits, type ItemSpec } from './describeItem';

/** One random item from a table: a base, and for each part a modifier that fits what it has become. */
export function rollLoot(table: LootTable, dice: Dice, rulebook: Rulebook): ItemSpec | undefined {
  const base = drawOne(
    table.bases.flatMap((id) => rulebook.items.get(id) ?? []),
    dice,
  );
  if (!base) return undefined;
  let spec: ItemSpec = { item: base.id, quantity: base.bundle };
  for (const { chance = 1, modifiers } of table.parts ?? []) {
    const view = describeItem(spec, rulebook);
    const fitting = modifiers
      .flatMap((id) => rulebook.modifiers.get(id) ?? [])
      .filter((one) => modifierFits(one, view));
    const drawn = dice(1000) <= chance * 1000 ? drawOne(fitting, dice) : undefined;
    if (drawn) spec = { ...spec, modifiers: [...(spec.modifiers ?? []), drawn.id] };
  }
  return spec;
}

/** The loot tables that one character can roll on. */
export const findsOf = ({ lootTables }: Rulebook): LootTable[] =>
  [...lootTables.values()].filter(({ hoard }) => !hoard);
