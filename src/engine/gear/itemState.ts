import { keepKeys, orNothing } from '../collections';
import type { Character } from '../schema/character';

// A character keeps some things about an item apart from it: switches, charges, picks, cards and adjustments.

/** What follows an item's own part in a key such as `item:7/flame-tongue`, if the key is that item's. */
const endOf = (key: string, id: string): string | undefined =>
  key === `item:${id}` || key.startsWith(`item:${id}/`) ? key.slice(`item:${id}`.length) : undefined;

const tablesOf = ({ cards, choices, play }: Character): (Record<string, unknown> | undefined)[] => [
  cards,
  choices,
  play?.spent,
  play?.running,
];

/** The ids about which a character keeps anything. It may hold more than items' ids, so it is for asking about one. */
export function idsWithState(character: Character): Set<string> {
  const keys = [...(character.switches ?? []), ...tablesOf(character).flatMap((table) => Object.keys(table ?? {}))];
  const ids = keys.flatMap((key) => {
    const parts = key.startsWith('item:') ? key.slice('item:'.length).split('/') : [];
    return parts.map((_, at) => parts.slice(0, at + 1).join('/'));
  });
  return new Set([...ids, ...(character.adjustments ?? []).flatMap(({ subject }) => subject ?? [])]);
}

/** All that a character keeps about an item, as text that is the same for two items in the same state. */
export function stateOf(character: Character, id: string): string {
  const switches = (character.switches ?? []).map((key) => [key, true] as const);
  const keyed = [switches, ...tablesOf(character).map((table) => Object.entries(table ?? {}))].flatMap(
    (entries, kind) =>
      entries.flatMap(([key, value]) => (endOf(key, id) === undefined ? [] : [[kind, endOf(key, id), value]])),
  );
  const adjusted = (character.adjustments ?? []).flatMap(({ subject, ...rest }) => (subject === id ? [rest] : []));
  return [...keyed, ...adjusted]
    .map((part) => JSON.stringify(part))
    .sort()
    .join();
}

/** The character with one item's state given to another too, as when a stack is split. */
export function withStateShared(character: Character, from: string, to: string): Character {
  if (stateOf(character, from) === '') return character;
  const keysFor = (key: string): string[] =>
    endOf(key, from) === undefined ? [key] : [key, `item:${to}${endOf(key, from)}`];
  const shared = <V>(table: Record<string, V> | undefined): Record<string, V> | undefined =>
    table &&
    Object.fromEntries(Object.entries(table).flatMap(([key, value]) => keysFor(key).map((one) => [one, value])));
  return {
    ...character,
    switches: character.switches?.flatMap(keysFor),
    adjustments: character.adjustments?.flatMap((one) => (one.subject === from ? [one, { ...one, subject: to }] : one)),
    cards: shared(character.cards),
    choices: shared(character.choices),
    play: character.play?.running ? { ...character.play, running: shared(character.play.running) } : character.play,
  };
}

/** The character without anything about these items. */
export function withoutStateOf(character: Character, ids: string[]): Character {
  const stays = (key: string): boolean => !key.startsWith('item:') || ids.every((id) => endOf(key, id) === undefined);
  return {
    ...character,
    switches: orNothing(character.switches?.filter(stays)),
    adjustments: orNothing(
      character.adjustments?.filter(({ subject }) => subject === undefined || !ids.includes(subject)),
    ),
    cards: keepKeys(character.cards, stays),
    choices: keepKeys(character.choices, stays),
    play: character.play && {
      ...character.play,
      spent: keepKeys(character.play.spent, stays),
      running: keepKeys(character.play.running, stays),
    },
  };
}

/** The character with the charges, picks, cards and adjustments that another kept about some items, under their new ids. */
export function withStateFrom(character: Character, giver: Character, ids: ReadonlyMap<string, string>): Character {
  const kept = idsWithState(giver);
  const renamed = [...ids].filter(([from]) => kept.has(from));
  if (renamed.length === 0) return character;
  const joined = <V>(mine?: Record<string, V>, theirs: Record<string, V> = {}): Record<string, V> | undefined => {
    const brought = Object.entries(theirs).flatMap(([key, value]) =>
      renamed.flatMap(([from, to]) =>
        endOf(key, from) === undefined ? [] : [[`item:${to}${endOf(key, from)}`, value] as const],
      ),
    );
    return brought.length > 0 ? { ...mine, ...Object.fromEntries(brought) } : mine;
  };
  const adjusted = (giver.adjustments ?? []).flatMap((one) =>
    ids.has(one.subject ?? '') ? { ...one, subject: ids.get(one.subject ?? '') } : [],
  );
  const spent = joined(character.play?.spent, giver.play?.spent);
  return {
    ...character,
    adjustments: orNothing([...(character.adjustments ?? []), ...adjusted]),
    cards: joined(character.cards, giver.cards),
    choices: joined(character.choices, giver.choices),
    play: spent ? { ...character.play, spent } : character.play,
  };
}
