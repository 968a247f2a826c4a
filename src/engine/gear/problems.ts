import { groupBy } from '../collections';
import { holds } from '../formula/compile';
import type { Scope } from '../formula/scope';
import { breach, softened, unknownEntry, type Problem } from '../problem';
import { readStat } from '../rulebook/requiredStats';
import type { Rulebook } from '../rulebook/rulebook';
import type { Character, Owned } from '../schema/character';
import { figure, pounds } from '../text';
import { LIMITS } from '../vocabulary';
import { lacksTraining } from './armor';
import { containerBreaches } from './containers';
import { describeItem, type ItemView } from './describeItem';
import { handBreaches, isShield } from './hands';
import { inventoryOf } from './inventory';
import { wardrobeBreaches } from './wardrobe';

/** What a character lacks to attune to an item, if anything. */
export const attunementNeed = ({ definition, modifiers }: ItemView, scope: Scope): string | undefined =>
  scope.stat('waived.attunement') > 0
    ? undefined
    : [definition, ...modifiers].find(({ prerequisite }) => !holds(prerequisite?.if, scope))?.prerequisite?.text;

function* attunementProblems(attuned: Owned[], scope: Scope, rulebook: Rulebook): Generator<Problem> {
  const limit = readStat(scope, 'attunementLimit');
  if (attuned.length > limit) {
    const message = `Only ${limit} items can be attuned at once; that makes ${attuned.length}.`;
    yield breach('too-many-attuned', message, '', attuned.length - limit, attuned.at(-1)?.id);
  }
  const magicOf = (owned: Owned): string => {
    const { definition, modifiers } = describeItem(owned, rulebook);
    return [definition, ...modifiers].flatMap((entry) => (entry.attunement ? entry.id : [])).join();
  };
  for (const [magic, copies] of groupBy(attuned, magicOf)) {
    const [first, second] = copies;
    const view = describeItem(first as Owned, rulebook);
    if (second)
      yield breach('attuned-twice', `Only one copy of ${view.name} can be attuned.`, magic, copies.length, second.id);
    const need = attunementNeed(view, scope);
    if (need)
      yield {
        code: 'cannot-attune',
        severity: 'error',
        message: `Attuning to ${view.name} needs ${need}.`,
        item: first?.id,
      };
  }
}

function* armorWarnings(character: Character, scope: Scope, rulebook: Rulebook): Generator<Problem> {
  for (const owned of [...character.worn, ...character.held]) {
    const view = describeItem(owned, rulebook);
    const { armor, name } = view;
    if (!armor || isShield(view) !== character.held.includes(owned)) continue;
    if (lacksTraining(view, scope.facts)) {
      const message = isShield(view)
        ? `Without shield training, ${name} adds nothing to Armor Class.`
        : `Without ${armor.category} armor training, ${name} gives Disadvantage on Strength and Dexterity rolls and stops spellcasting.`;
      yield { code: 'untrained-armor', severity: 'warning', message, item: owned.id };
    }
    if (armor.strength && readStat(scope, 'strength') < armor.strength) {
      const message = `${name} needs Strength ${armor.strength}, so it costs ${readStat(scope, 'armorSpeedLoss')} feet of Speed.`;
      yield { code: 'armor-too-heavy', severity: 'warning', message, item: owned.id };
    }
  }
}

function* loadBreach(scope: Scope): Generator<Problem> {
  const [weight, limit] = [readStat(scope, 'carriedWeight'), readStat(scope, 'weightLimit')];
  if (weight <= limit) return;
  const message = `That is ${pounds(weight - limit)} too heavy: ${figure(weight)} of ${pounds(limit)}.`;
  yield breach('over-weight-limit', message, '', weight);
}

/** Why a character cannot own more. */
export const tooManyItems = (): string => `A character can own ${figure(LIMITS.items)} separate items at most.`;

/** Every rule of gear that a character breaks. The same list decides which moves are refused. */
export function gearProblems(character: Character, scope: Scope, rulebook: Rulebook): Problem[] {
  const inventory = inventoryOf(character);
  const packing: Problem[] = [];
  const others: Problem[] = [];
  const attuned: Owned[] = [];
  for (const { owned, depth } of inventory.values()) {
    const { unknown, definition, needsAttunement } = describeItem(owned, rulebook);
    for (const id of unknown)
      others.push({ ...unknownEntry(id === owned.item ? 'item' : 'modifier', id), item: owned.id });
    if (owned.attuned && needsAttunement) attuned.push(owned);
    if (!definition.container && !owned.contents) continue;
    packing.push(...containerBreaches(owned, rulebook));
    if (depth >= LIMITS.depth)
      others.push(breach('too-deep', `Containers nest ${LIMITS.depth} deep at most.`, '', 1, owned.id));
  }
  if (inventory.size > LIMITS.items) {
    others.push(breach('over-limit', tooManyItems(), '', inventory.size));
  }
  packing.push(...loadBreach(scope));
  return [
    ...wardrobeBreaches(character.worn, rulebook),
    ...handBreaches(character.held, rulebook),
    ...(character.options?.ignoreWeight ? packing.map(softened) : packing),
    ...others,
    ...attunementProblems(attuned, scope, rulebook),
    ...armorWarnings(character, scope, rulebook),
  ];
}
