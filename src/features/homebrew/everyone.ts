import { allOf, displayName, figure, memo, type Character } from '@/engine';
import type { App } from '@/store/app';
import { useCharacter, useRecords } from '@/store/hooks';
import type { RecordState } from '@/store/records';
import { binOf, rosterOf } from '@/store/roster';

/** The open character and then the rest by name, since an order by last edit would shuffle a list of switches as they are pressed. */
export const joined = (open: Character, roster: Character[]): Character[] => [
  open,
  ...roster
    .filter(({ id }) => id !== open.id)
    .sort((one, other) => one.name.localeCompare(other.name) || one.id.localeCompare(other.id)),
];

const binnedIn = memo((records: RecordState['characters']): Character[] =>
  binOf(records).map(({ value }) => ({ ...value, name: `${displayName(value)} (in the bin)` })),
);

/** Every character, the open one first. */
export const everyone = ({ open, records }: App): Character[] =>
  joined(open.getState().character, rosterOf(records.getState()));

/** Every character, the open one first, in a component. */
export const useEveryone = (): Character[] => joined(useCharacter(), useRecords(rosterOf));

/** The characters in the bin, named so. No change to a pack reaches them. */
export const inTheBin = ({ records }: App): Character[] => binnedIn(records.getState().characters);

/** Every character that this browser has, in the bin or not. */
export const everyoneKept = (app: App): Character[] => [...everyone(app), ...inTheBin(app)];

const MOST_NAMED = 6;

/** `Mira, Bram, and 3 more`. */
export function namesOf(characters: readonly Character[]): string {
  const rest = characters.length - MOST_NAMED;
  return allOf([...characters.slice(0, MOST_NAMED).map(displayName), ...(rest > 0 ? [`${figure(rest)} more`] : [])]);
}
