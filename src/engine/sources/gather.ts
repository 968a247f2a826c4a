import { hitDiceOf, knownClasses, totalLevel, type KnownLevels } from '../character/levels';
import { innateOf, PLAIN_SCORE } from '../character/words';
import { orNothing, own, sum } from '../collections';
import { originChoices, subclassKey } from '../choices/picks';
import { isKeptIn, type Shape } from '../creatures/shape';
import type { Form } from '../creatures/statBlock';
import { MENTAL } from '../formula/functions';
import type { Facts } from '../formula/scope';
import { lacksTraining } from '../gear/armor';
import { describeItem, type ItemView } from '../gear/describeItem';
import { subjectOf } from '../gear/labels';
import type { Rulebook } from '../rulebook/rulebook';
import type { Character, Owned } from '../schema/character';
import type { Condition, Power } from '../schema/pack';
import { ABILITIES } from '../vocabulary';
import { castingAbilitiesOf, castingAbilityOf } from './casting';
import { Gathering } from './Gathering';
import { addItems } from './itemSources';
import { isReady, powerKey, runningKey, usesKey, type Lapses, type Source } from './source';

function addClass(gathering: Gathering, { levels, entry, isFirst }: KnownLevels): void {
  const from = { class: entry.id, level: 1 };
  const source = gathering.add({ key: `class:${entry.id}`, kind: 'class', entry, level: levels.level, from });
  gathering.give(source, (isFirst ? entry.starting : entry.multiclass) ?? {});
  gathering.addFeatures(source);
  if (entry.subclassLevel === undefined || levels.level < entry.subclassLevel) return;
  const choice = { id: 'subclass', name: `${entry.name} subclass`, from: 'subclasses' } as const;
  gathering.ask(subclassKey(entry.id), choice, source, { class: entry.id, level: entry.subclassLevel });
}

/** Takes on what is still running without its giver: a spell that the character has no ready copy of, or a used item. */
function addEffects(gathering: Gathering, { play }: Character, rulebook: Rulebook): void {
  for (const [key, { item }] of Object.entries(play?.running ?? {})) {
    const id = key.slice(powerKey('').length);
    const power = key === powerKey(id) ? (rulebook.powers.get(id) ?? rulebook.writeIns.get(id)) : undefined;
    const entry = item === undefined ? power : (rulebook.items.get(item) ?? rulebook.modifiers.get(item));
    if (!entry) continue;
    const twin = gathering.holders
      .get(entry.id)
      ?.find((one) => one.entry === entry && (power ? isReady(one) : one.isOn));
    if (twin && (power ?? !entry.repeatable)) continue;
    gathering.add({ key, kind: 'effect', entry, lasting: false, switchKey: key, isOn: power ? undefined : true });
  }
}

function addConditions(gathering: Gathering, { play }: Character, rulebook: Rulebook): void {
  const set = new Set(play?.conditions?.map((one) => one.condition));
  for (const id of new Set([...set, ...gathering.lapses.conditions])) {
    const entry = rulebook.conditions.get(id);
    if (entry) gathering.add({ key: `condition:${id}`, kind: 'condition', entry, lasting: false, isOn: set.has(id) });
  }
}

/** Tells each spell, and what it gives, how it was cast. That waits for the choices, one of which may set its ability. */
function markCasts(gathering: Gathering, form: Form | undefined): void {
  const { sources, asked } = gathering;
  let usual: readonly string[] | undefined;
  for (const source of sources) {
    const { spell } = source.entry as Power;
    if (!spell) source.cast = source.kind === 'creature' ? form?.cast : source.parent?.cast;
    else if (source.entry.effects ?? source.entry.rolls ?? source.entry.modes ?? source.entry.figures ?? source.isOn) {
      const running = gathering.runningAt(runningKey(source));
      const ability = running?.ability ?? castingAbilityOf(source, asked);
      const abilities = ability ? [ability] : (usual ??= orNothing(castingAbilitiesOf(sources, asked)) ?? MENTAL);
      source.cast = { level: running?.level ?? spell.level, abilities };
    }
  }
}

