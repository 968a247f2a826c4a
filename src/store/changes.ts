import { ABILITIES, statOf, statText, type Sheet, type StatValue } from '@/engine';

/** A number that differs between two sheets. */
export interface Change {
  from: StatValue;
  to: StatValue;
}

/** Every number that differs between two sheets, in the packs' order. */
export function changesBetween(before: Sheet, after: Sheet): Change[] {
  return [...after.rulebook.stats.keys()].flatMap((key) => {
    const [from, to] = [statOf(before, key), statOf(after, key)];
    return from.value === to.value || to.group === 'workings' ? [] : { from, to };
  });
}

const KEY_NUMBERS = new Set<string>([...ABILITIES, 'armorClass', 'maxHp', 'speed', 'initiative', 'darkvision']);

/** `Armor Class 13 → 16`. */
export const changeText = ({ from, to }: Change): string => `${to.name} ${statText(from)} → ${statText(to)}`;

const MOST_TOLD = 4;

/** The changes that a player watches for, as one line. */
export const keyChangesText = (before: Sheet, after: Sheet): string =>
  changesBetween(before, after)
    .filter(({ to }) => KEY_NUMBERS.has(to.id))
    .slice(0, MOST_TOLD)
    .map(changeText)
    .join(' · ');
