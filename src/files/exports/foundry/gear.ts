import {
  ABILITIES,
  attackWith,
  capitalize,
  countersFrom,
  describeItem,
  exact,
  groupBy,
  inventoryOf,
  isCoin,
  isOnPerson,
  own,
  readStat,
  sum,
  weaponsOf,
  type Attack,
  type ItemView,
  type Located,
  type Owned,
  type Place,
  type Sheet,
} from '@/engine';
import { COINS, PROPERTIES } from '../../foundryKeys';
import { extraDamage } from '../resting';
import { activitiesFor, partOf } from './activities';
import { html, idFor, itemOf, keyed, usesOf, type Data, type FoundryItem } from './documents';
import { AMMUNITION, baseItemOf, short } from './keys';

/** Our key for an owned item. */
export const gearKey = ({ id }: Owned): string => `item:${id}`;

/** What an item's own magic always adds to a stat. */
export const ownBonus = ({ definition, modifiers }: ItemView, stat: string): number =>
  sum(
    [definition, ...modifiers].flatMap(({ effects = [] }) => effects),
    (effect) => (effect.stat === stat && effect.op === 'add' && !effect.if ? Number(effect.value) || 0 : 0),
  );

function weaponData(attack: Attack, owned: Owned, sheet: Sheet): { system: Data; activity: Data } {
  const { view, weapon, toHit, damage, twoHanded } = attack;
  const modifierOf = (id: string): number => sheet.scope.stat(`modifier.${id}`);
  const usual = weapon.reach === 'ranged' ? 'dexterity' : 'strength';
  const ability = [usual, ...ABILITIES].find((id) => modifierOf(id) === attack.stat('attack.ability').value) ?? usual;
  const isProficient = attack.stat('attack.proficiency').value > 0;
  const magic = Math.max(0, Math.min(ownBonus(view, 'attack.toHit'), ownBonus(view, 'attack.damage')));
  const given = modifierOf(ability) + (view.needsAttunement && !owned.attuned ? 0 : magic);
  const bonus = damage.bonus - given;
  const [near, far] = (weapon.range ?? '').split('/').map((feet) => Number.parseInt(feet) || null);
  const classification = weapon.natural ? 'unarmed' : 'weapon';
  const isListed = weapon.category === 'simple' || weapon.category === 'martial';
  const system = {
    type: {
      value: isListed ? weapon.category + weapon.reach.charAt(0).toUpperCase() : 'natural',
      baseItem: isListed ? baseItemOf(view.definition) : '',
    },
    damage: {
      // Foundry adds the ability's modifier only to dice.
      base: partOf({ ...damage, bonus }, [weapon.damageType], damage.sides > 1 ? '' : '@mod'),
      versatile: weapon.versatile ? partOf({ ...(twoHanded ?? damage), bonus }, []) : undefined,
    },
    magicalBonus: magic ? String(magic) : undefined,
    proficient: Number(isProficient),
    mastery: weapon.mastery ?? '',
    range: { value: near ?? null, long: far ?? null, units: 'ft' },
    ammunition: { type: own(AMMUNITION, weapon.ammunition ?? '') },
  };
  const left = toHit.value - given - (isProficient ? readStat(sheet.scope, 'proficiencyBonus') : 0);
  const critical = readStat(sheet.scope, 'criticalHit');
  const activity = {
    type: 'attack',
    activation: { type: 'action' },
    attack: {
      ability: short(ability),
      bonus: left ? String(left) : '',
      critical: { threshold: critical < 20 ? critical : null },
      type: { value: weapon.reach, classification },
    },
    damage: { includeBase: true, parts: extraDamage(sheet, attack).map((roll) => partOf(roll, [roll.type])) },
  };
  return { system, activity };
}

const TOOL_KINDS = { artisan: 'art', gaming: 'game', instrument: 'music' };
const WIELDED = ['ring', 'rod', 'wand'];

/** The type of any item but a weapon, with the fields of that type. */
function kindOf(view: ItemView, isUsedUp: boolean, hasUse: boolean): [type: string, system: Data] {
  const { definition, armor, labels, quantity } = view;
  const { container, tool } = definition;
  const baseItem = baseItemOf(definition);
  if (armor) {
    const magic = ownBonus(view, 'armorClass');
    const dex = armor.category === 'heavy' ? 0 : (armor.maxDex ?? null);
    const fields = { value: armor.ac, dex, magicalBonus: magic > 0 ? String(magic) : undefined };
    return [
      'equipment',
      { type: { value: armor.category, baseItem }, armor: fields, strength: armor.strength ?? null },
    ];
  }
  // Foundry has no stacks of containers.
  if (container && quantity === 1)
    return [
      'container',
      { capacity: { count: container.maxCount, weight: { value: container.maxWeight, units: 'lb' } } },
    ];
  if (tool) {
    const value = Object.entries(TOOL_KINDS).find(([tag]) => labels.has(tag))?.[1] ?? '';
    return ['tool', { type: { value, baseItem }, ability: short(tool.ability) }];
  }
  if (labels.has('ammunition'))
    return ['consumable', { type: { value: 'ammo', subtype: own(AMMUNITION, definition.id) ?? '' } }];
  const eaten = ['potion', 'scroll', 'food'].find((tag) => labels.has(tag));
  if (eaten ?? isUsedUp) return ['consumable', { type: { value: eaten ?? 'trinket' } }];
  const value =
    WIELDED.find((tag) => labels.has(tag)) ?? (view.rarity ? 'wondrous' : view.type ? 'clothing' : 'trinket');
  return view.type || view.rarity || view.needsAttunement || hasUse || labels.has('focus')
    ? ['equipment', { type: { value } }]
    : ['loot', { type: { value: 'gear' } }];
}

