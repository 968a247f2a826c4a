import {
  allOf,
  anyOf,
  capitalize,
  figure,
  memo,
  nameFromId,
  own,
  plainWords,
  statName,
  type Activity,
  type Consequence,
  type Cost,
  type Duration,
  type Feature,
  type Figure,
  type Regain,
  type RollEffect,
  type Rulebook,
} from '@/engine';
import { formulaText } from './entryText';

type Amount = string | number;
/** The entry that holds a row, for the figures that the row names. */
type Holder = Pick<Feature, 'figures'>;

const joined = (parts: (string | false | undefined)[], joint = ', '): string => parts.filter(Boolean).join(joint);

/** What to call the rolls that are no stat on the sheet, and the families of those that are. */
export const ROLL_NAMES: Record<string, string> = {
  'attack.toHit': 'weapon attack rolls',
  'attack.damage': 'weapon damage',
  'spellAttack.*': 'spell attack rolls',
  'spell.damage': 'spell damage and healing',
  'save.*': 'saving throws',
  'check.*': 'ability checks',
  'skill.*': 'skill checks',
  'tool.check': 'tool checks',
  'roll.hitDie': 'hit dice',
  'roll.feature': 'the dice of features and items',
  'damage.incoming': 'damage that you take',
};

/** `saving throws`, `Wisdom saves` or `Stealth`. */
export const rollName = (id: string, rulebook: Rulebook): string =>
  own(ROLL_NAMES, id) ?? statName(id, rulebook).replace(/ (save|check)$/, '$&s');

/** A formula that stands among other words, in brackets unless it is one number. */
const inline = (amount: Amount, rulebook: Rulebook): string =>
  typeof amount === 'number' ? figure(amount) : `(${formulaText(amount, rulebook)})`;

const counted = (amount: Amount, noun: string, rulebook: Rulebook, plural = `${noun}s`): string =>
  `${inline(amount, rulebook)} ${amount === 1 ? noun : plural}`;

/** `2d4 + 2`, `(slot level + 1)d8` or `5`. */
export function diceText({ dice = 1, die, value }: Omit<Figure, 'name'>, rulebook: Rulebook): string {
  // The formula of a die's sides is too long to read inside a sentence.
  const rolled =
    typeof die === 'string'
      ? `${dice === 1 ? 'a die' : 'dice'} of varying size`
      : die !== undefined && `${inline(dice, rulebook)}d${die}`;
  return joined([rolled, value !== undefined && formulaText(value, rulebook)], ' + ').replace('+ −', '− ') || '0';
}

/** The name of every entry or feature that has limited uses, by its id. */
export const poolsOf = memo((rulebook: Rulebook): ReadonlyMap<string, string> => {
  const lists = [
    'classes',
    'subclasses',
    'species',
    'backgrounds',
    'rules',
    'feats',
    'traits',
    'powers',
    'items',
    'modifiers',
    'writeIns',
  ] as const;
  const entries = lists.flatMap((list): (Feature & { features?: readonly Feature[] })[] => [
    ...rulebook[list].values(),
  ]);
  return new Map(
    entries
      .flatMap((entry) => [entry, ...(entry.features ?? [])])
      .flatMap(({ id, name, uses }) => (uses ? [[id, uses.called ?? name]] : [])),
  );
});

const ofPool = (pool: string | undefined, rulebook: Rulebook): string =>
  pool === undefined ? '' : ` of ${poolsOf(rulebook).get(pool) ?? nameFromId(pool)}`;

/** `1 use of Rage`, or `a spell slot`. */
export function costText({ from, pool, amount = 1 }: Cost, rulebook: Rulebook): string {
  const texts: Record<Cost['from'], string> = {
    uses: counted(amount, 'use', rulebook) + ofPool(pool, rulebook),
    slot: `a spell slot${amount === 1 ? '' : ` of level ${inline(amount, rulebook)} or higher`}`,
    'pact-slot': 'a Pact Magic slot',
    casting: 'a casting of this spell',
    item: amount === 1 ? 'the item' : `${inline(amount, rulebook)} of the item`,
    'hit-die': counted(amount, 'hit die', rulebook, 'hit dice'),
    inspiration: 'Heroic Inspiration',
  };
  return texts[from];
}

