import type { Cast, Scope } from '../formula/scope';
import type { ItemView } from '../gear/describeItem';
import type { Located } from '../gear/inventory';
import type { CastingTerms, Choice, Effect, Feature, Uses } from '../schema/feature';

/** What sort of entry a source is. */
export type SourceKind =
  | 'rule'
  | 'word'
  | 'class'
  | 'subclass'
  | 'species'
  | 'background'
  | 'feature'
  | 'trait'
  | 'feat'
  | 'power'
  | 'item'
  | 'condition'
  | 'writeIn'
  /** A stat block: an ally's own, a shape, or a form that is only known. */
  | 'creature'
  /** What is still on a character without its giver: a drunk potion, or an ally's spell. */
  | 'effect'
  /** A mode or a curse of its parent. */
  | 'part';

/** One entry that a character has, and how they came by it. */
export interface Source {
  /** The ids of all that led to it, such as `class:ranger/spellcasting`. Choices and uses are stored under it. */
  key: string;
  kind: SourceKind;
  entry: Feature;
  parent?: Source;
  /** The class that it came from, and at which of that class's levels. */
  from?: { class: string; level: number };
  /** The level that decides what it grants: its class's, or else the character's. */
  level: number;
  /** Why it gives nothing just now, if it does not. */
  off?: string;
  /** Set when nothing but its switch keeps it off. */
  isSwitchedOff?: boolean;
  /** Why it would give nothing even if its item were in the right place. */
  dormant?: string;
  /** Whether it is running: a switch that is on, an effect, or a condition that the player set. */
  isOn?: boolean;
  /** For a spell and what it gives: how it was cast, or would be. */
  cast?: Cast;
  /** The id of the one owned weapon that it is put on. */
  weapon?: string;
  /** Set when the weapon that was chosen for it is gone, or not where it must be. */
  lostWeapon?: boolean;
  /** Set when a shape leaves it behind. */
  isShed?: boolean;
  /** The key of its switch, if it has one. */
  switchKey?: string;
  /** False for what comes from an item, a switch or a condition. */
  lasting: boolean;
  /** An earlier source of the same entry, which counts instead. */
  copyOf?: Source;
  /** The choice that it was picked in. */
  pickedIn?: Asked;
  /** Free uses of a power that come with this way of having it. */
  freeUses?: Uses;
  /** For a granted power: the terms that it comes on. */
  terms?: CastingTerms;
  /** For an item or its modifier: the owned item. */
  item?: ItemAtWork;
}

/** An owned item, as the source of its definition or of one of its modifiers. */
export interface ItemAtWork extends Located {
  view: ItemView;
  /** Where it must be, unless an effect says otherwise. */
  needs: While;
  isUnattuned: boolean;
}

/** Where an item must be for its effects to count. */
export type While = NonNullable<Effect['while']>;

/** One stored pick. */
export interface Picked {
  id: string;
  /** Missing when no pack defines the id. */
  source?: Source;
  /** Settled in advance by whatever granted the choice. */
  fixed?: boolean;
}

/** A choice that a character is asked, with what they picked. */
export interface Asked {
  key: string;
  choice: Choice;
  /** Missing for species and background. */
  by?: Source;
  picks: Picked[];
}

/** What a character's file says is on, but the rules have ended, and the conditions that the rules have brought. */
export interface Lapses {
  /** Why each has ended, by its running key, in words that follow "because". */
  ended: ReadonlyMap<string, string>;
  /** What each attuned item needs and the character lacks, by its owned id. */
  unattuned: ReadonlyMap<string, string>;
  conditions: ReadonlySet<string>;
}

/** Stands among the ended keys for the character's concentration. */
export const CONCENTRATION = 'concentration';

/** The key of a power's switch and of its record, whichever way the character has it. */
export const powerKey = (id: string): string => `power:${id}`;

/** What `play.spent` keeps a source's own uses under. */
export const usesKey = ({ kind, entry, key }: Source): string => (kind === 'power' ? powerKey(entry.id) : key);

/** What `play.running` keeps a source's record under. */
export const runningKey = (source: Source): string => source.switchKey ?? usesKey(source);

/** The scope in which a source's own formulas are worked out. */
export const scopeOf = ({ cast }: Pick<Source, 'cast'>, scope: Scope): Scope => (cast ? { ...scope, cast } : scope);

/** A source, then all that led to it. */
export function* lineage(source: Source | undefined): Generator<Source> {
  for (let step = source; step; step = step.parent) yield step;
}

/** Whether the character has the entry to use. A spell that is only in a book, or only pointed at, is not. */
export function isReady({ pickedIn }: Source): boolean {
  const role = pickedIn?.choice.role;
  return role !== 'book' && role !== 'mark' && pickedIn?.choice.from !== 'creatures';
}

/** What a player would call a source. A hidden one, such as an ability increase, goes by what gave it. */
export function sourceName(source: Source): string {
  let named: Source | undefined = source;
  while (named?.entry.hidden) named = named.parent;
  return (named ?? source).entry.name;
}