const coinKey = (view: ItemView): string | undefined =>
  isCoin(view) ? Object.entries(COINS).find(([, worth]) => worth === view.definition.priceCp)?.[0] : undefined;

/** The coins in some places. */
export function currencyIn({ character, rulebook }: Sheet, isCounted: (place: Place) => boolean): Data {
  const views = [...inventoryOf(character).values()].flatMap(({ owned, place }) =>
    isCounted(place) ? describeItem(owned, rulebook) : [],
  );
  const stacks = groupBy(views, coinKey);
  return Object.fromEntries(
    Object.keys(COINS).map((key) => [key, sum(stacks.get(key) ?? [], (view) => view.quantity)]),
  );
}

function priceOf(copper: number): Data {
  const denomination = (['gp', 'sp'] as const).find((key) => copper % COINS[key] === 0) ?? 'cp';
  return { value: exact(copper / COINS[denomination]), denomination };
}

function gearItem({ owned, place, parent }: Located, sources: Sheet['sources'], sheet: Sheet): FoundryItem {
  const view = describeItem(owned, sheet.rulebook);
  const one = describeItem({ ...owned, quantity: 1 }, sheet.rulebook);
  const { definition, modifiers, rarity } = view;
  const key = gearKey(owned);
  const attack = attackWith(owned, sheet);
  const weapon = attack && weaponData(attack, owned, sheet);
  const activities = [...(weapon ? [weapon.activity] : []), ...activitiesFor(key, sheet)];
  const [counter] = sources.flatMap((source) => countersFrom(source, sheet));
  const isUsedUp = definition.activities?.some(({ costs }) => costs?.some(({ from }) => from === 'item')) ?? false;
  const [type, system] = weapon ? ['weapon', weapon.system] : kindOf(view, isUsedUp, Boolean(counter ?? activities[0]));
  const properties = [
    ...(definition.weapon?.properties ?? []).map((id) => own(PROPERTIES, id)),
    rarity && 'mgc',
    view.armor?.noisy && 'stealthDisadvantage',
    type === 'container' && definition.container?.weightless && 'weightlessContents',
  ];
  const uses =
    isUsedUp && type === 'consumable' && !counter ? { max: '1', spent: 0, autoDestroy: true } : usesOf(counter);
  const text = html(...[definition, ...modifiers].map(({ summary }) => summary), owned.note);
  const outer = parent ? gearKey(parent.owned) : isOnPerson(place) ? undefined : place;
  return itemOf(
    sheet,
    { key, type, name: view.name, identifier: owned.oneOff ? view.name : definition.id, text },
    {
      quantity: view.quantity,
      weight: { value: one.weight, units: 'lb' },
      price: priceOf(one.valueCp),
      rarity: rarity === 'very-rare' ? 'veryRare' : (rarity ?? ''),
      container: outer ? idFor(outer) : null,
      properties: properties.filter(Boolean),
      ...(type !== 'loot' && {
        attunement: view.needsAttunement ? 'required' : '',
        attuned: owned.attuned ?? false,
        equipped: !parent && (place === 'worn' || place === 'held'),
      }),
      ...(type !== 'loot' && type !== 'container' && { uses, activities: keyed(activities) }),
      ...system,
    },
  );
}

/** Every item, and the natural weapons. What is not on the character lies in a container that weighs nothing. */
export function gearItems(sheet: Sheet): FoundryItem[] {
  const { character, rulebook } = sheet;
  const inventory = inventoryOf(character);
  const sources = groupBy(sheet.sources, ({ kind, item }) => kind === 'item' && item?.owned.id);
  const natural = weaponsOf(sheet).flatMap((owned): Located[] =>
    inventory.has(owned.id) ? [] : [{ owned, place: 'held', depth: 0 }],
  );
  const elsewhere = (['stash', 'found'] as const)
    .filter((place) => character[place].length > 0)
    .map((place) =>
      itemOf(
        sheet,
        { key: place, type: 'container', name: capitalize(place), identifier: place, text: html('Not carried.') },
        { quantity: 1, properties: ['weightlessContents'], currency: currencyIn(sheet, (one) => one === place) },
      ),
    );
  const things = [...inventory.values(), ...natural].filter(({ owned }) => !coinKey(describeItem(owned, rulebook)));
  return [...things.map((located) => gearItem(located, sources.get(located.owned.id) ?? [], sheet)), ...elsewhere];
}