/** `Add 2d6 fire to weapon damage, once a turn, when you choose “Searing Blow”`. */
export function rollSentence(roll: RollEffect, { figures }: Holder, rulebook: Rulebook): string {
  const { does, ask, cost, note, damageType } = roll;
  const on = allOf(roll.on.map((id) => rollName(id, rulebook)));
  const numbers = figures?.find(({ name }) => name === roll.figure) ?? roll;
  const amount = joined([diceText(numbers, rulebook), damageType && plainWords(damageType)], ' ');
  const value = formulaText(numbers.value ?? 0, rulebook);
  const rerolled = roll.dice === undefined ? 'dice' : `up to ${counted(roll.dice, 'die', rulebook, 'dice')}`;
  const heads: Record<RollEffect['does'], string> = {
    advantage: `Advantage on ${on}`,
    disadvantage: `Disadvantage on ${on}`,
    noAdvantage: `No Advantage on ${on}`,
    fail: `Fail ${on} automatically`,
    add: `Add ${amount} to ${on}`,
    subtract: `Take ${amount} from ${on}`,
    forgo: `Give up ${amount} of the extra dice on ${on}`,
    reroll: `Reroll ${rerolled}${roll.value === undefined ? '' : ` showing ${value}${value === '1' ? '' : ' or less'}`} on ${on}`,
    dieAtLeast: `Each die counts as at least ${value} on ${on}`,
    maximize: `Each die counts as its highest on ${on}`,
    totalAtLeast: `The total is at least ${value} on ${on}`,
    multiply: value === '0.5' ? `Halve ${on}` : `Multiply ${on} by ${value}`,
    damageType: `${capitalize(on)} becomes ${damageType ? plainWords(damageType) : 'another type'}`,
    note: `A note on ${on}`,
  };
  const sentence = joined([
    heads[does],
    roll.onCritical && 'on a Critical Hit',
    roll.while && `while ${roll.while}`,
    roll.if !== undefined && `if ${formulaText(roll.if, rulebook)}`,
    roll.oncePerTurn && 'once a turn',
    ask && `when you ${ask.endsWith('?') ? 'say yes to' : 'choose'} “${ask}”`,
    cost && `for ${costText(cost, rulebook)}`,
  ]);
  const shown = roll.shows && `${roll.shows.name} ${inline(roll.shows.value, rulebook)}`;
  return joined([sentence, note && joined([note, shown])], ': ');
}

const ENDINGS: Record<NonNullable<Duration['endsOn']>[number], string> = {
  'short-rest': 'rest',
  'long-rest': 'finish a long rest',
  damage: 'take damage',
  attack: 'attack',
  casting: 'cast a spell',
  roll: 'use it on a roll',
};

const OPEN_SPANS = {
  turn: 'Until this turn ends',
  'next-turn': 'Until your next turn',
  'until-ended': 'Until it is ended',
  forever: 'For good',
};

/** `10 minutes. It ends if you wear heavy armor`. */
export function durationText(
  { unit, amount = 1, endsIf, because, endsOn = [], leaves }: Duration,
  rulebook: Rulebook,
): string {
  const ends = [
    endsOn.length > 0 && `when you ${anyOf(endsOn.map((event) => ENDINGS[event]))}`,
    endsIf !== undefined && `if ${because ?? formulaText(endsIf, rulebook)}`,
  ];
  const left = leaves && `Then comes ${rulebook.powers.get(leaves)?.name ?? nameFromId(leaves)}`;
  const span = own(OPEN_SPANS, unit) ?? counted(amount, unit.slice(0, -1), rulebook);
  return joined([span, ends.some(Boolean) && `It ends ${joined(ends, ', or ')}`, left], '. ');
}

