import { ABILITIES, statOf, statText, type Sheet, type StatValue } from '@/engine';

/** A number that differs between two sheets. */
export interface Change {
  from: StatValue;
  to: StatValue;
}

/** Every number that differs between two sheets, in the packs' order, or those among the given ones. */
export function changesBetween(
  before: Sheet,
  after: Sheet,
  ids: Iterable<string> = after.rulebook.stats.keys(),
): Change[] {
  return [...ids].flatMap((id) => {
    const [from, to] = [statOf(before, id), statOf(after, id)];
    return from.value === to.value || to.group === 'workings' ? [] : { from, to };
  });
}

/** The stats that a player watches. */
export const KEY_NUMBERS = [...ABILITIES, 'armorClass', 'maxHp', 'initiative', 'speed', 'darkvision'];

/** `Armor Class 13 → 16`. */
export const changeText = ({ from, to }: Change): string => `${to.name} ${statText(from)} → ${statText(to)}`;

const MOST_TOLD = 4;

/** The changes that a player watches for, as one line. */
export const keyChangesText = (before: Sheet, after: Sheet): string =>
  changesBetween(before, after, KEY_NUMBERS).slice(0, MOST_TOLD).map(changeText).join(' · ');
