/** What a formula can ask about a character. */
export interface Facts {
  classLevels: ReadonlyMap<string, number>;
  /** The labels of every worn item. */
  worn: ReadonlySet<string>;
  /** The labels of every held item. */
  held: ReadonlySet<string>;
  /** Everything in force, both as `id` and as `kind:id`. */
  has: ReadonlySet<string>;
  switchedOn: ReadonlySet<string>;
  conditions: ReadonlyMap<string, number>;
  innate: ReadonlyMap<string, number>;
  /** What the hit die gave at each level. */
  hitDice: readonly number[];
  /** `choice id/option id` for every pick. */
  picks: ReadonlySet<string>;
}

/** The option, item, weapon or spell that a formula is asked about. */
export interface Subject {
  id: string;
  /** Its `kind:id` among the facts. */
  key: string;
  labels: ReadonlySet<string>;
  spellLevel?: number;
}

/** All that a formula can read. */
export interface Scope {
  /** A stat's value, by its id in lower case. */
  stat: (key: string) => number;
  facts: Facts;
  subject?: Subject;
  /** Told of a division by zero, which gives 0. */
  dividedByZero?: (formula: string) => void;
}

/** The scope for a question about a subject alone, such as which items a modifier fits. */
export const subjectScope = (subject: Subject): Scope => ({ stat: () => 0, facts: NO_FACTS, subject });

const NO_FACTS: Facts = {
  classLevels: new Map(),
  worn: new Set(),
  held: new Set(),
  has: new Set(),
  switchedOn: new Set(),
  conditions: new Map(),
  innate: new Map(),
  hitDice: [],
  picks: new Set(),
};
