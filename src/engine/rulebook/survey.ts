import { statedEffects } from '../creatures/statBlock';
import { formula } from '../formula/compile';
import { ARMOR_READINGS } from '../gear/armor';
import { FormulaError } from '../formula/parse';
import { memo } from '../memo';
import type { Effect, Feature, Uses } from '../schema/feature';
import type { Consequence } from '../schema/activity';
import type { Creature } from '../schema/creature';
import type { RollEffect } from '../schema/rollEffect';
import type { CharacterClass, Condition, Power, Stat } from '../schema/pack';
import type { Item, Modifier } from '../schema/gear';

/** The stats that one formula or effect reads, and the stat that it feeds, if any. */
export interface Reading {
  feeds?: string;
  /** The stat whose rolls it changes. That must exist, but does not wait for it. */
  about?: string;
  reads: readonly string[];
}

/** What an entry's formulas depend on, or the first mistake among them. */
export interface Survey {
  readings: Reading[];
  mistake?: string;
}

type Source = string | number | undefined;
type Found = [target: Omit<Reading, 'reads'>, ...sources: Source[]];
type Surveyed = Partial<
  Feature &
    Pick<CharacterClass, 'features' | 'starting' | 'multiclass' | 'quickBuild'> &
    Pick<Modifier, 'fits'> &
    Pick<Item, 'armor' | 'curse'> &
    Pick<Power, 'onCast'> &
    Pick<Condition, 'when'>
>;

const inEffect = (effect: Effect): Found => [{ feeds: effect.stat }, effect.value, effect.if, effect.upTo];
const inUses = (uses: Uses | undefined): Source[] => [uses?.max, uses?.if, uses?.shortRestRegains];

function* inRoll({ on, does, dice, die, value, cost, ask, shows, if: test }: RollEffect): Generator<Found> {
  // `edge()` can turn a certain Advantage into a number, so what decides it is worked out before the stat.
  const isEdge = ask === undefined && (does === 'advantage' || does === 'disadvantage');
  for (const stat of on) yield [isEdge ? { feeds: stat } : { about: stat }, test, dice, die, value, shows?.value];
  yield [{}, cost?.amount];
}

const inConsequence = ({ regains = [], attacks, summons = [] }: Consequence): Source[] => [
  ...summons.flatMap((one) => [one.where, one.if, one.count, ...(one.traits ?? []).map((trait) => trait.if)]),
  ...regains.flatMap(({ amount, upTo }) => [amount, upTo]),
  attacks?.with,
  attacks?.count,
];

function* inFeature(entry: Surveyed): Generator<Found> {
  for (const effect of entry.effects ?? []) yield inEffect(effect);
  for (const roll of entry.rolls ?? []) yield* inRoll(roll);
  for (const part of [...(entry.modes ?? []), ...(entry.curse ? [entry.curse] : [])]) yield* inFeature(part);
  for (const { feeds, reads } of entry.armor ? ARMOR_READINGS : []) yield [{ feeds }, ...reads];
  yield [
    {},
    entry.prerequisite?.if,
    entry.fits,
    entry.when,
    entry.oneWeapon?.where,
    entry.shape?.where,
    ...inUses(entry.uses),
  ];
  yield [{}, entry.lasts?.amount, entry.lasts?.endsIf, ...inConsequence(entry.onCast ?? {})];
  for (const one of entry.activities ?? [])
    yield [{}, one.if, one.choose?.max, ...(one.costs ?? []).map(({ amount }) => amount), ...inConsequence(one)];
  for (const { uses, cost } of entry.grants?.powers ?? []) yield [{}, cost?.amount, ...inUses(uses)];
  for (const { count, where, uses, terms, copying } of entry.choices ?? [])
    yield [{}, count, where, terms?.cost?.amount, copying?.priceCp, copying?.hours, ...inUses(uses)];
  for (const preference of entry.quickBuild?.prefers ?? []) yield [{}, preference.if];
  for (const { dice, die, value } of entry.figures ?? []) yield [{}, dice, die, value];
}

function survey(found: Iterable<Found>): Survey {
  const readings: Reading[] = [];
  for (const [{ feeds, about }, ...sources] of found) {
    const reads: string[] = [];
    for (const source of sources) {
      try {
        if (typeof source === 'string') reads.push(...formula(source).stats);
      } catch (error) {
        if (!(error instanceof FormulaError)) throw error;
        return { readings: [], mistake: `its formula "${source}" has a mistake. ${error.message.replace(/\.$/, '')}` };
      }
    }
    // Every assembly walks all readings, which is quick only while they have the same fields.
    if (feeds ?? about ?? reads.length > 0) readings.push({ feeds, about, reads });
  }
  return { readings };
}

/** Surveys a stat's own formulas. */
export const surveyStat = memo((stat: Stat): Survey => {
  if (/^[a-z_]\w*(\.[a-z_]\w*)*$/i.test(stat.id))
    return survey([[{ feeds: stat.id }, stat.formula, stat.rivalIf, stat.follows]]);
  return { readings: [], mistake: "a stat's id is letters, digits and dots, and starts with a letter" };
});

/** Surveys one of a pack's bare effects. */
export const surveyEffect = memo((effect: Effect): Survey => survey([inEffect(effect)]));

/** Surveys an entry that has no features of its own. */
export const surveyFeature = memo((entry: Surveyed): Survey => survey(inFeature(entry)));

/** Surveys an entry with its features and, for a class, what it gives as a first or a later one. */
export const surveyWithFeatures = memo((entry: Surveyed): Survey =>
  survey(
    [entry, entry.starting ?? {}, entry.multiclass ?? {}, ...(entry.features ?? [])].flatMap((part) => [
      ...inFeature(part),
    ]),
  ),
);

/** Surveys a creature: its figures, its features and their attacks. */
export const surveyCreature = memo((creature: Creature): Survey =>
  survey([
    ...statedEffects(creature).map(inEffect),
    ...inFeature(creature),
    ...(creature.features ?? []).flatMap(({ attack, ...feature }): Found[] => [
      ...inFeature(feature),
      [{}, attack?.toHit, attack?.dice, attack?.die, attack?.value, attack?.count],
    ]),
  ]),
);
