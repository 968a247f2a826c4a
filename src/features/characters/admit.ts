import type { Character, PackFile } from '@/engine';
import type { Everything, Shelf } from '@/files';
import { changeCharacter, restoreCharacter } from '@/store/roster';
import { isSame } from '@/store/sameness';
import { keyOf, shelve, useShelves } from '@/store/shelves';
import { copyOf } from './copyOf';
import { useImport, type Answer, type Twins } from './importState';

/** Something to be imported. */
interface Arrival {
  shelf: Shelf;
  value: Character | PackFile;
  toBin?: boolean;
}

/** What an import took in, with the ids that they have here. */
export interface Admitted extends Everything {
  /** How many were here already, just as they are. */
  unchanged: number;
  /** The packs that "Update mine" replaced. */
  replaced: PackFile[];
}

function twinsOf({ shelf, value }: Arrival): Twins | undefined {
  const record = useShelves.getState()[shelf].get(value.id);
  return record && ({ mine: record.value, theirs: value, isBinned: Boolean(record.binnedAt) } as Twins);
}

function ask(twins: Twins, source: string, others: number): Promise<[Answer, boolean]> {
  return new Promise((resolve) => {
    const answer = (given: Answer, forAll: boolean): void => {
      useImport.setState({ question: undefined });
      resolve([given, forAll]);
    };
    useImport.setState({ question: { twins, source, others, answer } });
  });
}

/**
 * Puts characters and packs on the shelves, asking about each that is already here. Among several, one that is here
 * just as it is needs no question.
 */
export async function admit({ characters, bin, packs }: Everything, source: string): Promise<Admitted> {
  const admitted: Admitted = { characters: [], bin: [], packs: [], unchanged: 0, replaced: [] };
  const arrivals: Arrival[] = [
    ...packs.map((value) => ({ shelf: 'packs' as const, value })),
    ...characters.map((value) => ({ shelf: 'characters' as const, value })),
    ...bin.map((value) => ({ shelf: 'characters' as const, value, toBin: true })),
  ];
  const count = ({ value, toBin }: Arrival): void => {
    if (value.format === 'haversack-pack') admitted.packs.push(value);
    else admitted[toBin ? 'bin' : 'characters'].push(value);
  };
  const add = (arrival: Arrival): void => {
    shelve(arrival.shelf, arrival.value, arrival.toBin ? new Date().toISOString() : undefined);
    count(arrival);
  };
  const update = async (arrival: Arrival, mine: Twins['mine']): Promise<void> => {
    const { value, toBin } = arrival;
    if (mine.format === 'haversack-pack') admitted.replaced.push(mine);
    if (value.format === 'haversack-pack') return add(arrival);
    if (!toBin) restoreCharacter(value.id);
    if (!isSame(mine, value)) await changeCharacter(value.id, () => value, `Updated from ${source.toLowerCase()}.`);
    count(arrival);
  };

  const disputed: Arrival[] = [];
  for (const arrival of arrivals) {
    const twins = twinsOf(arrival);
    const isAlone = arrivals.length === 1 && characters.length === 1;
    const leavesBin = twins && 'isBinned' in twins && twins.isBinned && !arrival.toBin;
    // A record that cannot be opened keeps its id, and all that it holds.
    const isTaken = useShelves.getState().unreadable.has(keyOf({ shelf: arrival.shelf, id: arrival.value.id }));
    if (isTaken) add({ ...arrival, value: copyOf(arrival.value) });
    else if (!twins) add(arrival);
    else if (isAlone || !isSame(twins.mine, twins.theirs)) disputed.push(arrival);
    else if (leavesBin) await update(arrival, twins.mine);
    else admitted.unchanged++;
  }
  let [answer, forAll]: [Answer, boolean] = ['skip', false];
  for (const [index, arrival] of disputed.entries()) {
    const twins = twinsOf(arrival);
    if (twins && !forAll) [answer, forAll] = await ask(twins, source, disputed.length - index - 1);
    if (!twins) add(arrival);
    else if (answer === 'both') add({ ...arrival, value: copyOf(arrival.value) });
    else if (answer === 'update') await update(arrival, twins.mine);
  }
  return admitted;
}
