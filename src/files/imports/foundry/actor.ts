import { idFromName, LIMITS, own, sum, withArticle, type Profile } from '@/engine';
import { isRecord } from '../../isRecord';
import { FileError } from '../../json';
import { noteUnread, partOf, partsIn, type Dossier, type Part } from '../dossier';
import { at, countAt, listAt, nameAt, numberAt, recordAt, textAt, within, wordsAt, type Json } from '../loose';
import { proseAt, underHeadings } from '../plainText';
import { abilityNamed, scoresBy, skillStat } from '../stats';
import { addChange, addEffects, BONUSES, changesOf } from './effects';
import { identifierOf, systemOf } from './formulas';
import { bodyOf, classesIn, giversOf, statusesOf } from './givers';
import { inventoryOf } from './inventory';
import { nameOfKey, skillNamed, TRAINING_KINDS } from './keys';
import { editionOf } from './parts';

const KINDS: Record<string, string> = {
  npc: 'an NPC',
  group: 'a group',
  encounter: 'an encounter',
  vehicle: 'a vehicle',
};

function refuseOthers(document: Json): void {
  const game = ['_stats.systemId', '_stats.exportSource.systemId', 'flags.exportSource.system']
    .map((path) => nameAt(document, path))
    .find(Boolean);
  if (game && game !== 'dnd5e')
    throw new FileError(`It is from Foundry, but for another game (“${game}”). Only dnd5e characters come in.`);
  const type = nameAt(document, 'type') ?? '';
  if (type !== 'character') {
    const what =
      own(KINDS, type) ??
      withArticle(Array.isArray(document.items) ? `actor of the type “${type}”` : `item of the type “${type}”`);
    throw new FileError(`It is ${what} from Foundry, not a player’s character.`);
  }
  if (numberAt(systemOf(document), 'abilities.str.value') === undefined && !game)
    throw new FileError('It is from Foundry, but has no D&D ability scores, so it is probably for another game.');
}

/** The proficiencies, defenses and bonuses that stand on the actor itself. */
function ownTraits(system: Json, items: Json[]): Part {
  const part = partOf('Traits', { isCarrier: true });
  const train = (name: string | undefined, level = 0): void => {
    if (name && level >= 1) part.training.push({ kind: 'proficiency', name });
    if (name && level >= 2) part.training.push({ kind: 'expertise', name });
  };
  const paths = Object.keys(BONUSES);
  for (const key of Object.keys(recordAt(system, 'abilities'))) {
    const name = abilityNamed(key);
    if (name && numberAt(system, `abilities.${key}.proficient`)) part.training.push({ kind: 'save', name });
    paths.push(`abilities.${key}.bonuses.save`, `abilities.${key}.bonuses.check`);
  }
  for (const key of Object.keys(recordAt(system, 'skills'))) {
    const [level, stat] = [numberAt(system, `skills.${key}.value`), skillStat(skillNamed(key) ?? '')];
    train(skillNamed(key), level);
    // A bard's half proficiency is a feature of ours.
    if (level === 0.5 && stat && !items.some((item) => item.type === 'class' && identifierOf(item) === 'bard'))
      part.effects.push({ stat, op: 'add', value: 'floor(proficiencyBonus / 2)' });
    paths.push(`skills.${key}.bonuses.check`, `skills.${key}.bonuses.passive`);
  }
  for (const key of Object.keys(recordAt(system, 'tools')))
    train(nameOfKey(key), numberAt(system, `tools.${key}.value`));
  for (const [group, kind] of Object.entries(TRAINING_KINDS)) {
    const custom = nameAt(system, `traits.${group}.custom`)?.split(';') ?? [];
    const names = [...wordsAt(system, `traits.${group}.value`).map(nameOfKey), ...custom.map((name) => name.trim())];
    part.training.push(...names.filter(Boolean).map((name) => ({ kind, name })));
  }
  for (const key of wordsAt(system, 'traits.weaponProf.mastery.value'))
    part.training.push({ kind: 'mastery', name: nameOfKey(key) });
  for (const path of paths) {
    const text = textAt(system, path);
    if (text && !addChange(part, path, 'add', text, items)) noteUnread(part, `${path} ${text}`.slice(0, LIMITS.line));
  }
  addChange(part, 'attributes.ac.calc', 'add', textAt(system, 'attributes.ac.calc') ?? '', items);
  const natural = at(system, 'attributes.ac.calc') === 'natural' && numberAt(system, 'attributes.ac.flat');
  if (natural) part.effects.push({ stat: 'armorClass', op: 'base', value: natural });
  part.effects.push(...bodyOf(recordAt(system, 'attributes'), 'atLeast').filter(({ stat }) => stat !== 'speed'));
  return part;
}

