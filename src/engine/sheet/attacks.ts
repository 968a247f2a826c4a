import { groupBy, sum } from '../collections';
import { creatureAttack, creatureAttackKeys } from '../creatures/attacks';
import { formOf } from '../creatures/statBlock';
import { diceCount, readRoll, rollText, type Roll } from '../dice';
import { describeItem, type ItemView } from '../gear/describeItem';
import { inventoryOf, isOnPerson } from '../gear/inventory';
import { subjectOf } from '../gear/labels';
import { memo, memo2 } from '../memo';
import { answersTo } from '../rulebook/variants';
import type { RequiredStat } from '../rulebook/requiredStats';
import type { Owned } from '../schema/character';
import type { Item, Weapon } from '../schema/gear';
import type { Trait } from '../schema/pack';
import type { Applied, StatValue } from '../stats/evaluate';
import { planFor } from '../stats/plans';
import { signed } from '../text';
import type { Sheet } from './derive';
import { statsFor, type SubjectStats } from './perSubject';

/** One weapon, as a character would attack with it. */
export interface Attack {
  /** The owned item's id, or a natural weapon's own. */
  id: string;
  view: ItemView;
  weapon: Weapon;
  held: boolean;
  toHit: StatValue;
  /** How many attacks with it the Attack action gives. */
  count: number;
  /** What is added to the dice. */
  damageBonus: StatValue;
  damage: Roll;
  /** A versatile weapon's damage in two hands. */
  twoHanded?: Roll;
  properties: Trait[];
  /** Its mastery property, once the character can use it. */
  mastery?: Trait;
  /** What it fires, and how much of that is carried. */
  ammunition?: { name: string; count: number };
  /** Any stat of this weapon, such as one that a part names. */
  stat: SubjectStats;
}

const carriedCount = memo2((fired: Item, sheet: Sheet): number =>
  sum(inventoryOf(sheet.character).values(), ({ owned, place }) =>
    answersTo(describeItem(owned, sheet.rulebook).definition, fired.id) && isOnPerson(place)
      ? (owned.quantity ?? 1)
      : 0,
  ),
);

/** The sources that are for one weapon, by its id. */
const sourcesByWeapon = memo(({ sources }: Sheet) => groupBy(sources, ({ weapon }) => weapon));

/** An item's weapon block, with the damage type and range that its modifiers give it. */
const weaponOf = ({ definition: { weapon }, modifiers }: ItemView): Weapon | undefined =>
  weapon &&
  modifiers.reduce((so, { damageType = so.damageType, range = so.range }) => ({ ...so, damageType, range }), weapon);

/** A way to attack with a weapon: a versatile one in both hands, or the extra attack of a light one. */
export type Grip = 'two-hands' | 'extra-attack';

/** The attack that a character makes with an item in one grip, if it is a weapon. */
export function attackInGrip(owned: Owned, sheet: Sheet, grip?: Grip): Attack | undefined {
  const { rulebook } = sheet;
  const stated = creatureAttack(owned.id, sheet);
  const view = stated?.view ?? describeItem(owned, rulebook);
  const weapon = weaponOf(view);
  const dice = weapon && readRoll(weapon.damage);
  if (!weapon || !dice) return undefined;
  const ownDie: Applied = {
    plan: planFor({ stat: 'attack.die', op: 'base', value: dice.sides }, rulebook),
    source: view.name,
  };
  const reaches = (one: Applied): boolean =>
    (one.weapon ?? owned.id) === owned.id && (one.ammunition ?? weapon.ammunition) === weapon.ammunition;
  const chosen = (sourcesByWeapon(sheet).get(owned.id) ?? []).map(({ entry }) => `for:${entry.id}`);
  const more = [...chosen, ...(grip ? [grip] : []), ...(view.hands === 2 ? ['two-hands'] : [])];
  const stat = statsFor(sheet, {
    per: 'weapon',
    id: owned.id,
    subject: subjectOf(view.definition, 'item', more.length > 0 ? new Set([...view.labels, ...more]) : view.labels),
    effects: (key, all) => [
      ...[ownDie, ...(stated?.effects ?? [])].filter(({ plan }) => plan.feeds.includes(key)),
      ...all.filter(reaches),
    ],
  });
  const read = (id: RequiredStat): StatValue => stat(id);
  const [count, sides] = [diceCount(dice.count + read('attack.extraDice').value), read('attack.die').value];
  const damageBonus = read('attack.damage');
  const versatile = readRoll(weapon.versatile ?? '');
  const twoHanded =
    versatile && versatile.sides * versatile.count > sides * count
      ? // A second hand can cost a bonus that needs it free.
        { ...versatile, bonus: ((!grip && attackInGrip(owned, sheet, 'two-hands')?.damageBonus) || damageBonus).value }
      : undefined;
  const fired = view.modifiers.some(({ waives }) => waives?.includes('ammunition'))
    ? undefined
    : rulebook.items.get(weapon.ammunition ?? '');
  return {
    id: owned.id,
    view,
    weapon,
    held: sheet.character.held.includes(owned),
    toHit: read('attack.toHit'),
    count: read('attack.count').value,
    damageBonus,
    damage: (grip === 'two-hands' && twoHanded) || { count, sides, bonus: damageBonus.value },
    twoHanded,
    properties: (weapon.properties ?? []).flatMap((id) => rulebook.traits.get(id) ?? []),
    mastery: read('attack.mastery').value > 0 ? rulebook.traits.get(weapon.mastery ?? '') : undefined,
    ammunition: fired && { name: fired.name, count: carriedCount(fired, sheet) },
    stat,
  };
}

/** The attack that a character makes with an item, if it is a weapon. */
export const attackWith = memo2((owned: Owned, sheet: Sheet): Attack | undefined => attackInGrip(owned, sheet));

/** Every weapon on the character, held ones first and plain copies once, and then the natural ones. A form's attacks lead. */
export const weaponsOf = (sheet: Sheet): Owned[] => {
  const { character, rulebook, shape } = sheet;
  const stated = creatureAttackKeys(sheet).map((id) => ({ id, item: id }));
  if (formOf(character) ?? (shape && shape.gear !== 'wear')) return stated;
  const weapons = new Map<string, Owned>();
  const adjusted = new Set(character.adjustments?.map(({ subject }) => subject));
  for (const { owned, place } of inventoryOf(character).values()) {
    const view = describeItem(owned, rulebook);
    if (!view.definition.weapon || !isOnPerson(place) || view.quantity === 0) continue;
    const isItsOwn = view.rarity ?? (sourcesByWeapon(sheet).has(owned.id) || adjusted.has(owned.id));
    const key = isItsOwn ? owned.id : `${view.name} ${owned.item} ${owned.modifiers?.join()}`;
    if (!weapons.has(key)) weapons.set(key, owned);
  }
  const natural = [...rulebook.items.values()].filter((item) => item.weapon?.natural);
  return [...stated, ...weapons.values(), ...natural.map(({ id }) => ({ id, item: id }))];
};

/** An attack for every weapon on the character. */
export const attacksOf = (sheet: Sheet): Attack[] =>
  weaponsOf(sheet).flatMap((owned) => attackWith(owned, sheet) ?? []);

/** `+7 to hit · 1d8+5 slashing`. */
export const attackText = ({ toHit, damage, weapon }: Attack): string =>
  `${signed(toHit.value)} to hit · ${rollText(damage)} ${weapon.damageType}`;
