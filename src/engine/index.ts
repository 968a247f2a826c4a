/**
 * The rules engine. `derive` works out a sheet, and `apply` makes a move or refuses it. Both are pure.
 * @module engine
 */
export * from './character/blank';
export * from './character/levels';
export { withoutGear } from './character/paper';
export { BOUGHT, CLASS_CHOICE, hasBudget, standardArray, WORDS_CHOICE } from './character/problems';
export * from './character/wordAdvice';
export * from './character/words';
export { optionsOf, type OptionContext, type Option } from './choices/options';
export { favoredAbilities } from './choices/ranking';
export { countedName, inChoosingOrder, pluralOf, type ChoiceState, type ReviewedPick } from './choices/review';
export * from './collections';
export { alliesOf, creatureSheet } from './creatures/allies';
export { allyName, type AllyLine, type Summoning } from './creatures/bodies';
export { bardingOn, bearerOf, leftBehind, loadOf } from './creatures/load';
export { namesCreatures, needsCreatures } from './creatures/needs';
export { formsOf, summonable, type Forms, type Summonable } from './creatures/options';
export type { Shape } from './creatures/shape';
export * from './deprecated';
export * from './dice';
export { formula, holds, type Formula } from './formula/compile';
export { exact, FUNCTIONS } from './formula/functions';
export { namesAskedIn, withNames, type Renaming } from './formula/names';
export { nameWith } from './rulebook/variants';
export { FormulaError } from './formula/parse';
export { itemKind, itemStrength } from './gear/armor';
export { containerBreaches, isSafe, spacesOf, type Space } from './gear/containers';
export * from './gear/describeItem';
export { gripOf, isShield } from './gear/hands';
export { rollHoard } from './gear/hoards';
export * from './gear/inventory';
export { idsWithState } from './gear/itemState';
export { entryLabels, subjectOf } from './gear/labels';
export { findsOf } from './gear/loot';
export { buyingPrice, coinsOf, inCoins, isCoin, moneyText, purseOf, sellingPrice, wealthOf } from './gear/money';
export { isStackable } from './gear/stacks';
export { hasRoom, layerKey, layersOf, wornIn, type Layer } from './gear/wardrobe';
export { looksOf, type Looks, type Measures } from './looks/looksOf';
export * from './looks/rolling';
export * from './looks/vocabulary';
export * from './memo';
export { canPull, modesOfAlly } from './moves/allies';
export { apply } from './moves/apply';
export { attempt } from './moves/attempt';
export { numberFrom } from './moves/checks';
export { copyingCost } from './moves/copying';
export { attemptFirst } from './moves/firstMoves';
export { handOver, type HandedOver, type Holder, type Parcel } from './moves/handOver';
export { likeStacks } from './moves/items';
export { kitsDue, type KitOffer } from './moves/kits';
export { lacksOf, type Lack } from './moves/lacks';
export type {
  Destination,
  Move,
  Moves,
  Outcome,
  Refusal,
  Result,
  Starting,
  Target,
  Thing,
  Typed,
  Using,
} from './moves/move';
export { Refused } from './moves/move';
export { packedPlace } from './moves/placing';
export { homesFor } from './moves/powers';
export { switchingMove } from './moves/switching';
export { regainedByRest } from './moves/time';
export { activitiesOf, activityLine, outlivesItem, type ActivityLine } from './play/activities';
export { castingWays, FREE, isHostile, RITUAL, targetOf, type CastingWay } from './play/castingWays';
export { barredFrom, damageTypesOf, harmOf, lifeOf, type Harm, type Hit } from './play/health';
export * from './play/offers';
export { choosePayment, inspirationName, leftOf, type Payment } from './play/payments';
export { conditionLevel, heldSpell, ROUNDS, roundsText, runningOf, type RunningLine } from './play/running';
export { DEATH_SAVES } from './play/state';
export { keepingHitPoints } from './play/settle';
export { addedBreach, addedProblems, causeText, type Cause, type Problem, type Severity } from './problem';
export { chanceThat } from './rolls/chance';
export { rollEffectText, rollNote } from './rolls/describe';
export {
  effectsInReach,
  priceOf,
  questionKey,
  questionsOf,
  scopeOnRoll,
  type Answers,
  type Price,
  type Question,
} from './rolls/questions';
export { rememberedFaces, resolveRoll, type Die, type Faces, type Handful, type RollResult } from './rolls/resolve';
export * from './rolls/rollable';
export { typedRoll } from './rolls/typed';
export { assemble } from './rulebook/assemble';
export * from './rulebook/checkPack';
export * from './rulebook/glossary';
export { createLibrary } from './rulebook/library';
export { referenceProblems } from './rulebook/references';
export { readStat, type RequiredStat } from './rulebook/requiredStats';
export * from './rulebook/rulebook';
export type { Activity, Consequence, Regain } from './schema/activity';
export * from './schema/character';
export type { Cost } from './schema/cost';
export type { Creature, CreatureFeature } from './schema/creature';
export type { Duration, PlayEvent } from './schema/duration';
export * from './schema/feature';
export { number, oneOf, whileSchema, whole, type FieldMeta, type Frozen } from './schema/fields';
export * from './schema/gear';
export * from './schema/issues';
export type { Appearance, EntryLook, Names, Profile } from './schema/looks';
export { checkMove, destinationSchema, moveSchema } from './schema/move';
export * from './schema/pack';
export type { RollEffect } from './schema/rollEffect';
export type { ShapeRule } from './schema/shapeRule';
export type { Summons } from './schema/summons';
export type { RandomTable, TableRow } from './schema/table';
export type { Term } from './schema/term';
export * from './schema/unknownFields';
export { seededDice } from './seededDice';
export * from './sheet/attacks';
export { castingAbilities, type CastAt, type Casting } from './sheet/casting';
export {
  countersFrom,
  countersOf,
  hitDiceCounters,
  hitPointsOf,
  shownName,
  slotsOf,
  slotWays,
  type Counter,
} from './sheet/counters';
export * from './sheet/derive';
export * from './sheet/features';
export * from './sheet/growth';
export * from './sheet/materials';
export * from './sheet/powers';
export * from './sheet/reminders';
export * from './sheet/report';
export { isSteady } from './sheet/steady';
export { awaitingDawn, refillableCounters } from './sheet/stowedCounters';
export * from './sheet/summary';
export * from './sheet/tools';
export * from './sheet/usingPowers';
export { weaponsFor } from './sources/chosenWeapon';
export { isReady, runningKey, sourceName, type Source } from './sources/source';
export { statText, type StatValue } from './stats/evaluate';
export type { AppliedRoll } from './stats/rollEffects';
export { amountText, OP_PREFIXES, type Part } from './stats/stack';
export * from './tables';
export * from './text';
export * from './vocabulary';
