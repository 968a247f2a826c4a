import { idFromName, LIMITS, nameFromId, own, type Feature, type Spell } from '@/engine';
import { FEAT_KINDS, oursIn } from '../../foundryKeys';
import { partOf, type Edition, type Part, type TheirSpell } from '../dossier';
import {
  at,
  countAt,
  listAt,
  nameAt,
  numberAt,
  recordAt,
  textAt,
  valuesAt,
  within,
  wordsAt,
  type Json,
} from '../loose';
import { proseAt } from '../plainText';
import { abilityNamed, points } from '../stats';
import { addEffects } from './effects';
import { advancements, formulaOf, systemOf } from './formulas';
import { trainingOfKey } from './keys';

/** The edition that an item names. Versions before 4 name none. */
export const editionOf = (item: Json): Edition | undefined =>
  own({ 2014: 'srd-5.1', 2024: 'srd-5.2' } as const, textAt(systemOf(item), 'source.rules') ?? '');

/** An item's properties. Older versions have an object of flags in place of a list. */
export const propertiesOf = (system: Json): string[] => [
  ...wordsAt(system, 'properties'),
  ...Object.entries({ ...recordAt(system, 'properties'), ...recordAt(system, 'components') }).flatMap(([key, isSet]) =>
    isSet === true ? key : [],
  ),
];

function actionOf(system: Json): Feature['action'] {
  const type = textAt(system, 'activation.type') ?? textAt(listAt(system, 'activities')[0], 'activation.type');
  return (['action', 'bonus', 'reaction'] as const).find((one) => one === type);
}

function usesOf(system: Json, items: Json[]): Pick<Part, 'uses' | 'spent' | 'left'> {
  const holder = [system, ...listAt(system, 'activities')].find((one) => formulaOf(textAt(one, 'uses.max'), items));
  const max = formulaOf(textAt(holder, 'uses.max'), items);
  if (!max) return {};
  const periods = [textAt(holder, 'uses.per'), ...listAt(holder, 'uses.recovery').map((one) => textAt(one, 'period'))];
  const rest = periods.includes('sr')
    ? 'short'
    : periods.some((one) => /^(lr|day|dawn|dusk)$/.test(one ?? ''))
      ? 'long'
      : 'manual';
  const left = numberAt(holder, 'uses.value');
  if (at(holder, 'uses.spent') !== undefined || left === undefined)
    return { uses: { max, rest }, spent: countAt(holder, 'uses.spent') };
  return { uses: { max, rest }, left };
}

/** Dice as newer versions hold them, or as the text of older ones. */
export function diceOf(system: Json): { dice?: string; type?: string; addsModifier: boolean } {
  const activities = listAt(system, 'activities');
  const parts = [
    at(system, 'damage.base'),
    ...activities.flatMap((one) => [one.healing, ...listAt(one, 'damage.parts')]),
  ];
  const part = parts.find((one) => numberAt(one, 'denomination'));
  const [old, oldType] = Object.values(valuesAt(system, 'damage.parts')[0] ?? []).map(String);
  const [count, sides] = [within(numberAt(part, 'number'), 1, 99), within(numberAt(part, 'denomination'), 1, 999)];
  return {
    dice: part ? `${count}d${sides}` : /[1-9]\d?d[1-9]\d{0,2}/.exec(old ?? '')?.[0],
    type: idFromName(wordsAt(part, 'types')[0] ?? oldType ?? '').slice(0, LIMITS.name) || undefined,
    addsModifier: (textAt(part, 'bonus') ?? old ?? '').includes('@mod'),
  };
}

/** What an item's advancements gave: proficiencies and increases. */
function advanced(item: Json): Pick<Part, 'training' | 'increases'> {
  return {
    training: advancements(item, 'Trait').flatMap((one) =>
      wordsAt(one, 'value.chosen').flatMap((key) => trainingOfKey(key, textAt(one, 'configuration.mode'))),
    ),
    increases: advancements(item, 'AbilityScoreImprovement').flatMap((one) =>
      Object.entries(recordAt(one, 'value.assignments')).flatMap(([key, count]) => {
        const ability = abilityNamed(key);
        return ability ? points(ability, Number(count) || 0) : [];
      }),
    ),
  };
}

/** An item as a part, with what its own effects give its owner. Effects that are all off get a switch. */
export function partFrom(item: Json, items: Json[]): Part {
  const system = systemOf(item);
  const part = partOf(nameAt(item, 'name') ?? 'Unnamed', {
    text: proseAt(system, 'description.value'),
    action: actionOf(system),
    ...advanced(item),
    ...usesOf(system, items),
  });
  const effects = listAt(item, 'effects').filter(({ transfer, type }) => transfer === true && type !== 'enchantment');
  const on = effects.filter(({ disabled }) => disabled !== true);
  const isSwitch = on.length === 0 && effects.length === 1 && item.type === 'feat';
  const target = isSwitch ? partOf(part.name) : part;
  addEffects(target, isSwitch ? effects : on, items);
  if (isSwitch && target.effects.length + target.rolls.length > 0)
    Object.assign(part, { isOn: false, effects: target.effects, rolls: target.rolls });
  return part;
}

