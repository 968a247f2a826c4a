import { sum } from '../collections';
import { readRoll } from '../dice';
import { memo } from '../memo';
import type { Effect } from '../schema/feature';
import type { Armor } from '../schema/gear';
import type { ItemView } from './describeItem';

/** The id of the trait that trains a character in this category of armor. */
export const trainingFor = ({ category }: Armor): string =>
  category === 'shield' ? 'shield-training' : `${category}-armor-training`;

function baseFormula({ category, ac, maxDex }: Armor): string | number {
  if (category === 'heavy') return ac;
  return maxDex === undefined ? `${ac} + modifier.dexterity` : `${ac} + min(modifier.dexterity, ${maxDex})`;
}

/** The stats that armor's effects read, by the stat that they feed, so that a rulebook can order them. */
export const ARMOR_READINGS = [
  { feeds: 'armorClass', reads: ['modifier.dexterity'] },
  { feeds: 'speed', reads: ['strength', 'armorSpeedLoss'] },
];

/** An armor block as effects: its Armor Class, and the speed that it costs a wearer who is too weak. */
export const armorEffects = memo((armor: NonNullable<ItemView['armor']>): Effect[] => {
  if (armor.category === 'shield') {
    const trained = armor.needsTraining ? `has("${trainingFor(armor)}")` : undefined;
    return [{ stat: 'armorClass', op: 'add', value: armor.ac, while: 'held', if: trained }];
  }
  const effects: Effect[] = [{ stat: 'armorClass', op: 'base', value: baseFormula(armor), while: 'worn' }];
  if (armor.strength) {
    effects.push({
      stat: 'speed',
      op: 'add',
      value: '-armorSpeedLoss',
      while: 'worn',
      if: `strength < ${armor.strength}`,
    });
  }
  return effects;
});

function ownBonus({ definition, modifiers }: ItemView, stat: string): number {
  const effects = [definition, ...modifiers].flatMap((entry) => entry.effects ?? []);
  // A shield's bonus asks for training, but is the shield's all the same.
  const counts = (effect: Effect): boolean =>
    effect.stat === stat && effect.op === 'add' && (effect.if === undefined || definition.armor?.category === 'shield');
  return sum(effects.filter(counts), (effect) => Number(effect.value) || 0);
}

/** How powerful an item is: a weapon's highest damage roll or an armor's AC, with its own bonuses; otherwise 0. */
export function itemStrength(view: ItemView): number {
  const { weapon, armor } = view.definition;
  if (armor) return armor.ac + ownBonus(view, 'armorClass');
  const roll = weapon && readRoll(weapon.damage);
  return roll ? Math.max(0, roll.count * roll.sides + ownBonus(view, 'attack.damage')) : 0;
}

/** Whether an item is a weapon, armor (shields too) or something else. */
export const itemKind = ({ definition }: ItemView): 'weapon' | 'armor' | 'other' =>
  definition.armor ? 'armor' : definition.weapon ? 'weapon' : 'other';
