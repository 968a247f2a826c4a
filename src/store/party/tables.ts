import { memo, memo2, type Character } from '@/engine';
import type { Party } from '@/files';
import type { Table } from '@/party';
import { keyOf, type RecordState } from '../records';

/** The topic of the undo steps that are about a party. */
export const partyTopic = (id: string): string => keyOf({ collection: 'parties', id });

const inOrder = memo((parties: RecordState['parties']): Party[] =>
  [...parties.values()].map(({ value }) => value).sort((one, other) => one.name.localeCompare(other.name)),
);

/** Every party, in order of name. */
export const partiesOf = ({ parties }: RecordState): Party[] => inOrder(parties);

/** A party with those of its members who are in the roster. One in the bin sits out until they are restored. */
export const tableOf = memo2((party: Party, characters: RecordState['characters']): Table => ({
  party,
  characters: new Map(
    party.members.flatMap(({ id, character }): [string, Character][] => {
      const record = characters.get(character);
      return record && !record.binnedAt ? [[id, record.value]] : [];
    }),
  ),
}));
