import {
  attackInGrip,
  attackRoll,
  damageRoll,
  inventoryOf,
  signed,
  weaponsOf,
  type Attack,
  type Sheet,
} from '@/engine';
import { menuOf, TO_HIT, toggleOf, type Choices, type Plan, type Script } from './plan';

/** The attacks of one action. */
export interface Series {
  /** The weapons that serve, the likeliest first. */
  among: (sheet: Sheet) => Attack[];
  /** How many there are, if that is not the weapon's number for the Attack action. */
  count?: number;
  /** Which of them this is, from 1. */
  number?: number;
  isReaction?: boolean;
}

/** A versatile weapon is in both hands unless something else is in one. */
const fitsBothHands = ({ id }: Attack, { character }: Sheet): boolean => character.held.every((one) => one.id === id);

function inBothHands(attack: Attack, sheet: Sheet): Attack {
  const owned = inventoryOf(sheet.character).get(attack.id)?.owned;
  return (owned && attackInGrip(owned, sheet, 'two-hands')) ?? attack;
}

/** An attack as the character would usually make it. */
export const usualGrip = (attack: Attack, sheet: Sheet): Attack =>
  attack.twoHanded && fitsBothHands(attack, sheet) ? inBothHands(attack, sheet) : attack;

/** One attack of a series, with its damage. */
export function attackScript(series: Series, sheet: Sheet, choices: Choices): Script | undefined {
  const { among, number = 1, isReaction } = series;
  const all = among(sheet);
  const chosen = all.find(({ id }) => id === choices.weapon) ?? all[0];
  if (!chosen) return undefined;
  const isTwoHanded = chosen.twoHanded !== undefined && (choices.isTwoHanded ?? fitsBothHands(chosen, sheet));
  const attack = isTwoHanded ? inBothHands(chosen, sheet) : chosen;
  const count = series.count ?? attack.count;
  const isLast = number >= count;
  const following = attackPlan({ ...series, number: number + 1 });
  const next = { plan: following, choices: { weapon: attack.id, isTwoHanded }, keepsAnswers: true };
  const isVersatile = chosen.twoHanded && (isTwoHanded || sheet.character.held.length < 2);
  return {
    title: attack.view.name,
    aside: count > 1 ? `Attack ${number} of ${count}` : undefined,
    isReaction,
    notes:
      attack.weapon.category === 'creature' && attack.view.definition.summary ? [attack.view.definition.summary] : [],
    pickers: [
      ...menuOf('Weapon', all, chosen, ({ id, view, toHit }) => ({
        label: view.name,
        detail: signed(toHit.value),
        choose: { weapon: id, isTwoHanded: undefined },
      })),
      ...(isVersatile ? [toggleOf('Two hands', isTwoHanded, (isOn) => ({ isTwoHanded: isOn }))] : []),
    ],
    rolls: [
      {
        key: TO_HIT,
        label: 'To hit',
        rollable: attackRoll(sheet, attack),
        stat: { stat: attack.toHit, find: attack.stat, title: `${attack.view.name} to hit` },
      },
      { key: 'damage', label: 'Damage', rollable: damageRoll(sheet, attack), follows: TO_HIT },
    ],
    moves: () => [{ type: 'attack', id: attack.id, isReaction }],
    next: isLast ? [] : [{ label: 'Attack again', ...next }],
  };
}

const attackPlan =
  (series: Series): Plan =>
  (sheet, choices) =>
    attackScript(series, sheet, choices);

/** The Attack action with one weapon. */
export const weaponPlan = (id: string): Plan =>
  attackPlan({
    among: (sheet) => weaponsOf(sheet).flatMap((owned) => (owned.id === id && attackInGrip(owned, sheet)) || []),
  });
