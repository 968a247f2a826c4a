import * as z from 'zod/mini';
import type { Move, Moves } from '../moves/move';
import { ABILITIES, HANDS, KIT_GIVERS, SCORE_METHODS, SHAPE_GEAR, SIZES } from '../vocabulary';
import { characterSchema, ownedSchema } from './character';
import { check, type Checked } from './issues';
import { appearanceSchema, profileSchema } from './looks';
import { writeInSchema } from './pack';

// Only the form of a move is judged here. Whether its numbers and ids make sense is for the move to say.
const { optional: maybe, strictObject: fields } = z;
const [text, flag, count] = [z.string(), z.boolean(), z.number()];
const typed = z.union(
  [count, text.check(z.regex(/^\s*[+\-−]?[\d,.]+\s*$/, 'should be a number'))],
  'should be a number',
);
const ability = z.enum(ABILITIES);

const destinations = [
  fields({ place: z.enum(['auto', 'figure']) }),
  fields({ place: z.literal('worn'), layer: maybe(text) }),
  fields({ place: z.literal('held'), hand: maybe(z.enum(HANDS)) }),
  fields({ place: z.enum(['carried', 'stash', 'found']), before: maybe(text) }),
  fields({ place: z.literal('ally'), id: text, before: maybe(text) }),
  fields({ place: z.literal('container'), id: text, compartment: maybe(text), before: maybe(text) }),
] as const;
const to = z.discriminatedUnion('place', destinations);
/** Where an item can go. */
export const destinationSchema: z.ZodMiniType = to;
const target = z.discriminatedUnion('place', [
  ...destinations,
  fields({ place: z.literal('ability'), ability }),
  fields({ place: z.enum(['powers', 'identity']) }),
]);
const thing = z.discriminatedUnion('kind', [
  fields({ kind: z.enum(['class', 'species', 'background', 'power', 'item']), id: text }),
  fields({ kind: z.literal('word'), ability, id: text }),
  fields({ kind: z.literal('newItem'), spec: ownedSchema }),
]);

const some = { id: text, quantity: maybe(typed) };
const gear = maybe(z.enum(SHAPE_GEAR));
const chosen = { mode: maybe(text), weapon: maybe(text), creature: maybe(text), gear };
const starting = { level: maybe(typed), ...chosen };
const using = {
  pay: maybe(text),
  onSelf: maybe(flag),
  rolled: maybe(typed),
  slots: maybe(z.array(count)),
  count: maybe(typed),
};
const { name, notes, appearance } = characterSchema.shape;

type AnyKey<T> = T extends unknown ? keyof T : never;