/** `regain 1 use of Rage`. */
export function regainText({ what, pool, amount, upTo }: Regain, rulebook: Rulebook): string {
  const some = (noun: string): string => (amount === undefined ? `all ${noun}s` : counted(amount, noun, rulebook));
  const [level, cap] = [amount, upTo].map((one) => one !== undefined && inline(one, rulebook));
  const texts: Record<Regain['what'], string> = {
    uses: `regain ${some('use')}${ofPool(pool, rulebook)}${cap ? `, up to ${cap}` : ''}`,
    slot: `regain a ${level ? `level ${level} ` : ''}spell slot`,
    'new-slot': `gain a ${level ? `level ${level} ` : ''}spell slot`,
    'slot-levels': `regain ${some('level')} of spell slots${cap ? `, none above level ${cap}` : ''}`,
    'pact-slots': `regain ${some('Pact Magic slot')}`,
    inspiration: 'gain Heroic Inspiration',
  };
  return texts[what];
}

const TARGETS = { self: '', others: 'for someone else', anyone: 'for you or someone else' };

/** What comes of using or casting something, clause by clause. */
function consequenceClauses(
  result: Consequence,
  { figures }: Holder,
  rulebook: Rulebook,
): (string | false | undefined)[] {
  const { gives, cures = [], puts = [], regains = [], attacks } = result;
  const summoned = [...new Set(result.summons?.flatMap(({ creatures = [] }) => creatures))];
  const rolled = figures?.find(({ name }) => name === result.figure);
  const amount = rolled && diceText(rolled, rulebook);
  const gifts = {
    healing: `heal ${amount}`,
    'temp-hp': `gain ${amount} temporary hit points`,
    damage: joined(['deal', amount, rolled?.unit, 'damage'], ' '),
    survival: `drop to ${amount} hit points in place of 0`,
  };
  const named = (list: 'conditions' | 'powers' | 'creatures', ids: readonly string[]): string =>
    allOf(ids.map((id) => rulebook[list].get(id)?.name ?? nameFromId(id)));
  return [
    rolled && (gives ? gifts[gives] : `roll ${amount} for ${rolled.name}`),
    result.table && `roll on the table “${result.table}”`,
    cures.length > 0 && `end ${result.curesOne ? 'one of ' : ''}${named('conditions', cures)}`,
    puts.length > 0 && `start ${named('powers', puts)}`,
    ...regains.map((one) => regainText(one, rulebook)),
    summoned.length > 0 && `summon ${summoned.length > 1 ? 'one of ' : ''}${named('creatures', summoned)}`,
    attacks && `make ${counted(attacks.count ?? 1, 'attack', rulebook)}`,
  ];
}

/** `heal 2d4 + 2, for you or someone else`. */
export const consequenceText = (result: Consequence, holder: Holder, rulebook: Rulebook): string =>
  joined([...consequenceClauses(result, holder, rulebook), result.target && TARGETS[result.target]]);

const TAKES = { action: 'as an action', bonus: 'as a Bonus Action', reaction: 'as a Reaction', free: '' };
const MOMENTS = {
  'short-rest': 'on a short rest',
  initiative: 'on rolling initiative',
  casting: 'on casting a spell',
  'zero-hp': 'on dropping to 0 hit points',
};

/** `As a Bonus Action, spend 1 use: heal 1d10 + Level`. */
export function activitySentence(
  activity: Activity,
  holder: Holder & Pick<Feature, 'action'>,
  rulebook: Rulebook,
): string {
  const { takes = holder.action, when, choose, costs = [], note } = activity;
  const results = joined([
    activity.starts && 'switch it on',
    activity.ends && 'switch it off',
    consequenceText(activity, holder, rulebook),
  ]);
  const means = joined([
    when ? MOMENTS[when] : takes && TAKES[takes],
    activity.if !== undefined && `if ${formulaText(activity.if, rulebook)}`,
    choose && `choose up to ${inline(choose.max, rulebook)} ${choose.name.toLowerCase()}`,
    costs.length > 0 && `spend ${allOf(costs.map((cost) => costText(cost, rulebook)))}`,
  ]);
  return capitalize(joined([means, results || note], ': '));
}
