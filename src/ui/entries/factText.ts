import {
  allOf,
  capitalize,
  describeItem,
  itemStrength,
  moneyText,
  nameFromId,
  pluralOf,
  pounds,
  signed,
  stackName,
  statName,
  tableText,
  type CastingTerms,
  type Feature,
  type Item,
  type ItemView,
  type Lot,
  type Power,
  type Rulebook,
  type Spell,
  type Uses,
} from '@/engine';
import { ACTION_NAMES } from '../words';
import { armorText, containerClauses, effectText, formulaText } from './entryText';
import { activitySentence, consequenceText, costText, durationText, rollSentence } from './playText';

/** A labeled fact. One with no text is left out. */
export type Fact = [label: string, text: string | false | undefined];

const RESTS = { short: ' per short or long rest', long: ' per long rest', manual: '' };

type Giving = Partial<Feature & Pick<Item, 'curse' | 'floats'> & Pick<Power, 'onCast'>>;

function usesText({ max, rest, shortRestRegains, dawnRegains, note }: Uses, rulebook: Rulebook): string {
  const returns = [
    shortRestRegains !== undefined && `, ${formulaText(shortRestRegains, rulebook)} back on a short rest`,
    dawnRegains && `, ${dawnRegains} back at dawn`,
  ];
  return `${formulaText(max, rulebook)}${RESTS[rest]}${returns.filter(Boolean).join('')}${note ? ` (${note})` : ''}`;
}

/** ` (at will, DC 15)`, for a spell that is had on terms of its own. */
function termsText(given: CastingTerms, rulebook: Rulebook): string {
  const { atWill, cost, dc, toHit, castAt, castUpTo, uses, withUse, noSlots, noRitual } = given;
  const terms = [
    atWill && 'at will',
    cost && `for ${costText(cost, rulebook)}`,
    uses && `${withUse ? '' : 'free '}${usesText(uses, rulebook)}`,
    noSlots && !withUse && 'never with a slot',
    noRitual && 'never as a ritual',
    castAt && `at level ${castAt}`,
    castUpTo && `up to level ${castUpTo}`,
    dc && `DC ${dc}`,
    toHit !== undefined && `${signed(toHit)} to hit`,
  ].filter(Boolean);
  return terms.length > 0 ? ` (${terms.join(', ')})` : '';
}

function grantedNames({ grants }: Giving, rulebook: Rulebook): string[] {
  const traits = (grants?.traits ?? [])
    .flatMap((id) => rulebook.traits.get(id) ?? [])
    .map(({ name, kind }) =>
      ['save', 'resistance', 'immunity', 'vulnerability'].includes(kind) ? `${name} ${kind}` : name,
    );
  return [
    ...traits,
    ...(grants?.conditions ?? []).map((id) => rulebook.conditions.get(id)?.name),
    ...(grants?.feats ?? []).map((id) => rulebook.feats.get(id)?.name),
    ...(grants?.powers ?? []).map((one) => rulebook.powers.get(one.power)?.name.concat(termsText(one, rulebook))),
  ].filter((name) => name !== undefined);
}

const changeLines = (part: Giving, holder: Giving, rulebook: Rulebook): string[] => [
  ...(part.effects ?? []).map((effect) => effectText(effect, rulebook)),
  ...new Set((part.rolls ?? []).map((roll) => rollSentence(roll, holder, rulebook))),
];

/** How an entry is used, and how long that lasts. */
function playFacts(entry: Giving, rulebook: Rulebook): Fact[] {
  const { lasts, modes = [], oneWeapon, activities = [], onCast, curse, floats } = entry;
  const whole = (part: Giving): string =>
    [...changeLines(part, entry, rulebook), ...grantedNames(part, rulebook)].join('\n');
  // A spell states its duration already.
  const isTold = 'spell' in entry && lasts?.endsIf === undefined && !lasts?.endsOn;
  return [
    ...modes.map((mode): Fact => [mode.name, whole(mode) || 'One of its forms']),
    ['Shape', entry.shape && (entry.shape.limits ?? 'You become a creature')],
    ['Goes on', oneWeapon && `One ${oneWeapon.while ?? 'carried'} weapon that you choose`],
    ['Lasts', lasts && !isTold && durationText(lasts, rulebook)],
    ...activities.map((one): Fact => [one.name ?? 'Use', activitySentence(one, entry, rulebook)]),
    ['On casting', onCast && capitalize(consequenceText(onCast, entry, rulebook))],
    ['Floats', floats && 'While on, it counts as held and takes no hand'],
    ['Curse', curse && whole(curse)],
  ];
}

