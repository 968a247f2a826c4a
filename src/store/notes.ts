const PREFIX = 'haversack:';

/** `sessionStorage` lasts as long as its tab, and `localStorage` is shared by all of them. */
type Area = 'localStorage' | 'sessionStorage';

/** A browser that blocks storage throws at the mere mention of it. */
function attempt<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

/** A small value that was noted down, if it is still there. */
export const readNote = (name: string, area: Area = 'localStorage'): unknown =>
  attempt(() => JSON.parse(globalThis[area].getItem(PREFIX + name) ?? '') as unknown);

/** Notes a value down at once, or removes the note if there is none. False if the browser would not have it. */
export const writeNote = (name: string, value: unknown, area: Area = 'localStorage'): boolean =>
  attempt(() => {
    if (value === undefined) globalThis[area].removeItem(PREFIX + name);
    else globalThis[area].setItem(PREFIX + name, JSON.stringify(value));
    return true;
  }) ?? false;

/** The names of the shared notes that start with some text. */
export const noteNames = (start: string): string[] =>
  (attempt(() => Object.keys(localStorage)) ?? [])
    .filter((key) => key.startsWith(PREFIX + start))
    .map((key) => key.slice(PREFIX.length));
