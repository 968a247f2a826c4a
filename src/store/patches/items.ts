import { groupBy, inventoryOf, PLACES, type Character, type Owned, type Place } from '@/engine';
import { isEqual } from './diff';

/** Where an item is: in one of the character's lists, or in a container. */
type Whereabouts = Pick<Owned, 'hand' | 'compartment' | 'ally'> & ({ place: Place } | { container: string });

/** One item apart from its contents. Patches see items this way, so that an item keeps its path wherever it goes. */
export interface ItemRow {
  id: string;
  at: Whereabouts;
  owned: Omit<Owned, 'id' | 'hand' | 'compartment' | 'ally' | 'contents'>;
}

/** Each item's last row. One that has not changed or moved keeps it, so a diff need not look inside. */
const lastRows = new WeakMap<Owned, ItemRow>();

/** Every item of a character, each followed by its contents. */
export const rowsOf = (character: Character): ItemRow[] =>
  Array.from(inventoryOf(character).values(), ({ owned: whole, place, parent }) => {
    const last = lastRows.get(whole);
    if (last && ('place' in last.at ? !parent && last.at.place === place : last.at.container === parent?.owned.id))
      return last;
    const { id, hand, compartment, ally, contents: _contents, ...owned } = whole;
    const at = { ...(parent ? { container: parent.owned.id } : { place }), hand, compartment, ally };
    const row = { id, at, owned };
    lastRows.set(whole, row);
    return row;
  });

/** The character's lists again. There are none if an item's container is gone, or is inside that item. */
export function listsOf(rows: ItemRow[]): Record<Place, Owned[]> | undefined {
  const held = groupBy(rows, ({ at }) => ('place' in at ? at.place : `in ${at.container}`));
  let count = 0;
  const listIn = (holder: string): Owned[] | undefined =>
    held.get(holder)?.map(({ id, at: { hand, compartment, ally }, owned }) => {
      count++;
      return { id, ...owned, hand, compartment, ally, contents: listIn(`in ${id}`) };
    });
  const lists = Object.fromEntries(PLACES.map((place) => [place, listIn(place) ?? []]));
  return count === rows.length ? (lists as Record<Place, Owned[]>) : undefined;
}

/** What stays of a stack when all that it once held is taken, if it has only grown since. */
export function surplusOf(present: unknown, removed: unknown): ItemRow | undefined {
  const [now, then] = [present as ItemRow, removed as ItemRow];
  const left = (now.owned.quantity ?? 1) - (then.owned.quantity ?? 1);
  const holding = ({ owned, ...row }: ItemRow): ItemRow => ({
    ...row,
    owned: { ...owned, quantity: left === 1 ? undefined : left },
  });
  return left > 0 && isEqual(holding(now), holding(then)) ? holding(now) : undefined;
}
