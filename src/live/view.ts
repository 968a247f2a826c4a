import type * as Y from 'yjs';
import type { Party, PartyLine } from '@/files';
import { isEqual } from '@/store/patches/diff';
import type { View } from './protocol';

// Only the host writes a view. It has many entries so that a roll or a wound sends little.

/** Brings a view's document up to date. */
export function writeView(doc: Y.Doc, { party: { stash, log, ...party }, cards, ...rest }: View): void {
  const entries = new Map<string, unknown>([
    ...Object.entries({ ...rest, party, stash: { ...stash, packs: undefined }, packs: stash.packs ?? [] }),
    ...log.map((line) => [`line ${line.id}`, line] as const),
    ...Object.entries(cards).map(([member, card]) => [`card ${member}`, card] as const),
  ]);
  const map = doc.getMap('view');
  doc.transact(() => {
    for (const key of map.keys()) if (!entries.has(key)) map.delete(key);
    for (const [key, value] of entries) if (!isEqual(map.get(key), value)) map.set(key, value);
  });
}

/** The view in a document, once it has arrived. */
export function viewIn(doc: Y.Doc): View | undefined {
  const entries = [...doc.getMap('view')];
  const named = (kind: string): [string, unknown][] =>
    entries.flatMap(([key, value]) => (key.startsWith(`${kind} `) ? [[key.slice(kind.length + 1), value]] : []));
  const { party, stash, packs, seats, isInviting, faults, addresses } = Object.fromEntries(entries) as unknown as View &
    Pick<Party, 'stash'> &
    Pick<Party['stash'], 'packs'>;
  if (entries.length === 0) return undefined;
  const log = named('line')
    .map(([, line]) => line as PartyLine)
    .sort((one, other) => Date.parse(one.at) - Date.parse(other.at));
  return {
    party: { ...party, stash: { ...stash, packs: packs?.length ? packs : undefined }, log },
    cards: Object.fromEntries(named('card')) as View['cards'],
    seats,
    isInviting,
    faults,
    addresses,
  };
}
