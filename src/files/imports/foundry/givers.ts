import { own, type Effect } from '@/engine';
import { SIZES } from '../../foundryKeys';
import {
  partOf,
  type Givers,
  type Edition,
  type Giver,
  type Part,
  type TheirCasting,
  type TheirClass,
} from '../dossier';
import { at, countAt, nameAt, numberAt, recordAt, textAt, within, wordsAt, type Json } from '../loose';
import { classIdOf } from '../names';
import { abilityNamed, SENSES, SPEEDS } from '../stats';
import { advancements, identifierOf, systemOf } from './formulas';
import { castFrom } from './inventory';
import { editionOf, featureFrom, partFrom, spellFrom } from './parts';

const DIVISORS: Record<string, TheirCasting['divisor']> = { full: 1, half: 2, artificer: 2, third: 3, pact: 'pact' };
/** The classes of the 2014 rules that know their spells, and prepare none. */
const KNOWING = ['bard', 'ranger', 'sorcerer', 'warlock', 'fighter', 'rogue'];

/** The speeds and senses that a species or an actor states. */
export function bodyOf(holder: Json, op: 'base' | 'atLeast'): Effect[] {
  const speeds = Object.entries(SPEEDS).map(([way, stat]) => ({ stat, op, value: countAt(holder, `movement.${way}`) }));
  const senses = SENSES.map((stat) => ({
    stat,
    op: 'atLeast' as const,
    value: countAt(holder, `senses.ranges.${stat}`) || countAt(holder, `senses.${stat}`),
  }));
  return [...speeds, ...senses].filter(({ value }) => value > 0);
}

function giverOf(item: Json, items: Json[]): Giver {
  const { name, text, ...gifts } = partFrom(item, items);
  return { name, text, edition: editionOf(item), parts: [{ ...gifts, name, isCarrier: true }] };
}

function castingOf(item: Json | undefined, actor: Json, ruleset: Edition): TheirCasting | undefined {
  const system = systemOf(item);
  const progression = textAt(system, 'spellcasting.progression') ?? textAt(system, 'spellcasting') ?? '';
  const divisor = own(DIVISORS, progression);
  const ability = abilityNamed(
    textAt(system, 'spellcasting.ability') ?? textAt(systemOf(actor), 'attributes.spellcasting'),
  );
  const roundsUp = progression === 'artificer' || (progression === 'half' && ruleset === 'srd-5.2');
  return divisor && ability ? { ability, divisor, roundsUp } : undefined;
}

function rollsOf(item: Json, level: number, hitDie: number, isFirst: boolean): TheirClass['hitPointRolls'] {
  const values = recordAt(advancements(item, 'HitPoints')[0], 'value');
  const rolls = Array.from({ length: Math.min(level, 20) }, (_, index) => {
    const value = values[index + 1];
    if (isFirst && index === 0) return null;
    return value === 'max' ? hitDie : typeof value === 'number' ? within(value, 1, hitDie) : null;
  });
  return rolls.some(Boolean) ? rolls : undefined;
}

/** Versions before 2.4 have only the name of a species or background. */
function originOf(actor: Json, items: Json[], type: 'race' | 'background'): { item?: Json; giver?: Giver } {
  const stated = nameAt(systemOf(actor), `details.${type}`);
  const item = items.find((one) => one.type === type && one._id === stated) ?? items.find((one) => one.type === type);
  if (item) return { item, giver: giverOf(item, items) };
  return { giver: stated && !/^(?=.*\d)[a-z0-9]{16}$/i.test(stated) ? { name: stated, parts: [] } : undefined };
}