/** The three counters that a player can label, unless an item stands for them. */
const resourcesOf = (system: Json): Part[] =>
  listAt(system, 'resources').flatMap((resource) => {
    const [name, max] = [nameAt(resource, 'label'), countAt(resource, 'max')];
    const rest = resource.sr ? 'short' : resource.lr ? 'long' : 'manual';
    return name && max ? partOf(name, { uses: { max, rest }, left: countAt(resource, 'value') }) : [];
  });

function totalsOf(system: Json, effects: Json[]): Dossier['totals'] {
  const calc = textAt(system, 'attributes.ac.calc');
  // An actor's speed is stated before its effects.
  const isHastened = effects.flatMap(changesOf).some(({ path }) => path.startsWith('attributes.movement'));
  const stated = {
    maxHp: numberAt(system, 'attributes.hp.max'),
    armorClass: numberAt(system, calc === 'flat' ? 'attributes.ac.flat' : calc ? '' : 'attributes.ac.value'),
    speed: isHastened ? undefined : numberAt(system, 'attributes.movement.walk'),
  };
  return Object.fromEntries(Object.entries(stated).flatMap(([stat, value]) => (value ? [[stat, value]] : [])));
}

function profileOf(details: Json): Profile {
  const prose = (path: string): string | undefined => proseAt(details, path);
  return {
    age: nameAt(details, 'age'),
    height: nameAt(details, 'height'),
    weight: nameAt(details, 'weight'),
    alignment: nameAt(details, 'alignment'),
    faith: nameAt(details, 'faith'),
    appearance: underHeadings({
      '': prose('appearance'),
      Gender: prose('gender'),
      Hair: prose('hair'),
      Eyes: prose('eyes'),
      Skin: prose('skin'),
    }),
    personality: underHeadings({
      '': prose('trait'),
      Ideals: prose('ideal'),
      Bonds: prose('bond'),
      Flaws: prose('flaw'),
    }),
    backstory: prose('biography.value'),
  };
}

function slotsOf(system: Json): Dossier['slots'] {
  const slots = Object.entries(recordAt(system, 'spells')).flatMap(([key, slot]) => {
    const left = numberAt(slot, 'value');
    return left === undefined
      ? []
      : [[key === 'pact' ? 'pactSlots' : key.replace('spell', 'slots.level'), { left: Math.round(left) }] as const];
  });
  return Object.fromEntries(slots);
}

