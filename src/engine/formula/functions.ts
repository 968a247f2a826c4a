import { sum } from '../collections';
import { idFromName } from '../text';
import { ABILITIES } from '../vocabulary';
import { about, isInForce, type Facts, type Scope } from './scope';

interface Signature {
  /** The fewest and the most arguments. */
  arity: readonly [number, number];
  example: string;
  /** The stats that it reads, given the names that it is called with. */
  reads?: (names: readonly string[]) => readonly string[];
}

/** A function of numbers, a question about names in quotes, or a test that is put to several subjects. */
export type FormulaFunction =
  | (Signature & { takes: 'numbers'; run: (values: number[], scope: Scope) => number })
  | (Signature & { takes: 'names'; ask: (name: string, scope: Scope) => number | boolean | undefined })
  | (Signature & { takes: 'test'; put: (test: (scope: Scope) => number, scope: Scope) => number | boolean });

const numbers = (
  example: string,
  arity: Signature['arity'],
  run: (values: number[], scope: Scope) => number,
): FormulaFunction => ({ takes: 'numbers', example, arity, run });

/** With several names, a question holds if it holds for any. */
const names = (
  example: string,
  most: number,
  ask: (name: string, scope: Scope) => number | boolean | undefined,
): FormulaFunction => ({ takes: 'names', example, arity: [1, most], ask });

const tallies = (facts: Facts): Facts => ((facts.isTallyRead = true), facts);

/** Clears the drift of binary fractions, so that 0.1 × 30 rounds down to 3 and weights add up exactly. */
export const exact = (value: number): number => (Number.isInteger(value) ? value : Math.round(value * 1e6) / 1e6);

/** The first value is the position, and the rest are the rows. */
function table(values: number[]): number {
  const position = Math.min(Math.floor(values[0] ?? 0), values.length - 1);
  return position < 1 ? 0 : (values[position] ?? 0);
}

/** The abilities that a spell may be cast with when nothing says which. */
export const MENTAL = ABILITIES.slice(3);

/** The stat of a family for the ability that a spell was cast with. A summoned creature reads its caster's. */
const casters = (example: string, family: string): FormulaFunction => ({
  ...numbers(example, [0, 0], (_, { cast, stat }) =>
    Math.max(...(cast?.abilities ?? MENTAL).map((ability) => (cast?.by ?? stat)(`${family}.${ability}`.toLowerCase()))),
  ),
  reads: () => ABILITIES.map((ability) => `${family}.${ability}`),
});