const FIELDS: { [K in keyof Moves]: Record<AnyKey<Moves[K]>, z.ZodMiniType> } = {
  batch: { moves: z.array(z.lazy(() => moveSchema)), message: maybe(text) },
  drop: { thing, target },
  addItem: { spec: ownedSchema, to, quantity: maybe(typed), free: maybe(flag), buys: maybe(flag) },
  addOneOff: {
    name: text,
    weight: typed,
    size: maybe(z.enum(SIZES)),
    quantity: maybe(typed),
    valueCp: maybe(typed),
    valueGp: maybe(typed),
  },
  moveItem: { ...some, to },
  discard: some,
  unpack: { id: text },
  split: { id: text, quantity: typed },
  merge: { id: text },
  setQuantity: { id: text, quantity: typed, free: maybe(flag) },
  editItem: { id: text, name: maybe(text), note: maybe(text) },
  attune: { id: text, on: flag },
  enchant: { id: text, modifier: text, on: flag, free: maybe(flag) },
  sell: { ...some, stash: maybe(z.enum(['coins', 'everything'])) },
  payOut: { coin: text, quantity: typed },
  changeUp: {},
  findLoot: { seed: z.int(), table: maybe(text) },
  takeKits: { kits: maybe(z.partialRecord(z.enum(KIT_GIVERS), text)) },
  gainPower: { power: text, extra: maybe(flag) },
  copyPower: { power: text, choice: maybe(text), free: maybe(flag) },
  losePower: { power: text },
  toggle: { key: text, on: flag, ...starting },
  addEffect: { power: maybe(text), item: maybe(text), rounds: maybe(typed), ...starting },
  endEffect: { key: text },
  chooseFor: { key: text, ...chosen },
  use: { key: text, activity: maybe(text), amount: maybe(typed), ...using, ...chosen },
  cast: { power: text, source: maybe(text), ...using, ...starting },
  answer: { question: text, pay: maybe(text), level: maybe(count), isReaction: maybe(flag) },
  attack: { id: maybe(text), isReaction: maybe(flag) },
  takeShape: { creature: z.nullable(text), gear },
  addCreature: { creature: text, name: maybe(text), free: maybe(flag) },
  editAlly: { id: text, name: maybe(text), note: maybe(text), mode: maybe(text), pulls: maybe(z.nullable(text)) },
  dismissAlly: { id: text },
  forAlly: { id: text, move: z.lazy(() => moveSchema) },
  setClass: { class: text },
  levelUp: { class: text },
  levelDown: { class: text },
  setLevel: { class: text, level: typed },
  setRoll: { class: text, level: count, roll: z.nullable(typed) },
  setWord: { ability, word: z.nullable(text) },
  setScore: { ability, score: typed },
  setScores: { method: z.enum(SCORE_METHODS), scores: maybe(z.partialRecord(ability, typed)) },
  copyFromPaper: { scores: z.record(ability, typed), maxHp: maybe(typed) },
  pick: { choice: text, option: text, instead: maybe(text) },
  unpick: { choice: text, option: text },
  fill: { choice: maybe(text) },
  writeIn: { entry: z.partial(writeInSchema, { id: true }), choice: maybe(text) },
  forgetUnused: {},
  fitBudget: {},
  wearOutfit: { concept: text },
  quickBuild: { class: maybe(text), concept: maybe(text), level: maybe(typed), seed: maybe(z.int()) },
  describe: { name, notes, appearance },
  setLook: { appearance: appearanceSchema, dyes: maybe(z.record(text, text)) },
  dye: { id: text, color: z.nullable(text) },
  setProfile: { profile: fields(profileSchema.shape) },
  setPortrait: { portrait: z.nullable(text) },
  setCard: { key: text, text },
  pin: { key: text, on: flag },
  setRuleset: { ruleset: text },
  setOptions: { paying: maybe(flag), ignoreWeight: maybe(flag) },
  adjust: { stat: text, subject: maybe(text), note: maybe(text), add: maybe(typed), set: maybe(typed) },
  damage: { amount: typed, damageType: maybe(text), critical: maybe(flag), survives: maybe(typed) },
  heal: { amount: typed },
  setTempHp: { amount: typed },
  setDrain: { amount: typed },
  spend: { key: text, spent: count },
  spendHitDie: { sides: count, roll: count },
  rest: { length: z.enum(['short', 'long']) },
  endTurn: {},
  passTime: { amount: typed, unit: z.enum(['rounds', 'minutes', 'hours', 'days']) },
  dawn: { seed: z.int() },
  setDeathSaves: { successes: count, failures: count },
  rollDeathSave: { roll: count, total: maybe(count) },
  setCondition: { condition: text, level: count, rounds: maybe(typed) },
  concentrate: { power: z.nullable(text) },
  setInspiration: { on: flag },
  setExperience: { points: typed },
};

/** The moves that need exactly one of two fields. */
const EITHER: Partial<Record<string, readonly string[]>> = {
  addOneOff: ['valueCp', 'valueGp'],
  addEffect: ['power', 'item'],
};

function schemaOf([type, shape]: [string, object]): z.ZodMiniObject {
  const schema = fields({ type: z.literal(type), ...shape });
  const either = EITHER[type];
  if (!either) return schema;
  const hasOne = (move: object): boolean =>
    either.filter((key) => (move as Record<string, unknown>)[key] !== undefined).length === 1;
  return schema.check(
    z.refine(hasOne, `should have either "${either.join('" or "')}"`),
    z.meta({ oneOf: either.map((key) => ({ required: [key] })) }),
  );
}

/** Any move, as JSON. A field that it does not know is refused, since a misspelt one would change the result unseen. */
export const moveSchema: z.ZodMiniType = z.discriminatedUnion(
  'type',
  Object.entries(FIELDS).map(schemaOf) as [z.ZodMiniObject],
);

/** A move from outside, or what is wrong with its form. */
export const checkMove = (value: unknown): Checked<Move> => check(moveSchema, value) as Checked<Move>;
