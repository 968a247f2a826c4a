import {
  figure,
  LIMITS,
  type Ability,
  type Adjustment,
  type Armor,
  type Effect,
  type Feature,
  type Item,
  type PlayState,
  type Profile,
  type RollEffect,
  type Spell,
  type Uses,
  type Weapon,
} from '@/engine';
import { FileError } from '../json';

/** The ruleset that an entry was written for. */
export type Edition = 'srd-5.1' | 'srd-5.2';

/** A proficiency, language or defense, by its name in the file. */
export interface Training {
  kind: 'proficiency' | 'expertise' | 'save' | 'language' | 'mastery' | 'resistance' | 'immunity' | 'vulnerability';
  name: string;
}

/** One way in which the character has a spell. */
export interface TheirSpell {
  name: string;
  text?: string;
  action?: Feature['action'];
  spell: Spell;
  isReady: boolean;
  /** It comes with a feature, and takes no place among those prepared. */
  isGranted: boolean;
  ability?: Ability;
  uses?: Uses;
  spent?: number;
  /** In place of `spent`. */
  left?: number;
}

/** A feature, feat or option, with all that the file says it gives. */
export interface Part {
  name: string;
  text?: string;
  level?: number;
  edition?: Edition;
  /** Somebody's own, whatever it is called. */
  isHomebrew?: boolean;
  /** For an option: the feature that offers it. */
  optionOf?: string;
  /** Set for a feat. */
  featKind?: string;
  /** It only carries what it gives, as "Proficiencies" does, and is nothing to show. */
  isCarrier?: boolean;
  training: Training[];
  /** An ability for each point. */
  increases: Ability[];
  effects: Effect[];
  rolls: RollEffect[];
  spells: TheirSpell[];
  action?: Feature['action'];
  uses?: Uses;
  spent?: number;
  /** In place of `spent`. */
  left?: number;
  /** What it does that we cannot express. */
  unread?: string[];
  /** Set if it has a switch. */
  isOn?: boolean;
}

/** A species, background, class or subclass. */
export interface Giver {
  name: string;
  text?: string;
  edition?: Edition;
  /** Somebody's own, whatever it is called. */
  isHomebrew?: boolean;
  parts: Part[];
}

/** How a class or subclass casts. Each list has a number for each level from 1. */
export interface TheirCasting {
  ability: Ability;
  /** 1 for a full caster, 2 for a half and 3 for a third. */
  divisor: number | 'pact';
  roundsUp: boolean;
  cantrips?: number[];
  spells?: number[];
}

/** The character's levels in a class. */
export interface TheirClass extends Giver {
  level: number;
  hitDie: number;
  hitDiceSpent: number;
  hitPointRolls?: (number | null)[];
  casting?: TheirCasting;
  subclass?: Giver;
  spells: TheirSpell[];
}

/** An owned item. */
export interface TheirItem extends Part {
  id: string;
  /** The id of its container. */
  inside?: string;
  ownName?: string;
  note?: string;
  /** The plain weapon or armor that it is made from. */
  base?: string;
  /** Its magic bonus as a weapon or armor. */
  plus?: number;
  quantity: number;
  /** For one unit. */
  weight?: number;
  priceCp?: number;
  rarity?: Item['rarity'];
  isEquipped: boolean;
  needsAttunement: boolean;
  isAttuned: boolean;
  container?: Item['container'];
  weapon?: Weapon;
  armor?: Armor;
}

/** Another tool's character in our terms, before anything is looked up in our rules. */
export interface Dossier {
  tool: string;
  /** The same in every file of this character. */
  id: string;
  name: string;
  editedAt?: string;
  ruleset: Edition;
  /** The scores before increases, if the file has them. */
  baseScores?: Record<Ability, number>;
  /** The scores after increases, and before items. */
  scores: Record<Ability, number>;
  /** The scores that the player typed over the computed ones. */
  typedScores?: Ability[];
  /** Set when the file only prints the scores, so that they stand as on a paper sheet. */
  isFromPaper?: boolean;
  /** The starting class first. */
  classes: TheirClass[];
  species?: Giver;
  background?: Giver;
  /** Whatever belongs to none of those. */
  parts: Part[];
  items: TheirItem[];
  /** The sum of the hit dice, if the file has it. */
  hitDicePoints?: number;
  /** The totals that the file states, by stat. */
  totals: Record<string, number>;
  adjustments: Adjustment[];
  play: PlayState;
  /** In place of `play.damage`. */
  currentHp?: number;
  /** By the slots' stat. */
  slots: Record<string, { spent: number } | { left: number }>;
  creatures: { name: string; ownName?: string; damage?: number }[];
  profile: Profile;
  notes: string;
  remarks: string[];
}

/** A part that gives nothing but what is stated. */
export const partOf = (name: string, fields: Partial<Part> = {}): Part => ({
  name,
  training: [],
  increases: [],
  effects: [],
  rolls: [],
  spells: [],
  ...fields,
});

/** Keeps as a part's text what it does that we cannot express. */
export function noteUnread(part: Part, line: string): void {
  part.text = [part.text, line].filter(Boolean).join('\n').slice(0, LIMITS.text);
  (part.unread ??= []).push(line);
}

/** All that gives a character their features. */
export type Givers = Pick<Dossier, 'classes' | 'species' | 'background' | 'parts'>;

/** Every part, whatever gave it. */
export const partsIn = ({ classes, species, background, parts }: Givers): Part[] => [
  ...[...classes.flatMap((one) => [one, one.subclass]), species, background].flatMap((giver) => giver?.parts ?? []),
  ...parts,
];

const COINS = { pp: 'Platinum', gp: 'Gold', ep: 'Electrum', sp: 'Silver', cp: 'Copper' };

const MOST_COINS = 1000 * LIMITS.quantity;

/** The coins of a purse, as items. More than a stack holds make several. */
export const coinsIn = (purse: Record<string, unknown>, inside?: string): TheirItem[] =>
  Object.entries(COINS).flatMap(([coin, metal]) => {
    const count = Math.floor(Number(purse[coin]) || 0);
    if (count > MOST_COINS) throw new FileError(`It has more ${metal} Pieces than the limit of ${figure(MOST_COINS)}.`);
    return Array.from({ length: Math.ceil(count / LIMITS.quantity) }, (_, at) => ({
      ...partOf(`${metal} Piece`),
      id: `${inside ?? 'purse'}-${coin}${at || ''}`,
      inside,
      quantity: Math.min(LIMITS.quantity, count - at * LIMITS.quantity),
      isEquipped: false,
      needsAttunement: false,
      isAttuned: false,
    }));
  });