/** Every function that a formula can call. */
export const FUNCTIONS: ReadonlyMap<string, FormulaFunction> = new Map(
  Object.entries<FormulaFunction>({
    /** The lowest */
    min: numbers('min(level, 5)', [1, Infinity], (values) => Math.min(...values)),
    /** The highest */
    max: numbers('max(level, 1)', [1, Infinity], (values) => Math.max(...values)),
    /** The number rounded down */
    floor: numbers('floor(level / 2)', [1, 1], ([value = 0]) => Math.floor(exact(value))),
    /** The number rounded up */
    ceil: numbers('ceil(level / 2)', [1, 1], ([value = 0]) => Math.ceil(exact(value))),
    /** Of the values after the first, the one at that place: the last for any later place, and 0 below 1 */
    table: numbers('table(level, 2, 3, 4)', [2, Infinity], table),
    /** The hit points needed to bring every level up to 1, when so much is added to each */
    hitDiceShortfall: numbers('hitDiceShortfall(-2)', [1, 1], ([bonus = 0], { facts }) =>
      sum(facts.hitDice, (rolled) => Math.max(0, 1 - rolled - bonus)),
    ),
    /** The subject's spell level; −1 for anything else */
    spellLevel: numbers('spellLevel()', [0, 0], (_, { subject }) => subject?.spellLevel ?? -1),
    /** The level of the slot that pays for the subject spell; 0 without one */
    slotLevel: numbers('slotLevel()', [0, 0], (_, { subject }) => subject?.slotLevel ?? 0),
    /** In a spell, and what it gives or summons: the level at which it was cast, or its own */
    castLevel: numbers('castLevel()', [0, 0], (_, { cast }) => cast?.level ?? 0),
    /** In a spell or what it summons: the modifier of the ability that it is cast with */
    castingModifier: casters('castingModifier()', 'modifier'),
    /** In a spell or what it summons: the caster's spell attack bonus */
    castingAttack: casters('castingAttack()', 'spellAttack'),
    /** In a spell or what it summons: the caster's spell save DC */
    castingDc: casters('castingDc()', 'spellDc'),
    /** In a creature: that stat of its owner */
    owner: names('owner("level")', 1, (key, { cast }) => cast?.by?.(key)),
    /** In a vehicle: what the animals that pull it can carry */
    team: numbers('team()', [0, 0], (_, { cast }) => cast?.team ?? 0),
    /** The subject creature's rating; 100 without one */
    challenge: numbers('challenge()', [0, 0], (_, { subject }) => subject?.challenge ?? 0),
    /** That figure of the subject creature's stat block */
    stated: names('stated("flySpeed")', 1, (key, { subject }) => subject?.stated?.get(key)),
    /** The number that the player chose, the level of the slot paid, or the damage coming in */
    amount: numbers('amount()', [0, 0], (_, { amount = 0 }) => amount),
    /** Current hit points */
    hitPoints: {
      ...numbers('hitPoints()', [0, 0], (_, { stat, facts }) => Math.max(0, stat('maxhp') - tallies(facts).damage)),
      reads: () => ['maxHp'],
    },
    /** 1 if that stat is sure to be rolled with Advantage, −1 with Disadvantage, and otherwise 0 */
    edge: { ...names('edge("skill.perception")', 1, (key, { edge }) => edge?.(key)), reads: (ids) => ids },
    /** Whether the player said yes to that question on this roll */
    yes: names('yes("Sneak Attack")', Infinity, (question, { answers }) => answers?.has(idFromName(question))),
    /** Whether the subject is the weapon chosen for that entry */
    chosenFor: names('chosenFor("pact-of-the-blade")', Infinity, (id, { subject }) => subject?.labels.has(`for:${id}`)),
    /** Whether a test holds with any held item as its subject */
    anyHeld: {
      takes: 'test',
      example: 'anyHeld(is("martial") && !is("light"))',
      arity: [1, 1],
      put: (test, scope) => scope.facts.inHand.some((held) => test(about(held, scope)) !== 0),
    },
    /** For how many held items a test holds */
    countHeld: {
      takes: 'test',
      example: 'countHeld(is("weapon"))',
      arity: [1, 1],
      put: (test, scope) => scope.facts.inHand.filter((held) => test(about(held, scope)) !== 0).length,
    },
    /** Whether the character has the subject */
    known: numbers('known()', [0, 0], (_, { subject, facts }) =>
      Number(subject !== undefined && facts.has(subject.id, subject.kind)),
    ),
    /** Levels in that class */
    classLevel: names('classLevel("monk")', Infinity, (id, { facts }) => facts.classLevels.get(id)),
    /** The condition's level; 1 or 0 for one without levels */
    conditionLevel: names('conditionLevel("exhaustion")', Infinity, (id, { facts }) => facts.conditions.get(id)),
    /** How many of that feature's or item's own uses are spent */
    spent: names('spent("rage")', 1, (id, { facts }) => tallies(facts).spent(id)),
    /** The score before any effect */
    innate: names('innate("strength")', 1, (ability, { facts }) => facts.innate.get(ability)),
    /** Whether the ability has been given a word or a score */
    hasScore: names('hasScore("strength")', 1, (ability, { facts }) => facts.scored.has(ability)),
    /** Whether a worn item matches that label */
    wearing: names('wearing("armor")', Infinity, (label, { facts }) => facts.worn.has(label)),
    /** Whether a held item matches that label */
    holding: names('holding("shield")', Infinity, (label, { facts }) => facts.held.has(label)),
    /** Whether an entry or feature with that id is in force. `has("power:shield")` names the kind. */
    has: names('has("dwarf")', Infinity, (id, { facts }) => isInForce(id, facts)),
    /** Whether its switch is on. `"shillelagh:wisdom"` also names a spell's casting ability. */
    switchedOn: names('switchedOn("rage")', Infinity, (id, { facts }) => facts.switchedOn.has(id)),
    /** Whether the subject matches any of the labels */
    is: names('is("finesse")', Infinity, (label, { subject }) => subject?.labels.has(label)),
    /** Whether the subject is picked in a choice with that id */
    pickedIn: names(
      'pickedIn("spellbook")',
      Infinity,
      (id, { facts, subject }) => subject && facts.isPickedIn(subject.id, id),
    ),
  }),
);

/** Every operator between two values, but for division, which must watch for zero. */
export const OPERATORS: ReadonlyMap<string, (left: number, right: number) => number> = new Map(
  Object.entries<(left: number, right: number) => number>({
    '+': (left, right) => exact(left + right),
    '-': (left, right) => exact(left - right),
    '*': (left, right) => left * right,
    '<': (left, right) => Number(exact(left) < exact(right)),
    '<=': (left, right) => Number(exact(left) <= exact(right)),
    '>': (left, right) => Number(exact(left) > exact(right)),
    '>=': (left, right) => Number(exact(left) >= exact(right)),
    '==': (left, right) => Number(exact(left) === exact(right)),
    '!=': (left, right) => Number(exact(left) !== exact(right)),
  }),
);
