import type * as Y from 'yjs';
import { memo } from '@/engine';
import type { Party, PartyLine } from '@/files';
import { isEqual } from '@/store/patches/diff';
import type { View } from './protocol';

// Only the host writes a view. It has many entries so that a roll sends little.

type Entry = readonly [key: string, value: unknown];

const partyEntries = ({ stash, log, ...party }: Party): Entry[] => [
  ...Object.entries({ party, stash: { ...stash, packs: undefined }, packs: stash.packs ?? [] }),
  ...log.map((line): Entry => [`line ${line.id}`, line]),
];

type Company = Omit<View, 'party'>;

/** What each document was last given. */
const writtenTo = memo((_doc: Y.Doc): { party?: Party; company?: Company } => ({}));

/** Brings a view's document up to date. */
export function writeView(doc: Y.Doc, party: Party, company: Company): void {
  const written = writtenTo(doc);
  if (written.party === party && isEqual(written.company, company)) return;
  Object.assign(written, { party, company });
  const [map, entries] = [doc.getMap('view'), new Map([...partyEntries(party), ...Object.entries(company)])];
  doc.transact(() => {
    for (const key of map.keys()) if (!entries.has(key)) map.delete(key);
    for (const [key, value] of entries) if (!isEqual(map.get(key), value)) map.set(key, value);
  });
}

/** The view in a document, once it has arrived. */
export function viewIn(doc: Y.Doc): View | undefined {
  const entries = [...doc.getMap('view')];
  if (entries.length === 0) return undefined;
  const { party, stash, packs, seats, isInviting, faults, addresses } = Object.fromEntries(entries) as unknown as View &
    Pick<Party, 'stash'> &
    Pick<Party['stash'], 'packs'>;
  const log = entries
    .flatMap(([key, line]) => (key.startsWith('line ') ? [line as PartyLine] : []))
    .sort((one, other) => Date.parse(one.at) - Date.parse(other.at));
  return {
    party: { ...party, stash: { ...stash, packs: packs?.length ? packs : undefined }, log },
    seats,
    isInviting,
    faults,
    addresses,
  };
}
