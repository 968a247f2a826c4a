import { idFromName, LIMITS, nameFromId, own, type Armor, type Weapon } from '@/engine';
import { COINS, oursIn, PROPERTIES } from '../../foundryKeys';
import { coinsIn, type TheirItem } from '../dossier';
import { at, countAt, listAt, nameAt, numberAt, recordAt, textAt, within, type Json } from '../loose';
import { RARITIES } from '../stats';
import { changesOf } from './effects';
import { systemOf } from './formulas';
import { nameOfKey } from './keys';
import { diceOf, partFrom, propertiesOf, spellFrom } from './parts';

/** The types of item that are not gear. */
const NOT_GEAR = ['class', 'subclass', 'race', 'background', 'feat', 'spell', 'facility'];

function weaponOf(system: Json): Weapon | undefined {
  const kind = textAt(system, 'type.value') ?? textAt(system, 'weaponType') ?? '';
  const { dice, type } = diceOf(system);
  const far = numberAt(system, 'range.long');
  if (!dice) return undefined;
  return {
    category: kind.startsWith('martial') ? 'martial' : 'simple',
    reach: kind.endsWith('R') ? 'ranged' : 'melee',
    damage: dice,
    damageType: type ?? 'bludgeoning',
    properties: propertiesOf(system).flatMap((key) => oursIn(PROPERTIES, key) ?? []),
    range: far ? `${countAt(system, 'range.value')}/${far}` : undefined,
  };
}

function armorOf(system: Json): Armor | undefined {
  const kind = textAt(system, 'type.value') ?? textAt(system, 'armor.type');
  const category = (['light', 'medium', 'heavy', 'shield'] as const).find((one) => one === kind);
  return (
    category && {
      category,
      ac: within(numberAt(system, 'armor.value'), 0, 100),
      maxDex: category === 'medium' ? within(numberAt(system, 'armor.dex') ?? 2, 0, 100) : undefined,
      strength: within(numberAt(system, 'strength'), 0, 30) || undefined,
      noisy: system.stealth === true || propertiesOf(system).includes('stealthDisadvantage') || undefined,
    }
  );
}

/** An enchantment changes the item that it is on, and the export holds the item as it was before. */
function enchant(theirs: TheirItem, item: Json): void {
  const applied = listAt(item, 'effects').filter(
    ({ type, disabled, origin }) =>
      type === 'enchantment' &&
      disabled !== true &&
      origin &&
      !String(textAt({ origin }, 'origin')).endsWith(theirs.id),
  );
  for (const { path, op, text } of applied.flatMap(changesOf)) {
    if (path === 'name')
      theirs.name = (op === 'add' ? theirs.name + text : text.replace('{}', () => theirs.name)).slice(0, LIMITS.name);
    if (path.endsWith('magicalBonus')) theirs.plus = Number(text) || theirs.plus;
    if (path === 'attunement') theirs.needsAttunement = text === 'required';
    if (path === 'rarity') theirs.rarity = rarityOf(text);
  }
}

const rarityOf = (text = ''): TheirItem['rarity'] => RARITIES.find((one) => one === idFromName(nameFromId(text)));

function itemOf(item: Json, items: Json[], index: number): TheirItem {
  const system = systemOf(item);
  const id = nameAt(item, '_id') ?? `row-${index}`;
  const base = nameAt(system, 'type.baseItem') ?? nameAt(system, 'baseItem');
  const price = numberAt(system, 'price.value') ?? numberAt(system, 'price');
  const weight =
    (numberAt(system, 'weight.value') ?? numberAt(system, 'weight') ?? 0) *
    (at(system, 'weight.units') === 'kg' ? 2 : 1);
  const isAttuned = system.attuned === true || system.attunement === 2;
  const rarity = rarityOf(textAt(system, 'rarity'));
  const properties = propertiesOf(system);
  const isWeightless = properties.includes('weightlessContents') || at(system, 'capacity.weightless') === true;
  const theirs: TheirItem = {
    ...partFrom(item, items),
    id,
    inside: nameAt(system, 'container'),
    base: base && nameOfKey(base),
    plus:
      numberAt(system, 'magicalBonus') ||
      numberAt(system, 'armor.magicalBonus') ||
      (item.type === 'weapon' ? numberAt(system, 'attackBonus') : undefined),
    quantity: within(numberAt(system, 'quantity') ?? 1, 0, LIMITS.quantity),
    weight: Math.min(LIMITS.pounds, Math.max(0, weight)),
    priceCp: price && price * (own(COINS, textAt(system, 'price.denomination') ?? '') ?? 100),
    // Older versions call everything common.
    rarity: rarity === 'common' && !properties.includes('mgc') ? undefined : rarity,
    isEquipped: system.equipped === true,
    needsAttunement: system.attunement === 'required' || system.attunement === 1 || system.attunement === 2,
    isAttuned,
    container:
      item.type === 'container' || item.type === 'backpack' ? { weightless: isWeightless || undefined } : undefined,
    weapon: item.type === 'weapon' ? weaponOf(system) : undefined,
    armor: item.type === 'equipment' ? armorOf(system) : undefined,
    spells: items.filter((spell) => castFrom(spell) === id).map((spell) => spellFrom(spell, items, false)),
  };
  // Foundry counts a ration or a torch as one use of itself.
  if (item.type === 'consumable' && theirs.uses?.max === 1) theirs.uses = undefined;
  enchant(theirs, item);
  return theirs;
}

/** The id of the item or feature that a spell is only kept for. */
export const castFrom = (spell: Json): string | undefined =>
  /Item\.(\w+)\.Activity/.exec(textAt(spell, 'flags.dnd5e.cachedFor') ?? '')?.[1];

/** Every item and coin. */
export function inventoryOf(actor: Json, items: Json[]): TheirItem[] {
  const gear = items.filter(({ type }) => !NOT_GEAR.includes(type as string));
  return [
    ...gear.map((item, index) => itemOf(item, items, index)),
    ...coinsIn(recordAt(systemOf(actor), 'currency')),
    ...gear.flatMap((item) => coinsIn(recordAt(systemOf(item), 'currency'), nameAt(item, '_id'))),
  ];
}
