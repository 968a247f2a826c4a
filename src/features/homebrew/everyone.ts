import { allOf, displayName, figure, type Character } from '@/engine';
import { useOpenCharacter } from '@/store/character';
import { useRoster } from '@/store/roster';

/** By name, since an order by last edit would shuffle a list of switches as they are pressed. */
const joined = (open: Character, roster: Character[]): Character[] => [
  open,
  ...roster
    .filter(({ id }) => id !== open.id)
    .sort((one, other) => one.name.localeCompare(other.name) || one.id.localeCompare(other.id)),
];

/** Every character, the open one first. */
export const everyone = (): Character[] =>
  joined(useOpenCharacter.getState().character, useRoster.getState().characters);

/** Every character, the open one first, in a component. */
export const useEveryone = (): Character[] =>
  joined(
    useOpenCharacter(({ character }) => character),
    useRoster(({ characters }) => characters),
  );

/** The open character, in a component. */
export const useOpen = (): Character => useOpenCharacter(({ character }) => character);

const MOST_NAMED = 6;

/** `Mira, Bram, and 3 more`. */
export function namesOf(characters: readonly Character[]): string {
  const rest = characters.length - MOST_NAMED;
  return allOf([...characters.slice(0, MOST_NAMED).map(displayName), ...(rest > 0 ? [`${figure(rest)} more`] : [])]);
}
