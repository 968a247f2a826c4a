import {
  attackWith,
  castingAbilities,
  deriveOnce,
  displayName,
  hitPointsOf,
  isOnPerson,
  leftOf,
  own,
  readStat,
  slotsOf,
  statOf,
  statsIn,
  traitsOf,
  withoutGear,
  type Character,
  type Rulebook,
  type Sheet,
  type Trait,
} from '@/engine';
import { SIZES } from '../../foundryKeys';
import { restingSheet } from '../resting';
import { Bonuses } from './Bonuses';
import { html, idFor, STATS, type Data, type FoundryItem } from './documents';
import { currencyIn, gearItems } from './gear';
import { ARMOR_TRAINING, baseItemOf, LANGUAGES, short } from './keys';
import { combatOf, testsOf } from './numbers';
import { castsWith, originItems, originsIn, rangesOf } from './origins';
import { spellItems } from './spells';

/** Traits by Foundry's keys, and by name where it has none. */
const listOf = (traits: readonly Trait[], keyOf: (id: string) => string | undefined): Data => ({
  value: traits.flatMap(({ id }) => keyOf(id) ?? []),
  custom: traits.flatMap(({ id, name }) => (keyOf(id) ? [] : name.replaceAll(';', ','))).join(';'),
});

function weaponTraining(sheet: Sheet): Data {
  const groups = ['simple', 'martial'].filter((id) =>
    traitsOf(sheet, 'weapon').some((one) => one.id === `${id}-weapons`),
  );
  const plain = [...sheet.rulebook.items.values()].filter(
    ({ weapon, rarity, countsAs }) => weapon && !weapon.natural && !rarity && !countsAs,
  );
  const singles = plain.filter(
    ({ id, weapon }) =>
      !groups.includes(weapon?.category ?? '') && attackWith({ id, item: id }, sheet)?.stat('attack.proficiency').value,
  );
  const mastered = traitsOf(sheet, 'mastery').map(({ id }) => baseItemOf({ id: id.replace(/-mastery$/, '') }));
  return {
    value: [...groups.map(short), ...new Set(singles.map(baseItemOf))],
    custom: '',
    mastery: { value: mastered },
  };
}

function traitsData(sheet: Sheet): Data {
  const { traits, conditions } = sheet.rulebook;
  const against = (id: string): string => id.replace(/-[a-z]+$/, '');
  const damageType = (id: string): string | undefined =>
    traits.get(against(id))?.kind === 'damage-type' ? against(id) : undefined;
  const immunities = traitsOf(sheet, 'immunity');
  const toConditions = immunities.filter(({ id }) => conditions.has(against(id)));
  return {
    dr: listOf(traitsOf(sheet, 'resistance'), damageType),
    dv: listOf(traitsOf(sheet, 'vulnerability'), damageType),
    di: listOf(
      immunities.filter((one) => !toConditions.includes(one)),
      damageType,
    ),
    ci: listOf(toConditions, against),
    languages: listOf(traitsOf(sheet, 'language'), (id) => own(LANGUAGES, id)),
    armorProf: listOf(traitsOf(sheet, 'armor'), (id) => own(ARMOR_TRAINING, id)),
    weaponProf: weaponTraining(sheet),
  };
}

/** Slots that are left. Foundry works out the maximum from the classes, unless something else changes it. */
function slotsData(sheet: Sheet): Data {
  const slot = (id: string): Data => {
    const counter = slotsOf(sheet).find(({ key }) => key === id);
    const { parts, value } = statOf(sheet, id);
    return { value: counter ? leftOf(counter) : 0, override: parts.some(({ op }) => op !== 'base') ? value : null };
  };
  const levels = statsIn(sheet, 'slots').map(({ id }, at) => [`spell${at + 1}`, slot(id)]);
  return { ...Object.fromEntries(levels), pact: slot('pactSlots') };
}

function detailsOf(sheet: Sheet): Data {
  const { profile = {}, play, notes } = sheet.character;
  const first = (kind: 'species' | 'background' | 'class'): string | null =>
    originsIn(sheet, kind).map(({ key }) => idFor(key))[0] ?? null;
  const { alignment = '', faith = '', age = '', height = '', weight = '', pronouns = '' } = profile;
  return {
    race: first('species'),
    background: first('background'),
    originalClass: first('class') ?? '',
    xp: { value: play?.experience ?? 0 },
    biography: { value: html(profile.backstory, profile.allies, notes), public: '' },
    appearance: profile.appearance ?? '',
    trait: profile.personality ?? '',
    gender: pronouns,
    alignment,
    faith,
    age,
    height,
    weight,
  };
}

const SHOWN_ON_HOVER = 30;
const SHOWN_TO_OWNER = 40;
const FRIENDLY = 1;

function tokenOf(sheet: Sheet, squares: number): Data {
  const range = statOf(sheet, 'darkvision').value;
  return {
    name: displayName(sheet.character),
    actorLink: true,
    disposition: FRIENDLY,
    displayName: SHOWN_ON_HOVER,
    displayBars: SHOWN_TO_OWNER,
    bar1: { attribute: 'attributes.hp' },
    width: squares,
    height: squares,
    sight: { enabled: true, range, visionMode: range > 0 ? 'darkvision' : 'basic' },
  };
}

/** A player character of Foundry's dnd5e system. */
export interface FoundryActor {
  name: string;
  type: 'character';
  system: Data;
  items: FoundryItem[];
  effects: Data[];
  prototypeToken: Data;
  _stats: typeof STATS;
}

/** A character as an actor for Foundry's Import Data, in the shape of dnd5e 5.3. */
export function foundryActor(character: Character, rulebook: Rulebook): FoundryActor {
  const sheet = restingSheet(character, rulebook);
  const { damage = 0, tempHp = 0, deathSaves, conditions, inspiration = false } = character.play ?? {};
  const bonuses = new Bonuses(sheet, [...originItems(sheet), ...gearItems(sheet), ...spellItems(sheet)]);
  const [size, squares] = SIZES[statOf(sheet, 'size').value - 1] ?? SIZES[2];
  const casting = character.classes.map((levels) => castsWith(levels.class, sheet)).find(Boolean);
  const system = {
    ...testsOf(sheet, deriveOnce(withoutGear(sheet.character), rulebook), bonuses),
    attributes: {
      ...combatOf(sheet, bonuses),
      ...rangesOf(sheet),
      hp: { value: Math.max(0, hitPointsOf(sheet).max - damage), max: null, temp: tempHp },
      death: { success: deathSaves?.successes ?? 0, failure: deathSaves?.failures ?? 0 },
      exhaustion: conditions?.flatMap(({ condition, level = 1 }) => (condition === 'exhaustion' ? level : []))[0] ?? 0,
      inspiration,
      attunement: { max: readStat(sheet.scope, 'attunementLimit') },
      spellcasting: casting ?? short(castingAbilities(sheet)[0] ?? ''),
    },
    details: detailsOf(sheet),
    traits: { size, ...traitsData(sheet) },
    currency: currencyIn(sheet, isOnPerson),
    spells: slotsData(sheet),
  };
  const name = displayName(character);
  return {
    name,
    type: 'character',
    system,
    ...bonuses.finish(),
    prototypeToken: tokenOf(sheet, squares),
    _stats: STATS,
  };
}
