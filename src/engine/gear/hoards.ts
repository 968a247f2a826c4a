import { readRoll, rollTotal, type Dice } from '../dice';
import type { Rulebook } from '../rulebook/rulebook';
import type { LootTable } from '../schema/gear';
import { LIMITS } from '../vocabulary';
import type { ItemSpec } from './describeItem';
import { rollLoot } from './loot';

const totalOf = (text: string, dice: Dice): number =>
  rollTotal(readRoll(text) ?? { count: 1, sides: 1, bonus: 0 }, dice);

function share(table: LootTable, level: number, dice: Dice, rulebook: Rulebook): ItemSpec[] {
  if (!table.hoard) return [];
  const { from, to, chance = 1, draws = '1', quantity, times = 1 } = table.hoard;
  if (level < from || level > to || dice(1000) > chance * 1000) return [];
  return Array.from({ length: totalOf(draws, dice) }).flatMap(() => {
    const spec = rollLoot(table, dice, rulebook);
    if (!spec || quantity === undefined) return spec ?? [];
    const count = Math.min(LIMITS.quantity, totalOf(quantity, dice) * times);
    return count > 0 ? { ...spec, quantity: count } : [];
  });
}

/** A party's loot at a level: the share of each loot table that belongs to that level's hoard. */
export const rollHoard = (level: number, dice: Dice, rulebook: Rulebook): ItemSpec[] =>
  [...rulebook.lootTables.values()].flatMap((table) => share(table, level, dice, rulebook));
