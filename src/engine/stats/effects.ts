import { hitDiceOf, knownClasses } from '../character/levels';
import { isIncrease, isOnPaper } from '../character/paper';
import { innateOf } from '../character/words';
import { append, sum } from '../collections';
import { formOf, statedEffects } from '../creatures/statBlock';
import type { Facts } from '../formula/scope';
import { armorEffects, lacksTraining } from '../gear/armor';
import { describeItem, totalWeight } from '../gear/describeItem';
import { isShield } from '../gear/hands';
import type { RequiredStat } from '../rulebook/requiredStats';
import type { Rulebook } from '../rulebook/rulebook';
import type { Character } from '../schema/character';
import type { Creature } from '../schema/creature';
import type { Item, Modifier } from '../schema/gear';
import { isReady, sourceName, type ItemAtWork, type Source } from '../sources/source';
import { nameFromId } from '../text';
import { ABILITIES, type Op } from '../vocabulary';
import type { Applied } from './evaluate';
import { planFor, plansFor, type EffectPlan } from './plans';
import { reachOf, type Reach } from './reach';

type Feed = (applied: Applied) => void;

interface Feeding {
  character: Character;
  facts: Facts;
  rulebook: Rulebook;
}

const NONE: readonly EffectPlan[] = [];

const WEIGHTS = [
  ['worn', 'wornWeight'],
  ['held', 'heldWeight'],
  ['carried', 'packedWeight'],
] as const;

/** The numbers that a character's own choices bring: scores, levels, hit dice and weights. */
function feedGivens(feed: Feed, character: Character, rulebook: Rulebook): void {
  const give = (stat: RequiredStat, op: Op, value: number, source: string, icon?: string, via?: string): void =>
    feed(applying(planFor({ stat, op, value }, rulebook), source, via, icon));
  for (const stat of ABILITIES) {
    const { word, score } = innateOf(character, stat, rulebook);
    if (score !== undefined) give(stat, 'base', score, word?.name ?? 'Your score', word?.icon, 'innate');
  }
  for (const { class: id, level } of character.classes) {
    const entry = rulebook.classes.get(id);
    give('level', 'add', level, entry?.name ?? nameFromId(id), entry?.icon);
  }
  for (const { levels, entry, isFirst } of knownClasses(character, rulebook)) {
    const points = sum(hitDiceOf(levels, entry, isFirst), (die) => die.points);
    give('hitDicePoints', 'add', points, `${entry.name} ${levels.level}`, entry.icon, `d${entry.hitDie}`);
  }
  if (character.play?.drained) give('drainedHp', 'add', character.play.drained, 'Drained');
  for (const [place, stat] of WEIGHTS) {
    for (const owned of character[place]) {
      const weight = totalWeight(owned, rulebook);
      const { name, icon } = describeItem(owned, rulebook);
      if (weight > 0) give(stat, 'add', weight, name, icon);
    }
  }
}

/** The items whose copy of an effect has been counted. */
type Counted = Map<EffectPlan, Item[]>;

const isPassing = (source: Source | undefined): boolean =>
  source !== undefined && (source.isOn || source.kind === 'condition' || isPassing(source.parent));

type Traits = Pick<Applied, 'entry' | 'cast' | 'isTemporary' | 'isRemovable' | 'isStated' | 'quiet'>;

const NO_TRAITS: Traits = {};
const EVERYWHERE: Reach = {};

/** Every applied effect has the same fields in the same order, which keeps the loops over them quick. */
const applying = (
  plan: EffectPlan,
  source: string,
  via: string | undefined,
  icon: string | undefined,
  { entry, cast, isTemporary, isRemovable, isStated, quiet }: Traits = NO_TRAITS,
  { lost, weapon, ammunition }: Reach = EVERYWHERE,
): Applied => ({
  plan,
  source,
  via,
  icon,
  lost,
  weapon,
  ammunition,
  entry,
  cast,
  isTemporary,
  isRemovable,
  isStated,
  quiet,
});

/** What every effect of a source has in common. */
function traitsOfSource(source: Source): Traits {
  const { entry, cast, lasting } = source.kind === 'part' ? (source.parent ?? source) : source;
  const isForGood = entry.lasts?.unit === 'forever';
  const isTemporary = !isForGood && !(lasting && !entry.switch) && isPassing(source);
  return { entry, cast, isTemporary, isRemovable: isTemporary || (!lasting && !isForGood) };
}

