import type * as Y from 'yjs';

// A tally keeps, for each thing that it counts, what each writer has added in all. No two write the same entry, so
// changes that are made at once all count.

/** What an entry counts. */
export const thingOf = (key: string): string => key.slice(key.indexOf(' ') + 1);

/** The total of each thing. */
export function totalsOf(tally: Y.Map<unknown> | ReadonlyMap<string, unknown>): Map<string, number> {
  const totals = new Map<string, number>();
  tally.forEach((added, key) => {
    const thing = thingOf(key);
    if (Number.isSafeInteger(added)) totals.set(thing, (totals.get(thing) ?? 0) + (added as number));
  });
  return totals;
}

/** Adds a writer's differences. A writer's name has no space in it. */
export function addTo(tally: Y.Map<unknown>, writer: string, differences: ReadonlyMap<string, number>): void {
  for (const [thing, difference] of differences) {
    const had = tally.get(`${writer} ${thing}`);
    tally.set(`${writer} ${thing}`, (Number.isSafeInteger(had) ? (had as number) : 0) + difference);
  }
}

/** What must be added to some totals to reach others. */
export function differences(
  before: ReadonlyMap<string, number>,
  after: ReadonlyMap<string, number>,
): Map<string, number> {
  const things = [...new Set([...before.keys(), ...after.keys()])];
  const all = things.map((thing) => [thing, (after.get(thing) ?? 0) - (before.get(thing) ?? 0)] as const);
  return new Map(all.filter(([, difference]) => difference !== 0));
}