/** The character's classes, species, background, features and spells, each with whatever gave it. */
export function giversOf(actor: Json, items: Json[], ruleset: Edition, classItems: Json[]): Givers {
  const byId = new Map<unknown, Giver>();
  const classes = classItems.map((item, index): TheirClass => {
    const system = systemOf(item);
    const subclassItem = items.find(
      (one) => one.type === 'subclass' && systemOf(one).classIdentifier === identifierOf(item),
    );
    const oldName = nameAt(system, 'subclass');
    const level = within(numberAt(system, 'levels'), 1, 1000);
    const hitDie = within(
      Number((textAt(system, 'hd.denomination') ?? textAt(system, 'hitDice'))?.slice(1)) || 8,
      2,
      100,
    );
    const theirs: TheirClass = {
      ...giverOf(item, items),
      level,
      hitDie,
      hitDiceSpent: countAt(system, 'hd.spent') || countAt(system, 'hitDiceUsed'),
      hitPointRolls: rollsOf(item, level, hitDie, index === 0),
      casting: castingOf(item, actor, ruleset) ?? castingOf(subclassItem, actor, ruleset),
      subclass: subclassItem ? giverOf(subclassItem, items) : oldName ? { name: oldName, parts: [] } : undefined,
      spells: [],
    };
    // The increases of a class belong to the feats that it offers.
    const [carrier] = theirs.parts as [Part];
    theirs.parts.push(partOf('Ability Score Improvement', { isCarrier: true, increases: carrier.increases.splice(0) }));
    byId.set(item._id, theirs);
    if (subclassItem && theirs.subclass) byId.set(subclassItem._id, theirs.subclass);
    return theirs;
  });
  const [race, origin] = [originOf(actor, items, 'race'), originOf(actor, items, 'background')];
  for (const { item, giver } of [race, origin]) if (item && giver) byId.set(item._id, giver);
  const size = SIZES.findIndex(([key]) => key === textAt(systemOf(actor), 'traits.size')) + 1 || 3;
  const body = bodyOf(race.item ? systemOf(race.item) : recordAt(systemOf(actor), 'attributes'), 'base');
  race.giver?.parts.push(
    partOf(`Size and speed: ${size === 2 ? 'Small' : 'Medium'}`, {
      isCarrier: true,
      effects: [...body, { stat: 'size', op: 'base', value: size }],
    }),
  );

  const givers: Givers = { classes, species: race.giver, background: origin.giver, parts: [] };
  const giverId = (item: Json): string | undefined =>
    castFrom(item) ?? textAt(item, 'flags.dnd5e.advancementOrigin')?.split('.')[0];
  const features = new Map<unknown, Part>();
  for (const item of items.filter(({ type }) => type === 'feat')) {
    const part = featureFrom(item, items);
    const type = textAt(systemOf(item), 'type.value');
    const byType = type === 'race' ? race.giver : type === 'background' ? origin.giver : undefined;
    features.set(item._id, part);
    (byId.get(giverId(item)) ?? byType ?? givers).parts.push(part);
  }
  const casters = classes.filter(({ casting }) => casting);
  for (const item of items.filter(({ type }) => type === 'spell')) {
    const from = giverId(item);
    const identifier = (textAt(systemOf(item), 'sourceItem') ?? textAt(systemOf(item), 'sourceClass'))
      ?.split(':')
      .at(-1);
    const caster =
      classes[classItems.findIndex((one) => identifierOf(one) === identifier)] ??
      (casters.length === 1 ? casters[0] : undefined);
    const knows = (one: TheirClass): boolean => ruleset === 'srd-5.1' && KNOWING.includes(classIdOf(one.name));
    const spell = spellFrom(item, items, caster ? !knows(caster) : !casters.every(knows));
    const linked = items.find(
      (one) => one.type !== 'class' && one.type !== 'spell' && identifier && identifierOf(one) === identifier,
    )?._id;
    const giver = [from, linked]
      .map(
        (id) => features.get(id) ?? (classes.includes(byId.get(id) as TheirClass) ? undefined : byId.get(id)?.parts[0]),
      )
      .find(Boolean);
    if (giver) giver.spells.push({ ...spell, isReady: true, isGranted: true });
    else if (castFrom(item) && items.some(({ _id }) => _id === from)) continue;
    else if (caster) caster.spells.push(spell);
    else givers.parts.push(partOf('Spells', { isCarrier: true, spells: [spell] }));
  }
  return givers;
}

/** The class items, the starting one first. */
export function classesIn(actor: Json, items: Json[]): Json[] {
  const isFirst = ({ _id }: Json): number => Number(_id === at(systemOf(actor), 'details.originalClass'));
  return items.filter(({ type }) => type === 'class').sort((one, other) => isFirst(other) - isFirst(one));
}

/** The conditions that an actor's effects stand for. */
export const statusesOf = (effect: Json): string[] =>
  [...wordsAt(effect, 'statuses'), textAt(effect, 'flags.core.statusId') ?? []].flat();