/** A dnd5e actor from Foundry, of any version. Nothing, if the value is not from there. */
export function foundryDossier(actor: unknown): Dossier | undefined {
  if (
    !isRecord(actor) ||
    typeof actor.type !== 'string' ||
    !('name' in actor || 'items' in actor) ||
    !isRecord(actor.system ?? actor.data)
  )
    return undefined;
  refuseOthers(actor);
  const [system, items] = [systemOf(actor), listAt(actor, 'items')];
  const classItems = classesIn(actor, items);
  const ruleset =
    [...classItems, ...items.filter(({ type }) => type === 'race')].map(editionOf).find(Boolean) ?? 'srd-5.1';
  const givers = giversOf(actor, items, ruleset, classItems);
  const effects = listAt(actor, 'effects').filter(({ disabled }) => disabled !== true);
  const remarks: string[] = [];
  for (const effect of effects.filter((one) => statusesOf(one).length === 0)) {
    const name = nameAt(effect, 'name') ?? nameAt(effect, 'label') ?? 'Effect';
    const origin = textAt(effect, 'origin') ?? '';
    // Older versions copy each item's effects onto the actor.
    if (
      items.some(
        (item) =>
          origin.endsWith(`.${textAt(item, '_id')}`) && listAt(item, 'effects').some(({ transfer }) => transfer),
      )
    )
      continue;
    if (origin.includes('Item.')) remarks.push(`The passing effect “${name}” was on in Foundry, and is not on here.`);
    else {
      const part = partOf(name, { isOn: true, text: proseAt(effect, 'description') });
      addEffects(part, [effect], items);
      givers.parts.push(part);
    }
  }
  if (at(system, 'attributes.ac.calc') === 'custom')
    remarks.push(
      `Not understood: the Armor Class formula “${nameAt(system, 'attributes.ac.formula') ?? ''}”. Armor Class follows the rules here.`,
    );
  const name = nameAt(actor, 'name') ?? '';
  const id = nameAt(actor, '_stats.exportSource.uuid')?.split('.').at(-1) ?? nameAt(actor, '_id') ?? name;
  const [successes, failures] = ['success', 'failure'].map((kind) =>
    within(numberAt(system, `attributes.death.${kind}`), 0, 3),
  ) as [number, number];
  const exhaustion = within(numberAt(system, 'attributes.exhaustion'), 0, 6);
  const statuses = [...new Set(effects.flatMap(statusesOf))].filter((one) => one !== 'exhaustion');
  const modified = within(numberAt(actor, '_stats.modifiedTime'), 0, 8e15);
  // A score is stated before the effects of features.
  const lasting = partsIn(givers).flatMap((part) => (part.isOn === false ? [] : part.effects));
  const raisedBy = (ability: string): number =>
    sum(lasting, ({ stat, op, value }) => (stat === ability && op === 'add' ? Number(value) || 0 : 0));
  const tempMax = numberAt(system, 'attributes.hp.tempmax') ?? 0;
  const totals = totalsOf(system, [
    ...effects,
    ...items.flatMap((item) => listAt(item, 'effects').filter(({ disabled }) => !disabled)),
  ]);
  if (totals.maxHp) totals.maxHp += tempMax;
  return {
    tool: 'Foundry',
    id: `foundry-${idFromName(id)}`,
    name,
    editedAt: modified ? new Date(modified).toISOString() : undefined,
    ruleset,
    scores: scoresBy(
      (ability) => (numberAt(system, `abilities.${ability.slice(0, 3)}.value`) ?? 10) + raisedBy(ability),
    ),
    ...givers,
    parts: [...givers.parts, ...resourcesOf(system), ownTraits(system, items)],
    items: inventoryOf(actor, items),
    totals,
    adjustments: [{ stat: 'maxHp', add: tempMax, note: 'A passing change in Foundry' }],
    play: {
      tempHp: countAt(system, 'attributes.hp.temp') || undefined,
      deathSaves: successes + failures > 0 ? { successes, failures } : undefined,
      inspiration: at(system, 'attributes.inspiration') === true || undefined,
      experience: countAt(system, 'details.xp.value') || undefined,
      conditions: [
        ...statuses.map((condition) => ({ condition })),
        ...(exhaustion ? [{ condition: 'exhaustion', level: exhaustion }] : []),
      ],
    },
    currentHp: numberAt(system, 'attributes.hp.value') && countAt(system, 'attributes.hp.value'),
    slots: slotsOf(system),
    creatures: [],
    profile: profileOf(recordAt(system, 'details')),
    notes: proseAt(system, 'details.biography.public') ?? '',
    remarks,
  };
}
