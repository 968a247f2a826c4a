import { append } from '../collections';
import type { Creature } from '../schema/creature';
import type { Effect, Feature } from '../schema/feature';
import type { Entry, ListName, Pack, Stat } from '../schema/pack';
import { PACK_VERSION } from '../vocabulary';
import { entryKey, LIST_NOUNS, LISTS, type Origin, type PackSet } from './rulebook';
import { withVariants } from './variants';
import { surveyCreature, surveyEffect, surveyFeature, surveyStat, surveyWithFeatures, type Survey } from './survey';

/** An entry that may end up in the rulebook. */
export interface Candidate {
  list: ListName | 'effects' | 'writeIns';
  key: string;
  entry: Entry | Effect | Feature;
  origin: Origin;
  /** Its place among all candidates. Of two that cannot both stand, the later is set aside. */
  order: number;
  survey: Survey;
}

/** The reason for each candidate that is set aside. */
export type SetAside = Map<Candidate, string>;

const WRITE_INS: Pack = { format: 'haversack-pack', version: PACK_VERSION, id: 'write-ins', name: 'your write-ins' };

function surveyOf(list: Candidate['list'], entry: Candidate['entry']): Survey {
  if (list === 'stats') return surveyStat(entry as Stat);
  if (list === 'effects') return surveyEffect(entry as Effect);
  if (list === 'creatures') return surveyCreature(entry as Creature);
  if (['classes', 'subclasses', 'species', 'backgrounds', 'writeIns'].includes(list))
    return surveyWithFeatures(entry as Feature);
  // These lists take no formulas, so a stray `effects` on one is only an unknown field.
  const plain = ['slots', 'clothingTypes', 'lootTables', 'saleRates', 'terms'].includes(list);
  return plain ? { readings: [] } : surveyFeature(entry as Feature);
}

/** Every entry of the packs, in rival groups that share a list and a key, earliest first. */
export function gatherRivals(packSet: PackSet): Candidate[][] {
  const rivals = new Map<string, Candidate[]>();
  let order = 0;
  const offer = (list: Candidate['list'], key: string, entry: Candidate['entry'], origin: Origin): void =>
    append(rivals, `${list} ${key}`, { list, key, entry, origin, order: order++, survey: surveyOf(list, entry) });
  const origins = [
    ...packSet.builtIn.map((pack, index): Origin => ({
      pack,
      standing: index === 0 ? 'ruleset' : pack.borrowed ? 'borrowed' : 'extra',
    })),
    ...(packSet.homebrew ?? []).map((pack): Origin => ({ pack, standing: 'homebrew' })),
  ];
  const widened = withVariants(origins.map(({ pack }) => pack));
  for (const origin of origins) {
    for (const list of LISTS) {
      for (const written of origin.pack[list] ?? []) {
        const entry = widened(written);
        const key = entryKey(list, list === 'words' ? entry : { id: entry.id });
        // A house rule that only gives a formula keeps the stat's name and its place on the sheet.
        const earlier =
          list === 'stats' ? rivals.get(`${list} ${key}`)?.findLast(({ survey }) => !survey.mistake) : undefined;
        const stat = earlier?.entry as Stat | undefined;
        offer(list, key, stat ? { ...stat, basis: undefined, ...entry, id: stat.id, per: stat.per } : entry, origin);
      }
    }
    for (const effect of origin.pack.effects ?? []) offer('effects', String(order), effect, origin);
  }
  for (const entry of packSet.writeIns ?? [])
    offer('writeIns', entry.id, 'spell' in entry ? { ...entry, kind: 'spell' } : entry, {
      pack: WRITE_INS,
      standing: 'writeIn',
    });
  return [...rivals.values()];
}

/** `the item "Lion Tabard"`, for messages. */
export function candidateName({ list, entry }: Candidate): string {
  if (list === 'effects') return `the effect on "${(entry as Effect).stat}"`;
  const { id, name } = entry as Partial<Feature>;
  return `the ${list === 'writeIns' ? 'entry' : LIST_NOUNS[list]} "${name ?? id}"`;
}