/** A feature, option or feat. */
export function featureFrom(item: Json, items: Json[]): Part {
  const system = systemOf(item);
  const [type, subtype] = [textAt(system, 'type.value'), textAt(system, 'type.subtype')];
  const part = partFrom(item, items);
  if (type === 'feat') return { ...part, featKind: oursIn(FEAT_KINDS, subtype) ?? 'general', edition: editionOf(item) };
  const isCarrier = /^(creature type|languages?|size|speed|age|proficiencies|hit points)$/i.test(part.name);
  return { ...part, isCarrier, optionOf: subtype && nameFromId(subtype) };
}

// prettier-ignore
const SCHOOLS: Record<string, string> = {
  abj: 'abjuration', con: 'conjuration', div: 'divination', enc: 'enchantment', evo: 'evocation', ill: 'illusion', nec: 'necromancy', trs: 'transmutation',
};
// prettier-ignore
const UNITS: Record<string, string> = {
  ft: 'feet', mi: 'miles', inst: 'Instantaneous', perm: 'Until dispelled', disp: 'Until dispelled', spec: 'Special', bonus: 'Bonus Action',
};

function measureOf(value: number | undefined, unit: string | undefined): string | undefined {
  if (!unit) return undefined;
  if (/^(round|minute|hour|day)$/.test(unit)) return `${value ?? 1} ${unit}${(value ?? 1) === 1 ? '' : 's'}`;
  return /^(ft|mi)$/.test(unit) ? `${value ?? 0} ${UNITS[unit]}` : (own(UNITS, unit) ?? nameFromId(unit));
}

function factsOf(system: Json): Spell {
  const level = within(numberAt(system, 'level'), 0, 9);
  const properties = propertiesOf(system);
  const activities = listAt(system, 'activities');
  const attack = activities.find(({ type }) => type === 'attack');
  const save = activities.find(({ type }) => type === 'save') ?? system;
  const { dice, type, addsModifier } = diceOf(system);
  const letters = ['vocal', 'somatic', 'material'].flatMap((one) =>
    properties.includes(one) ? one.charAt(0).toUpperCase() : [],
  );
  const material = proseAt(system, 'materials.value');
  const isMelee = textAt(attack, 'attack.type.value') === 'melee' || system.actionType === 'msak';
  const more = activities
    .flatMap((one) => [one.healing, ...listAt(one, 'damage.parts')])
    .find((one) => textAt(one, 'scaling.mode'));
  return {
    level,
    school: own(SCHOOLS, textAt(system, 'school') ?? '') ?? 'unknown',
    castingTime: measureOf(
      numberAt(system, 'activation.value') ?? numberAt(system, 'activation.cost'),
      nameAt(system, 'activation.type'),
    ),
    range: measureOf(numberAt(system, 'range.value'), nameAt(system, 'range.units')),
    duration: measureOf(numberAt(system, 'duration.value'), nameAt(system, 'duration.units')),
    components: `${letters.join(', ')}${material ? ` (${material})` : ''}`.slice(0, LIMITS.line) || undefined,
    concentration: properties.includes('concentration') || undefined,
    ritual: properties.includes('ritual') || undefined,
    save: abilityNamed(textAt(save, 'save.ability') ?? wordsAt(save, 'save.ability')[0]),
    attack: isMelee ? 'melee' : attack || system.actionType === 'rsak' ? 'ranged' : undefined,
    dice,
    damageType: dice && type,
    addsModifier: addsModifier || undefined,
    grows: level === 0 && dice ? 'dice' : undefined,
    upcast: level > 0 && dice && more ? dice.replace(/^\d+/, String(countAt(more, 'scaling.number') || 1)) : undefined,
  };
}

/** A spell. Those of a class that does not prepare are all ready, whatever their boxes say. */
export function spellFrom(item: Json, items: Json[], mustPrepare: boolean): TheirSpell {
  const system = systemOf(item);
  const method = textAt(system, 'method') ?? textAt(system, 'preparation.mode') ?? 'spell';
  const prepared = Number(system.prepared ?? at(system, 'preparation.prepared'));
  const spell = factsOf(system);
  const isGranted = prepared === 2 || ['always', 'innate', 'atwill', 'ritual'].includes(method);
  return {
    name: nameAt(item, 'name') ?? 'Unnamed spell',
    text: proseAt(system, 'description.value'),
    action: actionOf(system),
    spell,
    isReady: isGranted || prepared === 1 || spell.level === 0 || method === 'pact' || !mustPrepare,
    isGranted,
    ability: abilityNamed(textAt(system, 'ability')),
    ...usesOf(system, items),
  };
}
