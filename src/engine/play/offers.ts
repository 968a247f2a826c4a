// What a player can choose between as they use or cast something.
import { countOf, holds } from '../formula/compile';
import type { Scope } from '../formula/scope';
import { limitsOf, slotsToRegain } from '../moves/paying';
import type { Consequence } from '../schema/activity';
import { attackInGrip, weaponsOf, type Attack } from '../sheet/attacks';
import { slotWays } from '../sheet/counters';
import { statsIn, type Sheet } from '../sheet/derive';
import { activitiesOf, type ActivityLine } from './activities';

/** The attacks that something leads to. */
export interface Volley {
  /** One for each weapon that serves, the likeliest first. */
  attacks: Attack[];
  count: number;
}

/** The attacks that using or casting something leads to, if it does. The extra attack is the other hand's. */
export function volleyOf({ attacks: given }: Consequence, scope: Scope, sheet: Sheet): Volley | undefined {
  if (!given) return undefined;
  const attacks = weaponsOf(sheet)
    .flatMap((owned) => attackInGrip(owned, sheet, given.extra ? 'extra-attack' : undefined) ?? [])
    .filter(({ stat }) => holds(given.with, stat.scope));
  const isFirstHand = ({ id }: Attack): number => Number(given.extra === true && id === sheet.character.held[0]?.id);
  const unlikeliness = (one: Attack): number => (one.held ? 0 : 2) + isFirstHand(one);
  return {
    attacks: attacks.toSorted((one, other) => unlikeliness(one) - unlikeliness(other)),
    count: countOf(given.count ?? 1, scope),
  };
}

/** What can be used along with a spell, such as Metamagic. The scope is that of one casting. */
export const offeredOnCasting = (sheet: Sheet, scope: Scope): ActivityLine[] =>
  activitiesOf(sheet).filter(({ activity }) => activity.when === 'casting' && holds(activity.if, scope));

/** For an activity that wins back slots up to a sum of levels: the level of each that could return, and of those that would. */
export function regainableSlots({ activity, scope }: ActivityLine, sheet: Sheet): { spent: number[]; usual: number[] } {
  const regain = activity.regains?.find(({ what }) => what === 'slot-levels');
  if (!regain) return { spent: [], usual: [] };
  const [total, highest] = limitsOf(regain, scope);
  const levelOf = (key: string): number => statsIn(sheet, 'slots').findIndex(({ id }) => id === key) + 1;
  return {
    spent: slotWays(sheet).flatMap(({ counter: { key, spent }, level }) =>
      levelOf(key) > 0 && level <= Math.min(total, highest) ? Array.from({ length: spent }, () => level) : [],
    ),
    usual: slotsToRegain(sheet, total, highest).map(({ key }) => levelOf(key)),
  };
}
