import { ACTION_NAMES } from '../words';
import { typed, type Draft } from './spec';

// The words for rolls, time, costs and activities. `wording.ts` joins each table to its own of the same name.

/** Labels. One that is a function depends on the other fields of its row. */
export const LABELS: Record<string, string | ((row: Draft) => string | undefined)> = {
  'rolls.on': 'Which rolls',
  'rolls.does': 'What happens',
  'rolls.dice': ({ does }) => (does === 'reroll' ? 'How many dice, at most' : undefined),
  'rolls.value': ({ does }) =>
    ({ reroll: 'Only faces up to', dieAtLeast: 'At least', totalAtLeast: 'At least', multiply: 'Times' })[
      typed(does)
    ] ?? 'Plus',
  'rolls.figure': 'Take the numbers from',
  'rolls.if': 'When',
  'rolls.ask': 'Ask the player first',
  'rolls.cost': 'Saying yes has a cost',
  'rolls.while': 'While it is',
  die: 'Die',
  figures: 'Dice and numbers',
  'figures.value': ({ die }) => (die === undefined ? 'Amount' : 'Plus'),
  'figures.unit': 'Unit or damage type',
  figure: 'What is rolled',
  gives: 'The result is',
  table: 'Rolls on the table',
  'tables.die': 'Sides of the die',
  'materials.priceCp': 'Worth at least',
  damageTypes: 'Damage types, if several',
  picks: 'Picks made in advance',
  target: 'Who it is for',
  puts: 'Also starts',
  attacks: 'Leads to attacks',
  'attacks.with': 'With which weapons',
  'activities.name': 'Name on its button',
  'activities.takes': 'It takes',
  'activities.when': 'Offered',
  choose: 'The player chooses a number',
  starts: 'It switches this on',
  ends: 'It switches this off',
  'cost.amount': ({ from }) => (from === 'slot' ? 'Lowest slot level' : undefined),
  'costs.amount': ({ from }) => (from === 'slot' ? 'Lowest slot level' : undefined),
  'regains.what': 'What comes back',
  'regains.amount': ({ what }) =>
    ({ slot: 'Slot level', 'new-slot': 'Slot level', 'slot-levels': 'Levels in all' })[typed(what)],
  'regains.upTo': ({ what }) => (what === 'uses' ? 'Until you have' : 'Highest slot level'),
  switch: 'Counts only while switched on',
  lasts: 'Lasts for a time',
  'lasts.unit': 'How long',
  endsOn: 'Ends early on',
  endsIf: 'Ends early if',
  because: 'Why it ended, in words',
  modes: 'Forms to choose from',
  oneWeapon: 'Goes on one chosen weapon',
  'oneWeapon.where': 'Which weapons',
  'oneWeapon.while': 'While the weapon is',
  onCast: 'Casting it does more',
  curse: 'Cursed',
  floats: 'Floats beside you when on',
  follows: 'Shares the passing changes of',
  dawnRegains: 'Back at dawn',
  terms: 'Cast in a special way',
  cost: 'Cast with something other than a slot',
  'conditions.when': 'Comes by itself',
};

/** Help in place of the schema's. */
export const HINTS: Record<string, string> = {
  'rolls.on': '',
  'rolls.dice': '',
  'rolls.value': '',
  'rolls.figure': '',
  'rolls.damageType': '',
  'rolls.ask': 'Such as “Against poison?” or “Smite”. Left empty, it always counts.',
  'rolls.cost': '',
  'rolls.label': 'What the roll calls it, in place of the name above.',
  'cost.from': '',
  'costs.from': '',
  'cost.amount': '',
  'costs.amount': '',
  pool: '',
  figures: 'Shown on the sheet, ready to roll.',
  'figures.value': '',
  figure: '',
  gives: '',
  table: '',
  'rows.to': '',
  materials: 'Those with a price, or that are used up.',
  target: '',
  activities: 'Each is a button on the sheet.',
  'activities.name': '',
  'activities.takes': '',
  'activities.when': '',
  choose: 'Such as how many points to spend. In a formula, that number is amount().',
  'regains.what': '',
  'regains.amount': '',
  'regains.upTo': '',
  switch: 'Using or casting it switches it on.',
  lasts: '',
  'lasts.unit': '',
  'lasts.amount': '',
  endsOn: '',
  because: 'Reads after “because”, such as “you wear heavy armor”.',
  modes: 'The player picks one on switching it on, as with Enlarge or Reduce.',
  onCast: 'Such as curing a condition, or giving temporary hit points.',
  follows: 'A Fly Speed follows Speed, so whatever slows you slows it too.',
  terms: 'At will, with a fixed DC, or for a cost of its own.',
};

