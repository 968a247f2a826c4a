import type { Character, PackFile } from '@/engine';
import { NOTHING, type Everything, type Saved } from '@/files';
import type { App } from '@/store/app';
import { copyOf, intoLibrary } from '@/store/copies';
import { isSame } from '@/store/patches/records';
import { keyOf, updateOf, type Update } from '@/store/records';
import { admitParty } from './admitParty';
import { recency, useImport, type Answer, type Twins } from './importState';

type Arrival = Saved<'characters' | 'packs'>;

/** What an import takes in, with the ids that they will have here. */
export interface Admitted extends Everything {
  /** How many are here already, just as they are. */
  unchanged: number;
  /** How many of those taken in come out of the bin. */
  unbinned: number;
  /** The characters that "Update mine" replaces, as they are until then. */
  replaced: Character[];
  updates: Update[];
  /** The id that each arrival has here. A copy has a new one, and one that was skipped has none. */
  ids: Map<string, string>;
}

function ask(app: App, twins: Twins, source: string, others: number): Promise<[Answer, boolean]> {
  const { setState } = useImport.of(app);
  return new Promise((resolve) => {
    const answer = (given: Answer, forAll: boolean): void => {
      setState({ question: undefined });
      resolve([given, forAll]);
    };
    setState({ question: { twins, source, others, answer } });
  });
}

/** "Do the same for the others" never carries from characters to packs, nor from an update to the loss of newer work. */
const caseOf = ({ mine, theirs }: Twins): string => `${mine.format} ${recency(mine) > recency(theirs)}`;

/**
 * Works out what an import would store, asking about each character or pack that is already here. Among several, one
 * that is here just as it is needs no question.
 */
export async function admit(
  app: App,
  { characters, bin, packs, packBin, parties = [] }: Everything,
  source: string,
): Promise<Admitted> {
  const admitted: Admitted = {
    ...structuredClone(NOTHING),
    unchanged: 0,
    unbinned: 0,
    replaced: [],
    updates: [],
    ids: new Map(),
  };
  const binnedAt = app.now().toISOString();
  const arrivals: Arrival[] = [
    ...[...packs, ...characters].map((value) => ({ value })),
    ...[...packBin, ...bin].map((value) => ({ value, binnedAt })),
  ];
  const planned = new Map<string, Update>();
  const plan = (update: Update): unknown => planned.set(keyOf(update), update);
  const mineFor = ({ value }: Arrival): Arrival | undefined =>
    (planned.get(keyOf(updateOf(value)))?.saved ?? app.recordAt(updateOf(value))) as Arrival | undefined;
  const twinsOf = (arrival: Arrival): Twins | undefined => {
    const mine = mineFor(arrival);
    return mine && { mine: mine.value, theirs: arrival.value, isBinned: Boolean(mine.binnedAt) };
  };
  const add = ({ value, binnedAt: isBinned }: Arrival, from = value.id): void => {
    admitted.ids.set(from, value.id);
    plan(updateOf(value, isBinned));
    if (value.format === 'haversack-pack') admitted[isBinned ? 'packBin' : 'packs'].push(value);
    else admitted[isBinned ? 'bin' : 'characters'].push(value);
  };
  const addCopy = (arrival: Arrival): void =>
    add({ ...arrival, value: copyOf(app, arrival.value, 'copy', [...planned.values()]) }, arrival.value.id);
  const replace = (arrival: Arrival, { mine, theirs, isBinned }: Twins): void => {
    if (isBinned && !arrival.binnedAt) admitted.unbinned++;
    if (mine.format === 'haversack-pack') intoLibrary(app, theirs as PackFile).forEach(plan);
    else if (!isSame(mine, theirs)) admitted.replaced.push(mine);
    // A backup's bin puts nothing in the bin that is out of it here.
    add({ value: isSame(mine, theirs) ? mine : theirs, binnedAt: isBinned ? arrival.binnedAt : undefined });
  };

  const disputed: Arrival[] = [];
  for (const arrival of arrivals) {
    const twins = twinsOf(arrival);
    const isAlike = twins && isSame(twins.mine, twins.theirs);
    // A record that cannot be opened keeps its id, and all that it holds.
    if (app.records.getState().unreadable.has(keyOf(updateOf(arrival.value)))) addCopy(arrival);
    else if (!twins) add(arrival);
    else if (isAlike && twins.isBinned && !arrival.binnedAt) replace(arrival, twins);
    else if (!isAlike || (arrivals.length === 1 && characters.length === 1)) disputed.push(arrival);
    else admitted.unchanged++;
  }
  const answers = new Map<string, Answer>();
  const cases = disputed.map((arrival) => caseOf(twinsOf(arrival) as Twins));
  for (const [index, arrival] of disputed.entries()) {
    const kind = cases[index] ?? '';
    let answer = answers.get(kind);
    const asked = twinsOf(arrival);
    if (asked && !answer) {
      const [given, forAll] = await ask(
        app,
        asked,
        source,
        cases.slice(index + 1).filter((other) => other === kind).length,
      );
      if (given === 'stop') break;
      if (forAll) answers.set(kind, given);
      answer = given;
    }
    // Another tab may have changed or deleted it while the question was open.
    const twins = twinsOf(arrival);
    if (answer === 'skip') continue;
    if (!twins) add(arrival);
    else if (answer === 'both') addCopy(arrival);
    else replace(arrival, twins);
  }
  const kept = parties.flatMap((party) => admitParty(app, party, admitted.ids));
  return {
    ...admitted,
    parties: kept,
    unchanged: admitted.unchanged + parties.length - kept.length,
    updates: [...planned.values(), ...kept.map((party) => updateOf(party))],
  };
}
