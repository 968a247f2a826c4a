import { memo2 } from '../memo';
import { describe } from '../formula/describe';
import type { Expression } from '../formula/parse';
import type { Problem } from '../problem';
import type { Character } from '../schema/character';
import type { Effect, Feature } from '../schema/feature';
import type { Entry, ListName, Pack, Stat } from '../schema/pack';
import { nameFromId } from '../text';
import type { Ability } from '../vocabulary';

/** The lists of a pack, each with what one entry is called. */
export const LIST_NOUNS: Record<ListName, string> = {
  stats: 'stat',
  rules: 'rule',
  words: 'word',
  slots: 'slot',
  clothingTypes: 'clothing type',
  items: 'item',
  modifiers: 'modifier',
  lootTables: 'loot table',
  saleRates: 'sale rate',
  powers: 'power',
  traits: 'trait',
  feats: 'feat',
  species: 'species',
  backgrounds: 'background',
  classes: 'class',
  subclasses: 'subclass',
  conditions: 'condition',
  terms: 'rules term',
  creatures: 'creature',
};

/** The names of a pack's lists. */
export const LISTS = Object.keys(LIST_NOUNS) as ListName[];

/** Finds the rulebook that a character plays by. */
export type Library = (character: Partial<Pick<Character, 'ruleset' | 'packs' | 'writeIns'>>) => Rulebook;

/** A pack of ours. One that is `borrowed` holds options of another edition, which are marked and never picked unasked. */
export type BuiltInPack = Pack & {
  borrowed?: boolean;
  /** What its ruleset calls a species, if it has another word. */
  speciesWord?: string;
};

/** What a rulebook is assembled from. */
export interface PackSet {
  /** The ruleset's own pack first, then the other built-in ones. */
  builtIn: readonly BuiltInPack[];
  /** Where the other rulesets are found. */
  library?: Library;
  homebrew?: readonly Pack[];
  writeIns?: readonly Feature[];
  /** What was found wrong in the homebrew packs while reading them. */
  problems?: readonly Problem[];
}

/** The pack that an entry came from, and how official it is. */
export interface Origin {
  pack: Pack;
  standing: 'ruleset' | 'extra' | 'borrowed' | 'homebrew' | 'writeIn';
}

/** Entries of several packs that share an id. The last one wins. */
export interface Clash {
  list: ListName;
  id: string;
  packs: Pack[];
}

/** Every entry in force, by list and key. */
export type Entries = { readonly [L in ListName]: ReadonlyMap<string, Entry<L>> };

/** An ordered list of packs, merged and checked. Every formula in it is sound, and none depends on itself. */
export interface Rulebook extends Entries {
  packSet: PackSet;
  /** @deprecated Use `packSet`. */
  shelf: PackSet;
  /** The id of the ruleset's own pack. */
  ruleset: string;
  writeIns: ReadonlyMap<string, Feature>;
  /** The effects on every character. */
  effects: readonly Effect[];
  origins: ReadonlyMap<object, Origin>;
  /** Every stat with its key, each after all that it reads. */
  statOrder: readonly (readonly [key: string, stat: Stat])[];
  /** The keys of the stats that an effect's `stat` reaches. */
  reach: (pattern: string) => readonly string[];
  clashes: readonly Clash[];
  problems: readonly Problem[];
}

/** A word's key in a rulebook. Its id is unique within its ability only. */
export const wordKey = (ability: Ability, id: string): string => `${ability}/${id}`;

/** An entry's key in its list of a rulebook. */
export function entryKey(list: ListName, entry: { id: string; ability?: Ability }): string {
  if (list === 'words' && entry.ability) return wordKey(entry.ability, entry.id);
  return list === 'stats' ? entry.id.toLowerCase() : entry.id;
}

/** The stem as an id, with a number after it if it is taken. */
export function freeId(stem: string, isTaken: (id: string) => boolean, joint = '-'): string {
  let id = stem;
  for (let count = 2; isTaken(id); count++) id = `${stem}${joint}${count}`;
  return id;
}

/** A stat's name for players. */
export const statName = (id: string, rulebook: Pick<Rulebook, 'stats'>): string =>
  rulebook.stats.get(id.toLowerCase())?.name ?? nameFromId(id);

/** A parsed formula in a player's words. */
export const inWords = memo2((expression: Expression, rulebook: Rulebook): string =>
  describe(expression, (id) => statName(id, rulebook)),
);

/** How an entry is marked where it is not plain SRD content. */
export type Badge = 'Not in the SRD' | 'Homebrew' | 'Your own' | 'Older rules';

/** Whether an entry comes from another edition. */
export const isBorrowed = (entry: Feature, { origins }: Rulebook): boolean =>
  origins.get(entry)?.standing === 'borrowed';

/** The mark on an entry that a game master should hear about. Our plain clothes and bags need none. */
export function badgeOf(entry: Feature, rulebook: Rulebook): Badge | undefined {
  const standing = rulebook.origins.get(entry)?.standing;
  if (standing === 'homebrew') return 'Homebrew';
  if (standing === 'writeIn') return 'Your own';
  if (standing === 'borrowed') return 'Older rules';
  if (standing !== 'extra') return undefined;
  const matters = entry.effects ?? entry.grants ?? ('armor' in entry || 'weapon' in entry);
  return matters || rulebook.powers.get(entry.id) === entry ? 'Not in the SRD' : undefined;
}

/** What the ruleset calls a species. */
export const speciesWord = ({ packSet }: Rulebook): string => packSet.builtIn[0]?.speciesWord ?? 'species';
