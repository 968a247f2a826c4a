/** The six abilities, in the order a sheet lists them. */
export const ABILITIES = ['strength', 'dexterity', 'constitution', 'intelligence', 'wisdom', 'charisma'] as const;
/** One of the six abilities. */
export type Ability = (typeof ABILITIES)[number];

/** Item sizes, smallest first. */
export const SIZES = ['tiny', 'small', 'medium', 'large'] as const;
/** How big an item is, for containers. */
export type Size = (typeof SIZES)[number];

/** Creature sizes, smallest first. */
export const CREATURE_SIZES = ['tiny', 'small', 'medium', 'large', 'huge', 'gargantuan'] as const;

/** What gear can do when its owner takes a shape. */
export const SHAPE_GEAR = ['merge', 'wear', 'drop'] as const;
/** One thing that gear can do when its owner takes a shape. */
export type ShapeGear = (typeof SHAPE_GEAR)[number];

/** What an effect can do to a stat, in the order the steps are worked out. */
export const OPS = ['base', 'add', 'multiply', 'atLeast', 'addAfter', 'atMost', 'set'] as const;
/** One step of working out a stat. */
export type Op = (typeof OPS)[number];

/** What an effect can do to a roll. */
// prettier-ignore
export const ROLL_OPS = [
  'advantage', 'disadvantage', 'noAdvantage', 'fail', 'add', 'subtract', 'forgo', 'reroll',
  'dieAtLeast', 'maximize', 'totalAtLeast', 'multiply', 'damageType', 'note',
] as const;
/** One thing that an effect can do to a roll. */
export type RollOp = (typeof ROLL_OPS)[number];

/** The lists that hold a character's items. `found` is loot that waits to be picked up. */
export const PLACES = ['worn', 'held', 'carried', 'stash', 'found'] as const;
/** One of the lists that hold a character's items. */
export type Place = (typeof PLACES)[number];

/** The two hands. */
export const HANDS = ['main', 'off'] as const;
/** One of the two hands. */
export type Hand = (typeof HANDS)[number];

/** What gives a character a starting kit. */
export const KIT_GIVERS = ['class', 'background'] as const;
/** A character's first class or their background. */
export type KitGiver = (typeof KIT_GIVERS)[number];

/** The ways to arrive at innate scores. Only `words` and `points` have a budget. */
export const SCORE_METHODS = ['words', 'points', 'array', 'rolled', 'typed'] as const;
/** How a character's innate scores were arrived at. */
export type ScoreMethod = (typeof SCORE_METHODS)[number];

/** The drawings that a worn item can use on the figure. */
// prettier-ignore
export const WORN_LOOKS = [
  'cap', 'hood', 'circlet', 'hat', 'pointed-hat', 'helmet', 'horned-helmet',
  'tunic', 'finery', 'robe', 'padded', 'leather', 'hide', 'mail', 'scale', 'breastplate', 'plate', 'tabard', 'cloak', 'cape',
  'socks', 'boots', 'shoes', 'goggles', 'amulet', 'scarf', 'bracers', 'gloves', 'belt', 'ring', 'orbit',
] as const;

/** The drawings that a held item can use on the figure. */
// prettier-ignore
export const HELD_LOOKS = [
  'sword', 'greatsword', 'dagger', 'axe', 'hammer', 'mace', 'club', 'spear', 'polearm', 'staff', 'wand',
  'bow', 'crossbow', 'sling', 'whip', 'firearm', 'shield', 'torch', 'lantern', 'book', 'orb', 'instrument', 'bag',
] as const;

/** A drawing on the figure. */
export type Look = (typeof WORN_LOOKS)[number] | (typeof HELD_LOOKS)[number];

/** The limits that keep any file quick to open. */
export const LIMITS = {
  fileBytes: 5_000_000,
  items: 5_000,
  allies: 100,
  /** How many a move may bring a character to. One who has more still opens whole. */
  adjustments: 1_000,
  depth: 10,
  packEntries: 10_000,
  packs: 50,
  formulaLength: 500,
  quantity: 1_000_000,
  name: 200,
  line: 300,
  text: 100_000,
  /** The letters of a portrait's data: URL. */
  portrait: 200_000,
  pounds: 100_000,
  copper: 1_000_000_000,
  rounds: 1_000_000_000_000,
  level: 20,
  score: 30,
  /** Features, picks and grants in force at once, so that entries which grant each other cannot hang a sheet. */
  sources: 20_000,
} as const;

/** The newest version of the character format that this release reads, and the one it writes. */
export const CHARACTER_VERSION = 1;
/** The newest version of the pack format that this release reads, and the one it writes. */
export const PACK_VERSION = 1;
/** The ruleset of a character whose file names none. */
export const DEFAULT_RULESET = 'srd-5.2';
