import { hitDiceOf, knownClasses } from '../build/levels';
import { isIncrease, isOnPaper } from '../build/paper';
import { innateOf } from '../build/words';
import { append, sum } from '../collections';
import type { Facts } from '../formula/scope';
import { armorEffects, lacksTraining } from '../gear/armor';
import { describeItem, totalWeight } from '../gear/describeItem';
import { isShield } from '../gear/hands';
import type { Located } from '../gear/inventory';
import type { Rulebook } from '../rulebook/rulebook';
import type { Character } from '../schema/character';
import type { Effect } from '../schema/feature';
import type { Item, Modifier } from '../schema/gear';
import { isIn, NOT_ATTUNED, onlyWhile, worksWhile } from '../sources/itemSources';
import { isReady, sourceName, SWITCHED_OFF, type Source } from '../sources/source';
import { nameFromId } from '../text';
import { ABILITIES } from '../vocabulary';
import type { Applied } from './evaluate';

type Feed = (applied: Applied) => void;

const WEIGHTS = [
  ['worn', 'wornWeight'],
  ['held', 'heldWeight'],
  ['carried', 'packedWeight'],
] as const;

/** The numbers that a character's own choices bring: scores, levels, hit dice and weights. */
function feedGivens(feed: Feed, character: Character, rulebook: Rulebook): void {
  for (const stat of ABILITIES) {
    const { word, score } = innateOf(character, stat, rulebook);
    if (score !== undefined)
      feed({
        effect: { stat, op: 'base', value: score },
        source: word?.name ?? 'Your score',
        via: 'innate',
        icon: word?.icon,
      });
  }
  for (const { class: id, level } of character.classes) {
    const entry = rulebook.classes.get(id);
    feed({
      effect: { stat: 'level', op: 'add', value: level },
      source: entry?.name ?? nameFromId(id),
      icon: entry?.icon,
    });
  }
  for (const { levels, entry, isFirst } of knownClasses(character, rulebook)) {
    const value = sum(hitDiceOf(levels, entry, isFirst), (die) => die.points);
    feed({
      effect: { stat: 'hitDicePoints', op: 'add', value },
      source: `${entry.name} ${levels.level}`,
      via: `d${entry.hitDie}`,
      icon: entry.icon,
    });
  }
  for (const [place, stat] of WEIGHTS) {
    for (const owned of character[place]) {
      const [value, { name, icon }] = [totalWeight(owned, rulebook), describeItem(owned, rulebook)];
      if (value > 0) feed({ effect: { stat, op: 'add', value }, source: name, icon });
    }
  }
}

function feedItem(
  feed: Feed,
  source: Source,
  item: Located,
  counted: Map<Effect, Set<Item>>,
  facts: Facts,
  character: Character,
  rulebook: Rulebook,
): void {
  const view = describeItem(item.owned, rulebook);
  const entry = source.entry as Item | Modifier;
  const isArmor = entry === view.definition && view.armor;
  const unattuned = (entry.attunement ?? view.definition.attunement) && !item.owned.attuned;
  const switchedOff = source.switchKey !== undefined && !character.switches?.includes(source.switchKey);
  const armor = isArmor ? armorEffects(isArmor) : [];
  for (const effect of isArmor ? [...armor, ...(entry.effects ?? [])] : (entry.effects ?? [])) {
    // A weapon's own attack effects belong to it alone, and show wherever it is carried.
    const isAttack = effect.stat.toLowerCase().startsWith('attack.');
    const weapon = isAttack && view.definition.weapon ? item.owned.id : undefined;
    const needed = weapon ? 'carried' : (effect.while ?? worksWhile(entry, view));
    const placed = isIn(needed, item);
    if (!placed && item.parent) continue;
    // Magic armor is still armor to someone who is not attuned to it.
    const isMagic = !armor.includes(effect);
    let lost = placed ? undefined : onlyWhile(needed);
    if (isMagic) lost ??= unattuned ? NOT_ATTUNED : switchedOff ? SWITCHED_OFF : undefined;
    if (effect.stat === 'armorClass' && isShield(view) && lacksTraining(view, facts)) lost ??= 'Needs shield training';
    if (!lost && !weapon && !entry.repeatable) {
      const copies = counted.get(effect) ?? new Set();
      if (copies.has(view.definition)) lost = 'A second copy adds nothing';
      counted.set(effect, copies.add(view.definition));
    }
    const ammunition = isAttack && !weapon && view.labels.has('ammunition') ? view.definition.id : undefined;
    feed({ effect, source: view.name, via: weapon ? undefined : needed, icon: view.icon, lost, weapon, ammunition });
  }
}

const VIA: Partial<Record<Source['kind'], string>> = {
  power: 'power',
  feat: 'feat',
  condition: 'condition',
  word: 'innate',
  rule: 'rule',
  writeIn: 'your own',
};

function feedSource(feed: Feed, source: Source, character: Character): void {
  const { entry, parent } = source;
  if (!entry.effects || source.copyOf || !isReady(source)) return;
  const onPaper = isOnPaper(source, character);
  const name = sourceName(source);
  const via = VIA[source.kind] ?? (parent && !entry.hidden ? sourceName(parent) : undefined);
  for (const effect of entry.effects) {
    const lost = onPaper && isIncrease(effect) ? 'Already in the score from your paper sheet' : source.off;
    feed({ effect, source: name, via, icon: entry.icon ?? parent?.entry.icon, lost });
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
    for (const key of rulebook.reach(applied.effect.stat)) append(effects, key, applied);
  };
  feedGivens(feed, character, rulebook);
  const counted = new Map<Effect, Set<Item>>();
  for (const source of sources) {
    if (source.item) feedItem(feed, source, source.item, counted, facts, character, rulebook);
    else feedSource(feed, source, character);
  }
  for (const effect of rulebook.effects) {
    const origin = rulebook.origins.get(effect);
    const isHouseRule = origin?.standing === 'homebrew';
    feed({ effect, source: origin?.pack.name ?? '', via: isHouseRule ? 'house rule' : undefined, quiet: !isHouseRule });
  }
  return effects;
}
