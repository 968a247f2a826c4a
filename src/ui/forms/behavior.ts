import { ABILITIES, PLAIN_SCORE } from '@/engine';
import { isRecord } from '@/files';
import { forPlace, listed, typed, type Draft } from './spec';

// How a form's fields start, and how each answers to the others.

/** What a new row or block holds, so that it works from the start. */
export const STARTS: Record<string, Draft> = {
  rolls: { on: ['save.*'], does: 'advantage' },
  lasts: { unit: 'minutes', amount: 1 },
  cost: { from: 'uses' },
  costs: { from: 'uses' },
  regains: { what: 'uses' },
  figures: { dice: 1, die: 6 },
  attacks: { with: 'is("weapon")' },
  oneWeapon: { where: 'is("weapon")' },
  choose: { name: 'Points', max: 'level' },
  tables: { name: 'Results', die: 6, rows: [{ from: 1 }] },
  effects: { stat: 'strength', op: 'add', value: 1 },
  uses: { max: 1, rest: 'long' },
  choices: { from: 'traits', where: 'is("skill")' },
  weapon: { damage: '1d6', damageType: 'slashing', category: 'simple', reach: 'melee' },
  armor: { category: 'light', ac: 11 },
  attack: { reach: 'melee', range: '5', toHit: 4, dice: 1, die: 6, value: 2, damageType: 'piercing' },
  stats: { stat: 'darkvision', value: 60 },
  scores: Object.fromEntries(ABILITIES.map((ability) => [ability, PLAIN_SCORE])),
  shape: {
    where: 'is("beast") && challenge() <= 1',
    keeps: ['class', 'background', 'feat', 'power'],
    keepsStats: ['intelligence', 'wisdom', 'charisma', 'maxHp', 'proficiencyBonus'],
  },
  spell: { level: 1, school: 'evocation', castingTime: 'Action' },
};

/** What a new row holds, where that follows from the row before it. */
export const FOLLOWS: Record<string, (last: Draft) => Draft> = {
  rows: ({ from, to = from }) => ({ from: (Number(to) || 0) + 1 }),
};

/** What a change of one field clears, since it would mean nothing afterwards. */
export const RESETS: Record<string, Draft> = {
  'cost.from': { pool: undefined, amount: undefined },
  'costs.from': { pool: undefined, amount: undefined },
  'regains.what': { pool: undefined, upTo: undefined },
  'choices.from': { where: undefined, options: undefined, suggested: undefined },
  'clothingTypes.slot': { layer: undefined },
};

type Test = (row: Draft, entry: Draft) => boolean;

const isOneOf =
  (field: string, ...words: string[]): Test =>
  (row) =>
    words.includes(typed(row[field]));

const isOnDamage = ({ on }: Draft): boolean => listed(on).some((id) => /damage|feature/.test(typed(id)));
const statesNumbers: Test = (row, entry) =>
  row.figure === undefined && isOneOf('does', 'add', 'subtract', 'forgo')(row, entry);
const isAsked: Test = ({ ask }) => ask !== undefined;
const hasFigures: Test = (_, { figures }) => listed(figures).some(isRecord);
const isCounted = isOneOf('from', 'uses', 'slot', 'item', 'hit-die');

/** When a field means anything, given the rest of its row and its entry. One that does not is hidden, and cleared. */
const APPLIES: Record<string, Test> = {
  'rolls.dice': (row, entry) => statesNumbers(row, entry) || row.does === 'reroll',
  'rolls.die': statesNumbers,
  'rolls.value': (row, entry) =>
    row.figure === undefined &&
    isOneOf('does', 'add', 'subtract', 'reroll', 'dieAtLeast', 'totalAtLeast', 'multiply')(row, entry),
  'rolls.figure': (row, entry) =>
    hasFigures(row, entry) &&
    isOneOf('does', 'add', 'subtract', 'forgo', 'dieAtLeast', 'totalAtLeast', 'multiply')(row, entry),
  'rolls.damageType': (row) => row.does === 'damageType' || (row.does === 'add' && isOnDamage(row)),
  'rolls.onCritical': isOnDamage,
  'rolls.oncePerTurn': isAsked,
  'rolls.cost': isAsked,
  'rolls.shows': ({ note }) => note !== undefined,
  curesOne: ({ cures }) => listed(cures).length > 0,
  'cost.pool': isOneOf('from', 'uses'),
  'costs.pool': isOneOf('from', 'uses'),
  'cost.amount': isCounted,
  'costs.amount': isCounted,
  'regains.pool': isOneOf('what', 'uses'),
  'regains.amount': ({ what }) => what !== 'inspiration',
  'regains.upTo': isOneOf('what', 'uses', 'slot-levels'),
  'lasts.amount': isOneOf('unit', 'rounds', 'minutes', 'hours', 'days'),
  'lasts.because': ({ endsIf }) => endsIf !== undefined,
  gives: ({ figure }) => figure !== undefined,
  table: (_, { tables }) => listed(tables).some(isRecord),
  starts: (_, entry) => entry.switch !== undefined,
  ends: (_, entry) => entry.switch !== undefined,
  onCast: ({ spell }) => spell !== undefined,
  raisesCurrent: ({ stat }) => typed(stat).toLowerCase() === 'maxhp',
};

/** Whether the field at a place means anything in this row of this entry. */
export const appliesAt = (place: string, row: Draft, entry: Draft = {}): boolean =>
  forPlace(APPLIES, place)?.(row, entry) ?? true;

/** What else a field needs once it is filled in, as an item's curse needs attunement. */
export const BRINGS: Record<string, Draft> = {
  lasts: { switch: true },
  'conditions.lasts': {},
  modes: { switch: true },
  floats: { switch: true },
  curse: { attunement: true },
};