/** Everything that a character has and is asked. What lasts comes first, so that a passing copy is the one to yield. */
export function gather(
  character: Character,
  rulebook: Rulebook,
  lapses: Lapses,
  form?: Form,
  shape?: Shape,
): Gathering {
  const gathering = new Gathering(character, rulebook, totalLevel(character), lapses);
  for (const ability of ABILITIES) {
    const { word } = innateOf(character, ability, rulebook);
    if (word) gathering.add({ key: `word:${ability}/${word.id}`, kind: 'word', entry: word });
  }
  const classes = knownClasses(character, rulebook);
  for (const one of classes) if (classes.find(({ entry }) => entry === one.entry) === one) addClass(gathering, one);
  for (const choice of originChoices(rulebook)) gathering.ask(choice.id, choice);
  for (const entry of rulebook.rules.values()) gathering.add({ key: `rule:${entry.id}`, kind: 'rule', entry });
  for (const { power } of character.powers) {
    const entry = rulebook.powers.get(power) ?? rulebook.writeIns.get(power);
    if (entry) gathering.add({ key: powerKey(power), kind: 'power', entry });
  }
  addItems(gathering, character, rulebook);
  addEffects(gathering, character, rulebook);
  addConditions(gathering, character, rulebook);
  if (shape) gathering.shed((source) => isKeptIn(shape, source));
  if (form) gathering.addForm(form, shape?.rule.omits);
  markCasts(gathering, form);
  return gathering;
}

const isInForce = (source: Source): boolean => isReady(source) && (!source.off || source.isSwitchedOff === true);

function labelsIn(views: readonly ItemView[], has: Facts['has']): Set<string> {
  const labels = new Set<string>();
  for (const view of views) {
    for (const label of view.labels) labels.add(label);
    if (lacksTraining(view, { has })) labels.add('untrained');
  }
  return labels;
}

/** What formulas can ask about a character. */
export function factsOf(character: Character, { sources, asked, holders }: Gathering, rulebook: Rulebook): Facts {
  const switchedOn = new Set<string>();
  const conditions = new Map<string, number>();
  const inHand = new Set(character.held);
  for (const source of sources) {
    const { entry, kind, item } = source;
    if (item?.place === 'held' && !item.parent) inHand.add(item.owned);
    if (source.off || !isReady(source)) continue;
    if (kind === 'condition') {
      const { level = 1 } = character.play?.conditions?.findLast(({ condition }) => condition === entry.id) ?? {};
      conditions.set(entry.id, Math.min(level, (entry as Condition).levels ?? 1));
    }
    if (source.switchKey === undefined) continue;
    const ability = kind === 'power' && castingAbilityOf(source, asked);
    switchedOn.add(entry.id);
    if (ability) switchedOn.add(`${entry.id}:${ability}`);
  }
  const hitDice: number[] = [];
  for (const { levels, entry, isFirst } of knownClasses(character, rulebook))
    for (const { points } of hitDiceOf(levels, entry, isFirst)) hitDice.push(points);
  const classLevels = new Map<string, number>();
  for (const { class: id, level } of character.classes) classLevels.set(id, (classLevels.get(id) ?? 0) + level);
  const has: Facts['has'] = (id, kind) =>
    holders.get(id)?.some((one) => isInForce(one) && (kind ?? one.kind) === one.kind) ?? false;
  const viewsOf = (list: readonly Owned[]): ItemView[] =>
    list.flatMap((owned) => (owned.quantity === 0 ? [] : describeItem(owned, rulebook)));
  const held = viewsOf([...inHand]);
  return {
    classLevels,
    worn: labelsIn(viewsOf(character.worn), has),
    held: labelsIn(held, has),
    inHand: held.map(({ definition, labels }) => subjectOf(definition, 'item', labels)),
    has,
    switchedOn,
    conditions,
    innate: new Map(ABILITIES.map((ability) => [ability, innateOf(character, ability, rulebook).score ?? PLAIN_SCORE])),
    scored: new Set(ABILITIES.filter((ability) => innateOf(character, ability, rulebook).score !== undefined)),
    hitDice,
    damage: character.play?.damage ?? 0,
    spent: (id) => sum([...new Set(holders.get(id)?.map(usesKey))], (key) => own(character.play?.spent, key) ?? 0),
    isPickedIn: (option, choice) => holders.get(option)?.some((one) => one.pickedIn?.choice.id === choice) ?? false,
  };
}
