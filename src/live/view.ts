import type * as Y from 'yjs';
import { groupBy, memo } from '@/engine';
import type { Party, PartyLine } from '@/files';
import { isEqual } from '@/store/patches/diff';
import type { View } from './protocol';

// Only the host writes a view. It has many entries so that a roll or a wound sends little.

type Entry = readonly [key: string, value: unknown];

const partyEntries = ({ stash, log, ...party }: Party): Entry[] => [
  ...Object.entries({ party, stash: { ...stash, packs: undefined }, packs: stash.packs ?? [] }),
  ...log.map((line): Entry => [`line ${line.id}`, line]),
];

/** The parts of the view that each document was last given, with the keys of their entries. */
const writtenTo = memo((_doc: Y.Doc) => new Map<string, { source: unknown; keys: string[] }>());

/** Brings a view's document up to date. A party or a card that is the very one last written costs nothing. */
export function writeView(doc: Y.Doc, { party, cards, ...rest }: View): void {
  const [map, written] = [doc.getMap('view'), writtenTo(doc)];
  function write(part: string, source: unknown, entriesOf: () => Entry[]): void {
    if (written.get(part)?.source === source) return;
    const entries = new Map(entriesOf());
    for (const key of written.get(part)?.keys ?? []) if (!entries.has(key)) map.delete(key);
    for (const [key, value] of entries) if (!isEqual(map.get(key), value)) map.set(key, value);
    if (source === undefined) written.delete(part);
    else written.set(part, { source, keys: [...entries.keys()] });
  }
  const parts = new Map(Object.entries(cards).map(([member, card]) => [`card ${member}`, card]));
  doc.transact(() => {
    write('party', party, () => partyEntries(party));
    write('rest', rest, () => Object.entries(rest));
    for (const part of new Set([...parts.keys(), ...written.keys()])) {
      const card = parts.get(part);
      if (part.startsWith('card '))
        write(part, card, () => Object.entries(card ?? {}).map(([field, value]) => [`${part} ${field}`, value]));
    }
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
  const cards = [...groupBy(named('card'), ([key]) => key.split(' ')[0])].map(([member, fields]) => [
    member,
    Object.fromEntries(fields.map(([key, value]) => [key.split(' ')[1], value])),
  ]);
  return {
    party: { ...party, stash: { ...stash, packs: packs?.length ? packs : undefined }, log },
    cards: Object.fromEntries(cards) as View['cards'],
    seats,
    isInviting,
    faults,
    addresses,
  };
}