/** What it means to leave a menu alone. */
export const UNSET: Record<string, string> = {
  'rolls.damageType': 'The same as the roll',
  'rolls.figure': 'The fields here',
  figure: 'Nothing',
  gives: 'Only shown',
  table: 'None',
  target: 'You',
  'onCast.target': 'The usual',
  pool: 'Its own',
  takes: 'The action set above',
  'activities.when': 'At any time',
  'oneWeapon.while': 'Carried',
  follows: 'Nothing',
};

const PAID_WITH = {
  uses: 'Limited uses',
  slot: 'A spell slot',
  'pact-slot': 'A Pact Magic slot',
  item: 'The item itself',
  casting: 'Casting this spell',
  'hit-die': 'A hit die',
  inspiration: 'Heroic Inspiration',
};

/** The words for a menu's options, in the order to offer them. */
export const OPTION_WORDS: Record<string, Record<string, string>> = {
  does: {
    advantage: 'Advantage',
    disadvantage: 'Disadvantage',
    add: 'Add dice or a number',
    subtract: 'Take off dice or a number',
    reroll: 'Reroll low dice',
    dieAtLeast: 'Each die counts as at least…',
    totalAtLeast: 'The total is at least…',
    maximize: 'Each die counts as its highest',
    multiply: 'Multiply the total',
    damageType: 'Change the damage type',
    fail: 'Fail automatically',
    noAdvantage: 'Give up Advantage',
    forgo: 'Give up extra dice',
    note: 'Only show a note',
  },
  'cost.from': PAID_WITH,
  'costs.from': PAID_WITH,
  'lasts.unit': {
    rounds: 'Rounds',
    minutes: 'Minutes',
    hours: 'Hours',
    days: 'Days',
    turn: 'Until this turn ends',
    'next-turn': 'Until your next turn',
    'until-ended': 'Until it is ended',
    forever: 'For good',
  },
  endsOn: {
    'short-rest': 'Any rest',
    'long-rest': 'A long rest',
    damage: 'Taking damage',
    attack: 'Attacking',
    casting: 'Casting a spell',
    roll: 'Using it on a roll',
  },
  takes: { ...ACTION_NAMES, free: 'No action' },
  'activities.when': {
    'short-rest': 'On a short rest',
    initiative: 'On rolling initiative',
    casting: 'On casting a spell',
    'zero-hp': 'On dropping to 0 hit points',
  },
  gives: {
    healing: 'Healing',
    'temp-hp': 'Temporary hit points',
    damage: 'Damage',
    survival: 'Hit points kept in place of 0',
  },
  target: { self: 'You', others: 'Someone else', anyone: 'You or someone else' },
  what: {
    uses: 'Limited uses',
    slot: 'One spent spell slot',
    'new-slot': 'One spell slot, even an extra one',
    'slot-levels': 'Spell slots, up to a sum of levels',
    'pact-slots': 'Pact Magic slots',
    inspiration: 'Heroic Inspiration',
  },
  per: { weapon: 'Each weapon', spell: 'Each spell', tool: 'Each tool', damage: 'Each hit that you take' },
};

/** The fields of a row or a block that show at once. */
export const FIRST: Record<string, string[]> = {
  rolls: ['does', 'if', 'on', 'dice', 'die', 'value', 'damageType', 'ask', 'oncePerTurn', 'cost'],
  activities: ['name', 'takes', 'costs', 'figure', 'gives', 'table', 'target', 'starts'],
  onCast: ['figure', 'gives', 'table', 'target', 'cures'],
  lasts: ['unit', 'amount', 'endsOn'],
  modes: ['name', 'effects', 'rolls'],
  curse: ['effects', 'rolls'],
  terms: ['atWill', 'cost'],
};

/** What one row of a list is called. */
export const ROW_NOUNS: Record<string, string> = {
  rolls: 'change to rolls',
  activities: 'way to use it',
  figures: 'number',
  regains: 'thing to regain',
  modes: 'form',
  tables: 'table',
  materials: 'material',
  lasts: 'time',
  onCast: 'casting',
  terms: 'casting',
};

/** The fields that take two columns. */
// prettier-ignore
export const WIDE = [
  'does', 'ask', 'takes', 'when', 'figure', 'gives', 'target', 'pool', 'what', 'with', 'endsIf', 'because', 'lasts.unit',
  'follows', 'per', 'table', 'materials.priceCp', 'choice', 'option',
];