function feedItem(
  feed: Feed,
  source: Source,
  { view, owned }: ItemAtWork,
  counted: Counted,
  { character, facts, rulebook }: Feeding,
): void {
  const entry = source.entry as Item | Modifier;
  const armor = entry === view.definition && view.armor ? plansFor(armorEffects(view.armor), rulebook) : NONE;
  const own = entry.effects ? plansFor(entry.effects, rulebook) : NONE;
  const common = traitsOfSource(source);
  for (const plan of armor === NONE ? own : [...armor, ...own]) {
    const reach = reachOf(source, plan.isAttack, plan.while, armor.includes(plan));
    const { needs, weapon, ammunition } = reach;
    if (source.item?.parent && needs !== 'carried') continue;
    let { lost } = reach;
    if (isShield(view) && plan.effect.stat === 'armorClass') {
      if (lacksTraining(view, facts)) lost ??= 'Needs shield training';
      const inHand = character.held.find((other) => isShield(describeItem(other, rulebook)));
      if (inHand && inHand !== owned) lost ??= 'Only one shield counts';
    }
    if (!lost && !weapon && !entry.repeatable) {
      if (counted.get(plan)?.includes(view.definition)) lost = 'A second copy adds nothing';
      else append(counted, plan, view.definition);
    }
    feed(applying(plan, view.name, weapon ? undefined : needs, view.icon, common, { lost, weapon, ammunition }));
  }
}

const VIA: Partial<Record<Source['kind'], string>> = {
  power: 'power',
  feat: 'feat',
  condition: 'condition',
  word: 'innate',
  rule: 'rule',
  writeIn: 'your own',
  effect: 'effect',
};

/** A stat block's own figures. An ally also has a level, from which its Proficiency Bonus follows. */
function feedStatBlock(feed: Feed, { entry, cast }: Source, { character, rulebook }: Feeding): void {
  const creature = entry as Creature;
  const common = {
    source: creature.name,
    via: 'stat block',
    icon: creature.icon,
    cast,
    isRemovable: true,
    isStated: true,
  };
  for (const plan of plansFor(statedEffects(creature), rulebook)) feed({ plan, ...common });
  const value = creature.challenge ?? cast?.by?.('level') ?? 0;
  if (formOf(character)) feed({ plan: planFor({ stat: 'level', op: 'base', value }, rulebook), ...common });
}

function feedSource(feed: Feed, source: Source, { character, rulebook }: Feeding): void {
  const { entry, parent } = source;
  if (!entry.effects || source.copyOf || !isReady(source)) return;
  const onPaper = isOnPaper(source, character);
  const name = sourceName(source);
  const via = VIA[source.kind] ?? (parent && !entry.hidden && source.kind !== 'part' ? sourceName(parent) : undefined);
  const icon = entry.icon ?? parent?.entry.icon;
  const common = traitsOfSource(source);
  for (const plan of plansFor(entry.effects, rulebook)) {
    const reach = reachOf(source, plan.isAttack, undefined);
    const lost = onPaper && isIncrease(plan.effect) ? 'Already in the score from your paper sheet' : reach.lost;
    feed(applying(plan, name, via, icon, common, { lost, weapon: reach.weapon }));
  }
}

/** Every effect on a character, by the key of the stat that it feeds. */
export function effectsOn(
  character: Character,
  sources: readonly Source[],
  facts: Facts,
  rulebook: Rulebook,
): Map<string, Applied[]> {
  const effects = new Map<string, Applied[]>();
  const feed: Feed = (applied) => {
    for (const key of applied.plan.feeds) append(effects, key, applied);
  };
  feedGivens(feed, character, rulebook);
  const counted: Counted = new Map();
  const feeding = { character, facts, rulebook };
  for (const source of sources) {
    if (source.kind === 'creature' && isReady(source)) feedStatBlock(feed, source, feeding);
    if (source.item) feedItem(feed, source, source.item, counted, feeding);
    else feedSource(feed, source, feeding);
  }
  for (const plan of plansFor(rulebook.effects, rulebook)) {
    const origin = rulebook.origins.get(plan.effect);
    const isHouseRule = origin?.standing === 'homebrew';
    const via = isHouseRule ? 'house rule' : undefined;
    feed(applying(plan, origin?.pack.name ?? '', via, undefined, { quiet: !isHouseRule }));
  }
  return effects;
}

/** The changes to one stat that another shares: those that pass, from entries that say nothing of the other themselves. */
export const passingChanges = (followed: readonly Applied[], own: readonly Applied[]): Applied[] =>
  followed.filter(
    (one) =>
      one.isTemporary &&
      !one.lost &&
      one.plan.op !== 'base' &&
      one.plan.op !== 'atLeast' &&
      !own.some(({ entry }) => entry === one.entry),
  );
