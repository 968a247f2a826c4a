import { own, sum } from '../collections';
import { inventoryOf, isOnPerson, withItem } from '../gear/inventory';
import { describeItem } from '../gear/describeItem';
import { withoutUnbound } from '../moves/allies';
import { inSteps, type Outcome } from '../moves/move';
import type { Rulebook } from '../rulebook/rulebook';
import type { Character } from '../schema/character';
import { countersFrom, hitPointsOf, shownName } from '../sheet/counters';
import { derive, statOf, type Sheet } from '../sheet/derive';
import { CONCENTRATION, powerKey, runningKey } from '../sources/source';
import { withArticle } from '../text';
import { LIMITS } from '../vocabulary';
import { outlivesItem, withUsedItem } from './activities';
import { withAftermath } from './aftermath';
import { lifeOf } from './health';
import { stopped, withConcentration, withPlay, withSpent } from './state';

/** How much of the maximum comes from effects that raise current hit points with it. */
const sharedRise = (sheet: Sheet): number =>
  sum(statOf(sheet, 'maxHp').parts, ({ raisesCurrent, lost, value }) => (raisesCurrent && !lost ? value : 0));

/** The character's own hit points, also while a form has others. */
const ownHitPoints = (sheet: Sheet): ReturnType<typeof hitPointsOf> =>
  hitPointsOf(sheet.shape?.damage === undefined ? sheet : sheet.shape.trueForm);

/**
 * The character with their hit points carried over a change of the maximum. An unhurt one stays unhurt. Otherwise
 * current hit points stay and the maximum only caps them, unless an effect raises both.
 */
export function keepingHitPoints(before: Sheet, after: Sheet): Character {
  const { character } = after;
  const damage = character.play?.damage;
  if (!damage || damage !== before.character.play?.damage) return character;
  const [was, { max }] = [ownHitPoints(before), ownHitPoints(after)];
  if (max === was.max) return character;
  const rise = lifeOf(before) === 'dead' ? 0 : Math.max(0, sharedRise(after) - sharedRise(before));
  const current = Math.min(max, was.current + rise);
  return withPlay(character, {
    damage: Math.min(LIMITS.quantity, max - current) || undefined,
    deathSaves: rise > 0 ? undefined : character.play?.deathSaves,
  });
}

/** An effect outlives its potion: one that was switched on goes on running when the potion leaves the character. */
function keepingEffects(before: Sheet, after: Character): Character {
  return before.sources.reduce((character, { item, isOn, entry, key }) => {
    if (!item || !isOn || !outlivesItem(entry)) return character;
    const now = inventoryOf(character).get(item.owned.id);
    if (now && isOnPerson(now.place) && now.owned.quantity !== 0) return character;
    return withUsedItem(stopped(character, key), entry, own(before.character.play?.running, key) ?? {});
  }, after);
}

/** What has a duration ends when its item comes off, or when what gave it is gone. A spell goes on without its source. */
function withoutOrphans(before: Sheet, after: Sheet): Outcome {
  const orphans = before.sources.filter(({ isOn, switchKey, entry, kind }) => {
    if (
      !isOn ||
      switchKey === undefined ||
      !entry.lasts ||
      kind === 'power' ||
      kind === 'effect' ||
      outlivesItem(entry)
    )
      return false;
    const now = after.sources.find((one) => one.switchKey === switchKey);
    return now ? now.isOn && now.off : after.character.switches?.includes(switchKey);
  });
  return {
    character: orphans.reduce((so, source) => stopped(so, runningKey(source)), after.character),
    message: orphans.map((source) => `${shownName(source, before)} ends.`).join(' '),
  };
}

/** When a stack of charged items shrinks, the emptiest leave: for a part that is split off, or for good. */
function sharingCharges(before: Sheet, after: Character): Character {
  return before.sources.reduce((character, source) => {
    const { item, entry, key } = source;
    const now = entry.uses && item && item.view.quantity > 1 ? inventoryOf(character).get(item.owned.id) : undefined;
    const gone = item && now ? item.view.quantity - (now.owned.quantity ?? 1) : 0;
    const [counter] = gone > 0 ? countersFrom(source, before) : [];
    if (!item || !counter?.spent || own(character.play?.spent, key) !== own(before.character.play?.spent, key))
      return character;
    const each = counter.max / item.view.quantity;
    const part = [...inventoryOf(character).values()].find(
      ({ owned }) => owned.item === item.owned.item && !inventoryOf(before.character).has(owned.id),
    );
    const leaving = Math.min(counter.spent, gone * each);
    const rest = withSpent(character, key, counter.spent - leaving);
    return part
      ? withSpent(
          rest,
          key.replace(`item:${item.owned.id}`, () => `item:${part.owned.id}`),
          leaving,
        )
      : rest;
  }, after);
}

/** Writes down what the rules have ended, and says so. */
function withoutLapsed(sheet: Sheet): Outcome {
  const { lapses, rulebook, sources } = sheet;
  let { character } = sheet;
  const told: string[] = [];
  for (const [key, why] of lapses.ended) {
    const held = character.play?.concentration;
    const ending = key === CONCENTRATION ? held && powerKey(held) : key;
    const source = sources.find((one) => runningKey(one) === ending);
    if (source) told.push(`${shownName(source, sheet)} ends because ${why}.`);
    character = key === CONCENTRATION ? withConcentration(character, undefined) : stopped(character, key);
  }
  for (const [id, need] of lapses.unattuned) {
    const located = inventoryOf(character).get(id);
    if (!located) continue;
    character = withItem(character, located, { ...located.owned, attuned: undefined });
    told.push(`No longer attuned to ${describeItem(located.owned, rulebook).name}, which needs ${need}.`);
  }
  return { character, message: [...new Set(told)].join(' ') };
}

/** Says which form the character has taken, and takes back the temporary hit points of one that has ended. */
function afterShape({ shape: was }: Sheet, { shape, character }: Sheet): Outcome {
  if (shape)
    return {
      character,
      message: shape.creature === was?.creature ? '' : `You are ${withArticle(shape.creature.name)}.`,
    };
  return { character: was?.rule.lendsHitPoints ? withPlay(character, { tempHp: undefined }) : character, message: '' };
}

const isQuiet = (character: Character): boolean =>
  !character.play &&
  !character.allies &&
  !character.switches &&
  !character.powers.some(({ active }) => active) &&
  ![...inventoryOf(character).values()].some(({ owned }) => owned.attuned);

/** What follows from any move: hit points carry over a changed maximum, and what the rules end is ended. */
export function settled(start: Character, outcome: Outcome, rulebook: Rulebook): Outcome {
  if (outcome.character === start || (isQuiet(start) && isQuiet(outcome.character))) return outcome;
  const before = derive(start, rulebook);
  const moved = sharingCharges(before, keepingEffects(before, outcome.character));
  return inSteps({ ...outcome, character: keepingHitPoints(before, derive(moved, rulebook)) }, [
    (so) => withoutLapsed(derive(so, rulebook)),
    (so) => withoutOrphans(before, derive(so, rulebook)),
    (so) => withAftermath(before, derive(so, rulebook)),
    (so) => withoutLapsed(derive(so, rulebook)),
    (so) => afterShape(before, derive(so, rulebook)),
    (so) => withoutUnbound(so, rulebook),
  ]);
}