/** What an entry needs, gives and asks. */
export function givingFacts(entry: Giving, rulebook: Rulebook): Fact[] {
  const { prerequisite, action, uses, choices = [], reminders = [], tables = [] } = entry;
  return [
    ['Needs', prerequisite && capitalize(prerequisite.text)],
    ['Takes', action && !('spell' in entry) && ACTION_NAMES[action]],
    ['Uses', uses && capitalize(usesText(uses, rulebook))],
    [entry.switch ? 'While on' : 'Changes', changeLines(entry, entry, rulebook).join('\n')],
    ['Grants', grantedNames(entry, rulebook).join(', ')],
    ['Casts with', entry.castingAbility && statName(entry.castingAbility, rulebook)],
    ...playFacts(entry, rulebook),
    [
      'You choose',
      capitalize(
        allOf(
          choices.map((choice) => {
            const { name, count = 1, terms = {} } = choice;
            const some = count === 1 ? name : `${typeof count === 'number' ? `${count} ` : ''}${pluralOf(choice)}`;
            return some + termsText(terms, rulebook);
          }),
        ),
      ),
    ],
    ['Remember', [...new Set(reminders.map(({ text }) => text))].join('\n')],
    ...tables.map((table): Fact => [`${table.name} (d${table.die})`, tableText(table)]),
  ];
}

const materialText = ({ name, priceCp, consumed }: NonNullable<Spell['materials']>[number]): string =>
  `${name}${priceCp ? ` worth ${moneyText(priceCp)}` : ''}${consumed ? ', used up' : ''}`;

/** How a spell is cast. */
export const spellFacts = (spell: Spell, rulebook: Rulebook): Fact[] => [
  ['Casting time', [spell.castingTime, spell.ritual && 'or as a ritual'].filter(Boolean).join(', ')],
  ['Range', spell.range],
  ['Components', spell.components],
  ['Materials', spell.materials?.map(materialText).join('\n')],
  ['Duration', [spell.duration, spell.concentration && 'with concentration'].filter(Boolean).join(', ')],
  ['Save', spell.save && statName(spell.save, rulebook)],
  ['Attack', spell.attack && `${capitalize(spell.attack)} spell attack`],
  [
    'Dice',
    spell.dice &&
      [spell.dice, spell.addsModifier && '+ your casting modifier', spell.damageType ?? spell.damageTypes?.join(', ')]
        .filter(Boolean)
        .join(' '),
  ],
  ['Higher levels', spell.scaling],
  ['Classes', spell.classes?.map((id) => rulebook.classes.get(id)?.name ?? nameFromId(id)).join(', ')],
];

function armorFacts({ armor }: ItemView): Fact[] {
  if (!armor) return [];
  const drawbacks = [
    armor.strength && `needs Strength ${armor.strength}`,
    armor.noisy && 'Disadvantage on Stealth',
  ].filter(Boolean);
  return [
    [
      armor.category === 'shield' ? 'Shield' : `${capitalize(armor.category)} armor`,
      [armorText(armor), ...drawbacks].join(', '),
    ],
  ];
}

function weaponFacts({ definition: { weapon } }: ItemView, { traits }: Rulebook): Fact[] {
  if (!weapon) return [];
  const named = (id: string, prefix = ''): Fact => [
    `${prefix}${traits.get(id)?.name ?? nameFromId(id)}`,
    traits.get(id)?.summary ?? 'Yes',
  ];
  return [
    [
      `${nameFromId(weapon.category)} ${weapon.reach}`,
      `${weapon.damage} ${weapon.damageType}${weapon.versatile ? `, or ${weapon.versatile} in two hands` : ''}`,
    ],
    ['Range', weapon.range && `${weapon.range} ft`],
    ...(weapon.properties ?? []).map((id) => named(id)),
    ...(weapon.mastery ? [named(weapon.mastery, 'Mastery: ')] : []),
  ];
}

/** All there is to say about an item and its modifiers. */
export function itemFacts(view: ItemView, rulebook: Rulebook): Fact[] {
  const { definition, modifiers, type, rarity, needsAttunement } = view;
  const { container, unpacks } = definition;
  const beneath = type?.requires?.map((id) => (rulebook.clothingTypes.get(id)?.name ?? id).toLowerCase());
  const strength = itemStrength(view);
  return [
    ['Weight', `${pounds(view.weight)}, ${view.size}`],
    ['Value', view.valueCp > 0 && moneyText(view.valueCp)],
    ['Magic', rarity && `${nameFromId(rarity)}${needsAttunement ? ', needs attunement' : ''}`],
    ['Worn as', type && `${type.name}${beneath?.length ? `, over ${allOf(beneath)}` : ''}`],
    ...armorFacts(view),
    ...weaponFacts(view, rulebook),
    ['Strength', strength > 0 && `${strength}, its ${definition.armor ? 'Armor Class' : 'highest damage roll'}`],
    ['Container', container && capitalize(containerClauses(container).join(', '))],
    ...(container?.compartments ?? []).map((one): Fact => [one.name, capitalize(containerClauses(one).join(', '))]),
    ['Unpacks into', unpacks && lotsText(unpacks, rulebook)],
    ['Works while', [definition, ...modifiers].findLast((entry) => entry.while)?.while],
    ...[definition, ...modifiers].flatMap((entry) => givingFacts(entry, rulebook)),
  ];
}

/** `Dagger ×2, Rope`. */
export const lotsText = (lots: readonly Lot[], rulebook: Rulebook): string =>
  lots.map((lot) => stackName(describeItem(lot, rulebook))).join(', ');
