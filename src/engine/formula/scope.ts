/** What a formula can ask about a character. */
export interface Facts {
  classLevels: ReadonlyMap<string, number>;
  /** The labels of every worn item. */
  worn: ReadonlySet<string>;
  /** The labels of every held item. */
  held: ReadonlySet<string>;
  /** Each held item. */
  inHand: readonly Subject[];
  /** Whether an entry with this id is in force, as any kind of source or as the given one. */
  has: (id: string, kind?: string) => boolean;
  /** Also as `id:ability` for a spell, with the ability that it is cast with. */
  switchedOn: ReadonlySet<string>;
  conditions: ReadonlyMap<string, number>;
  innate: ReadonlyMap<string, number>;
  /** The abilities that have been given a word or a score. */
  scored: ReadonlySet<string>;
  /** What the hit die gave at each level. */
  hitDice: readonly number[];
  /** The hit points that the character is short of the maximum. */
  damage: number;
  /** How many of the own uses of the feature or item with this id are spent. */
  spent: (id: string) => number;
  /** Set once a formula has read either of those two. */
  isTallyRead?: boolean;
  /** Whether an option is picked in a choice with this id. */
  isPickedIn: (option: string, choice: string) => boolean;
}

/** Whether an entry is in force, by `id` or by `kind:id`. */
export function isInForce(name: string, { has }: Facts): boolean {
  const colon = name.indexOf(':');
  return has(name) || (colon > 0 && has(name.slice(colon + 1), name.slice(0, colon)));
}

/** The option, item, weapon, spell or damage that a formula is asked about. */
export interface Subject {
  id: string;
  /** The kind of source that it would be. */
  kind: string;
  labels: ReadonlySet<string>;
  spellLevel?: number;
  /** The level of the slot that pays for a spell, if one does. */
  slotLevel?: number;
  /** For a creature: its Challenge Rating, and its own figures by the keys of their stats. */
  challenge?: number;
  stated?: ReadonlyMap<string, number>;
}

/** How the spell that a formula belongs to was cast. */
export interface Cast {
  level: number;
  /** The best of these is its casting ability. */
  abilities: readonly string[];
  /** For a creature: its owner's stats, and what the animals that pull it can carry. */
  by?: Scope['stat'];
  team?: number;
}

/** All that a formula can read. */
export interface Scope {
  /** A stat's value, by its id in lower case. */
  stat: (key: string) => number;
  facts: Facts;
  subject?: Subject;
  cast?: Cast;
  /** The number that the player chose, or the damage that comes in. */
  amount?: number;
  /** The keys of the questions that the player said yes to. */
  answers?: ReadonlySet<string>;
  /** 1 if a stat is sure to be rolled with Advantage, and −1 with Disadvantage. */
  edge?: (key: string) => number;
  /** Told of a division by zero, which gives 0. */
  dividedByZero?: (formula: string) => void;
}

/** The same scope, asked about one subject. */
export const about = (subject: Subject, scope: Scope): Scope => ({ ...scope, subject });

/** The scope for a question about a subject alone, such as which items a modifier fits. */
export const subjectScope = (subject: Subject): Scope => ({ stat: () => 0, facts: NO_FACTS, subject });

const NO_FACTS: Facts = {
  classLevels: new Map(),
  worn: new Set(),
  held: new Set(),
  inHand: [],
  has: () => false,
  switchedOn: new Set(),
  conditions: new Map(),
  innate: new Map(),
  scored: new Set(),
  hitDice: [],
  damage: 0,
  spent: () => 0,
  isPickedIn: () => false,
};
