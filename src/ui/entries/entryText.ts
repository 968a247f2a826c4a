import {
  anyOf,
  capitalize,
  figure,
  formula,
  inWords,
  moneyText,
  nameFromId,
  OP_PREFIXES,
  plainWords,
  pounds,
  signed,
  statName,
  type Armor,
  type Container,
  type Effect,
  type ItemView,
  type Rulebook,
  type Spell,
} from '@/engine';
import { counted } from '../words';

/** A formula, or a plain number, in a player's words. */
export const formulaText = (source: string | number, rulebook: Rulebook): string =>
  inWords(formula(source).expression, rulebook);

/** `Strength +1`, or with `conditions` also `if not wearing armor`. */
export function effectText(effect: Effect, rulebook: Rulebook, conditions = true): string {
  const { stat, op, value, upTo } = effect;
  const name = stat.endsWith('.*')
    ? `Every ${plainWords(stat.slice(0, -2)).replace(/\bdc\b/, 'DC')}`
    : statName(stat, rulebook);
  const words = formulaText(value, rulebook);
  const amount =
    op === 'add' || op === 'addAfter'
      ? typeof value === 'number'
        ? signed(value)
        : `+ ${words}`
      : `${OP_PREFIXES[op]}${words}`;
  if (!conditions) return `${name} ${amount}`;
  const cap = upTo !== undefined && `up to ${formulaText(upTo, rulebook)}`;
  return [
    `${name} ${amount}`,
    cap,
    effect.while && `while ${effect.while}`,
    effect.if !== undefined && `if ${formulaText(effect.if, rulebook)}`,
  ]
    .filter(Boolean)
    .join(', ');
}

/** `AC 12 + Dex (at most 2)`. */
export function armorText({ category, ac, maxDex }: Armor): string {
  if (category === 'shield') return `+${ac} AC`;
  return category === 'heavy' ? `AC ${ac}` : `AC ${ac} + Dex${maxDex === undefined ? '' : ` (at most ${maxDex})`}`;
}

/** What a container or one of its compartments takes, clause by clause. */
export function containerClauses({
  maxWeight,
  maxCount,
  largestSize,
  accepts,
  refuses,
  protects,
  weightless,
}: Container): string[] {
  return [
    maxWeight !== undefined && `holds ${pounds(maxWeight)}`,
    maxCount !== undefined && `holds ${figure(maxCount)}`,
    accepts?.length && `only ${anyOf(accepts.map(plainWords))}`,
    protects && 'protects its contents',
    weightless && 'contents weigh nothing',
    largestSize && (largestSize === 'tiny' ? 'tiny things only' : `things up to ${largestSize}`),
    refuses?.length && `never ${anyOf(refuses.map(plainWords))}`,
  ].filter((clause) => typeof clause === 'string');
}

/** The one thing to know about an item, for a row in a list. */
export function itemGist(view: ItemView, rulebook: Rulebook): string {
  const { definition, modifiers, type, rarity, labels } = view;
  const { armor, weapon, container, unpacks, tags = [] } = definition;
  const [effect] = [definition, ...modifiers]
    .flatMap((entry) => entry.effects ?? [])
    .filter((one) => typeof one.value === 'number' && !one.stat.startsWith('attack.'));
  const gives = effect && effectText(effect, rulebook, false);
  if (armor)
    return [armorText(armor), gives ?? (armor.category !== 'shield' && `${armor.category} armor`)]
      .filter(Boolean)
      .join(' · ');
  if (weapon) return `${weapon.damage} ${weapon.damageType}${rarity ? ` · ${plainWords(rarity)}` : ''}`;
  if (container) return capitalize(containerClauses(container).slice(0, 2).join(' · ') || 'container');
  if (unpacks) return `Unpacks into ${counted(unpacks.length, 'thing')}`;
  const sort = [
    'food',
    'drink',
    'book',
    'coin',
    'potion',
    'scroll',
    'wand',
    'tool',
    'focus',
    'ammunition',
    'gem',
    'charm',
  ].find((tag) => labels.has(tag));
  return (
    gives ??
    [
      type?.name ?? (sort ? capitalize(sort) : tags.includes('light-source') ? 'Light' : 'Gear'),
      rarity ? plainWords(rarity) : view.valueCp > 0 && moneyText(Math.ceil(view.valueCp)),
    ]
      .filter(Boolean)
      .join(' · ')
  );
}

/** `Level 3 evocation`, or `Evocation cantrip`. */
export const spellRank = ({ level, school }: Spell): string =>
  level === 0 ? `${nameFromId(school)} cantrip` : `Level ${level} ${plainWords(school)}`;
