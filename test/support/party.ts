import { library } from '@/content/library';
import { sum, type Character } from '@/engine';
import { carryOut, newParty, type Request, type Table } from '@/party';
import { census, hero, open } from './engine';

/** A level 5 fighter with 14 Strength and 10 Constitution: 34 hit points, and 210 lb to carry. Their id is their name. */
export const member = (name: string, fields = {}): Character =>
  hero('fighter', 5, [14], { id: name.toLowerCase(), name, ...fields });

export const gold = (quantity: number, id = 'gold') => ({ id, item: 'gold-piece', quantity });

/** A party of some characters, with some things in its stash. */
export function partyOf(characters: Character[], stash: object[] = [], fields = {}) {
  const members = characters.map(({ id }) => ({ id, character: id }));
  return { ...newParty('party', 'The Company'), members, stash: open({ id: 'stash', stash }), ...fields };
}

export const tableWith = (characters: Character[], stash: object[] = []): Table => ({
  party: partyOf(characters, stash),
  characters: new Map(characters.map((one) => [one.id, one])),
});

let ids = 0;

export const attempt = (table: Table, request: Request) =>
  carryOut(table, request, { library, newId: () => `new${++ids}` });

/** The table after some requests, each of which must be carried out. */
export const afterAll = (start: Table, ...requests: Request[]) =>
  requests.reduce((table, request) => {
    const verdict = attempt(table, request);
    if (!verdict.ok) throw new Error(`${request.type} was refused: ${verdict.message}`);
    return verdict;
  }, start);

/** How many of each item some characters own between them. */
export function goodsOf(characters: Character[]): Record<string, number> {
  const counts = characters.map(census);
  const items = [...new Set(counts.flatMap(Object.keys))];
  return Object.fromEntries(items.map((item) => [item, sum(counts, (one) => one[item] ?? 0)]));
}
