import type { ItemSpec } from '../gear/describeItem';
import type { NewId } from '../gear/inventory';
import type { Rulebook } from '../rulebook/rulebook';
import type { Adjustment, Character, OneOff } from '../schema/character';
import type { Appearance, Profile } from '../schema/looks';
import type { WriteIn } from '../schema/pack';
import type { Ability, Hand, KitGiver, ScoreMethod, ShapeGear } from '../vocabulary';

/** A number, or a player's typing of one. */
export type Typed = number | string;

/** Where an item can go. `before` is the id of the item that it goes in front of. */
export type Destination =
  /** Wherever is most sensible. */
  | { place: 'auto' }
  /** Its own layer if it is clothing, and otherwise a hand. */
  | { place: 'figure' }
  | { place: 'worn'; layer?: string }
  | { place: 'held'; hand?: Hand }
  | { place: 'carried' | 'stash' | 'found'; before?: string }
  /** Onto a mount, a vehicle or another ally, by its id. */
  | { place: 'ally'; id: string; before?: string }
  | { place: 'container'; id: string; compartment?: string; before?: string };

/** A destination that keeps any number of items, in order. */
export type Shelf = Extract<Destination, { place: 'carried' | 'stash' | 'found' | 'container' | 'ally' }>;

/** Anything that can be picked up and dropped. */
export type Thing =
  | { kind: 'class' | 'species' | 'background' | 'power'; id: string }
  | { kind: 'word'; ability: Ability; id: string }
  | { kind: 'newItem'; spec: ItemSpec }
  | { kind: 'item'; id: string };

/** Anywhere that a thing can be dropped. */
export type Target = Destination | { place: 'ability'; ability: Ability } | { place: 'powers' | 'identity' };

/** What a player chooses as something starts. */
export interface Starting {
  /** The level that a spell is cast at. */
  level?: Typed;
  mode?: string;
  /** The owned weapon that it is put on. */
  weapon?: string;
  /** The form that it gives, or the creature that it brings. */
  creature?: string;
  /** What gear does in that form. */
  gear?: ShapeGear;
}

/** What a player says as they use or cast something. */
export interface Using {
  /** The key of the counter to pay from, where there is a choice. */
  pay?: string;
  /** Whether it falls on the character, where it could fall on another. */
  onSelf?: boolean;
  /** The total of its dice, where it heals the character or gives them temporary hit points. */
  rolled?: Typed;
  /** The levels of the slots to regain, where there is a choice. */
  slots?: readonly number[];
  /** How many creatures it brings, if not all that it can. */
  count?: Typed;
}

/** What each kind of move needs to know. An `id` is an owned item's unless the move says otherwise. */
export interface Moves {
  /** Several moves as one. Only the end result must be legal. */
  batch: { moves: Move[]; message?: string };
  /** A drag's end, or the click that stands for it. */
  drop: { thing: Thing; target: Target };

  /** Gains an item of the rules, and pays for it while paying is on. */
  addItem: {
    spec: ItemSpec;
    to: Destination;
    /** In place of the spec's own. */ quantity?: Typed;
    /** Skips paying. */ free?: boolean;
    /** Pays even while paying is off. */ buys?: boolean;
  };
  /** Gains an item that no pack has. It needs one of its two values. */
  addOneOff: { name: string; weight: Typed; size?: OneOff['size']; quantity?: Typed } & (
    { valueCp: Typed } | { valueGp: Typed }
  );
  /** Wears, holds, packs or leaves an item, or some of a stack. */
  moveItem: { id: string; to: Destination; quantity?: Typed };
  /** Throws away an item, or some of a stack. */
  discard: { id: string; quantity?: Typed };
  /** Opens up a pack, such as the Explorer's, where it lies. */
  unpack: { id: string };
  /** Makes some of a stack an entry of its own. */
  split: { id: string; quantity: Typed };
  /** Gathers every like stack on the character into this one. */
  merge: { id: string };
  /** Sets the size of a stack. */
  setQuantity: { id: string; quantity: Typed; /** Skips paying for more. */ free?: boolean };
  /** Gives an item a name or a note. */
  editItem: { id: string; name?: string; note?: string };
  /** Starts or ends attunement. */
  attune: { id: string; on: boolean };
  /** Puts a modifier on an item in place of any other of its kind, or takes it off. */
  enchant: { id: string; modifier: string; on: boolean; /** Skips paying. */ free?: boolean };
  /** Sells an item. `stash` leaves behind the coins that it brings, or those and what a bag held. */
  sell: { id: string; quantity?: Typed; stash?: 'coins' | 'everything' };
  /** Spends the worth of so many of a coin, from whatever coins there are, with exact change. */
  payOut: { coin: string; quantity: Typed };
  /** Changes small coins into larger ones. */
  changeUp: object;
  /** Rolls one piece of loot, which waits to be picked up. */
  findLoot: { seed: number; table?: string };
  /** Takes each starting kit that is still due: the one named, or else the first. */
  takeKits: { kits?: Partial<Record<KitGiver, string>> };

  /** Gains a gift, or puts a spell in a choice that has room for it. */
  gainPower: { power: string; /** Skips the spell counts. */ extra?: boolean };
  /** Copies a spell into a book, at its price. */
  copyPower: { power: string; choice?: string; /** Skips paying. */ free?: boolean };
  /** Gives up a gift or a spell. */
  losePower: { power: string };
  /** Switches something on or off, and pays nothing. */
  toggle: { key: string; on: boolean } & Starting;
  /** Puts on the character what someone else cast on them, or a potion that someone gave them. */
  addEffect: ({ power: string } | { item: string }) &
    Starting & { /** In place of its own duration. */ rounds?: Typed };
  /** Ends a switch, a spell, a potion or a condition, by its running key. */
  endEffect: { key: string };
  /** Changes the weapon, the mode or the form of something that is on. */
  chooseFor: { key: string } & Omit<Starting, 'level'>;

  /** Uses a feature or an item, by its source's key. `amount` is the number that the activity asks for. */
  use: { key: string; activity?: string; amount?: Typed } & Using & Omit<Starting, 'level'>;
  /** Pays for a spell and casts it. `source` is the key of one way in which the character has it, and a `pay` of `free` skips the cost. */
  cast: { power: string; source?: string } & Using & Starting;
  /** Says yes to a roll's question, by its key, and pays for that. A reaction is on another's turn. */
  answer: { question: string; pay?: string; level?: number; isReaction?: boolean };
  /** Makes an attack roll, with a weapon if one is named. */
  attack: { id?: string; isReaction?: boolean };

  /** Takes a form and pays for it. One that is allowed but not known is learned, if there is room. Null ends it. */
  takeShape: { creature: string | null; gear?: ShapeGear };
  /** Gains a pet, a mount, a vehicle or a hireling. */
  addCreature: { creature: string; name?: string; /** Skips paying. */ free?: boolean };
  /** Changes the ally with that id. `pulls` is a vehicle's id, or null to unhitch. */
  editAlly: { id: string; name?: string; note?: string; mode?: string; pulls?: string | null };
  /** Sends off the ally with that id. */
  dismissAlly: { id: string };
  /** Makes a move of play, such as `damage` or `use`, on the ally with that id. */
  forAlly: { id: string; move: Move };

  /** Makes a class the first one, in place of the one that was, and at its level. */
  setClass: { class: string };
  /** Gains a level in a class. */
  levelUp: { class: string };
  /** Loses a level in a class. */
  levelDown: { class: string };
  /** Sets the levels in a class. */
  setLevel: { class: string; level: Typed };
  /** Sets the hit point roll of one level. Null takes the fixed number. */
  setRoll: { class: string; level: number; roll: Typed | null };
  /** Lowers the scores as little as will bring them within the point budget. */
  fitBudget: object;
  /** Gives an ability a word, or takes its word away. */
  setWord: { ability: Ability; word: string | null };
  /** Sets an innate score. */
  setScore: { ability: Ability; score: Typed };
  /** Changes how scores are arrived at, and sets any that are given. */
  setScores: { method: ScoreMethod; scores?: Partial<Record<Ability, Typed>> };
  /** Takes the scores and hit points as final for the present levels. */
  copyFromPaper: { scores: Record<Ability, Typed>; maxHp?: Typed };

  /** Picks an option in the choice with that key. */
  pick: { choice: string; option: string; /** The pick that it takes the place of. */ instead?: string };
  /** Takes a pick back. */
  unpick: { choice: string; option: string };
  /** Makes the default picks of one choice and all that follows from it, or of every choice. */
  fill: { choice?: string };
  /** Adds or changes one of the player's own entries, and picks it in a choice or gains it as a power. */
  writeIn: { entry: Omit<WriteIn, 'id'> & { id?: string }; choice?: string };
  /** Forgets the picks of choices that the character no longer has. */
  forgetUnused: object;
  /** Completes whatever is open, kit included. With a seed, it chooses at random. */
  quickBuild: { class?: string; concept?: string; level?: Typed; seed?: number };

  /** Changes the name, the notes or parts of the look. */
  describe: Partial<Pick<Character, 'name' | 'notes' | 'appearance'>>;
  /** A whole look, in place of the present one. `dyes` has a color for what is worn as each clothing type. */
  setLook: { appearance: Appearance; dyes?: Record<string, string> };
  /** Puts on the outfit of one of the first class's concepts, in place of another's. */
  wearOutfit: { concept: string };
  /** Dyes an item. Null washes the dye out. */
  dye: { id: string; color: string | null };
  /** Changes the given fields of who the character is. */
  setProfile: { profile: Profile };
  /** Sets the portrait, as a `data:` URL, or removes it. */
  setPortrait: { portrait: string | null };
  /** Writes on the card of a companion or a shape. */
  setCard: { key: string; text: string };
  /** Keeps a row at the top of the sheet's actions. */
  pin: { key: string; on: boolean };
  /** Changes the ruleset, and nothing else. */
  setRuleset: { ruleset: string };
  /** Turns paying, or the weight rules, on or off. */
  setOptions: NonNullable<Character['options']>;
  /** Adds to a number, or overrides it. With neither `add` nor `set`, it clears the adjustment. */
  adjust: Pick<Adjustment, 'stat' | 'subject' | 'note'> & { add?: Typed; set?: Typed };

  /** Takes damage. `survives` is the hit points that the character keeps if this would drop them to 0. */
  damage: { amount: Typed; damageType?: string; critical?: boolean; survives?: Typed };
  /** Regains hit points. */
  heal: { amount: Typed };
  /** Sets the temporary hit points. */
  setTempHp: { amount: Typed };
  /** Lowers the hit point maximum by this much in all, until a long rest. */
  setDrain: { amount: Typed };
  /** Sets how much of a counter is spent. */
  spend: { key: string; spent: number };
  /** Spends a hit die that the caller rolled. */
  spendHitDie: { sides: number; roll: number };
  /** Takes a rest. */
  rest: { length: 'short' | 'long' };
  /** Lets a round pass. */
  endTurn: object;
  /** Lets time pass. */
  passTime: { amount: Typed; unit: 'rounds' | 'minutes' | 'hours' | 'days' };
  /** Recharges what returns at dawn. */
  dawn: { seed: number };
  /** Marks death saves by hand. */
  setDeathSaves: { successes: number; failures: number };
  /** Takes a death save. `roll` is the d20, and `total` stands in for the sheet's own where other dice were added. */
  rollDeathSave: { roll: number; total?: number };
  /** Sets a condition. Level 0 ends it. */
  setCondition: { condition: string; level: number; rounds?: Typed };
  /** Sets or ends concentration by hand. */
  concentrate: { power: string | null };
  /** Gains or spends Inspiration. */
  setInspiration: { on: boolean };
  /** Sets the experience points. */
  setExperience: { points: Typed };
}

/** One thing that a player does to a character. */
export type Move = { [K in keyof Moves]: { type: K } & Moves[K] }[keyof Moves];

/** Why a move is illegal, and what to do instead. */
export interface Refusal {
  code: string;
  message: string;
  hint?: string;
  remedy?: { label: string; move: Move };
}

/** A changed character, and a sentence that says what happened. */
export interface Outcome {
  character: Character;
  message: string;
}

/** An outcome after further steps, with all their sentences. */
export const inSteps = (start: Outcome, steps: readonly ((character: Character) => Outcome)[]): Outcome =>
  steps.reduce((so, step) => {
    const next = step(so.character);
    return { character: next.character, message: `${so.message} ${next.message}`.trim() };
  }, start);

/** What came of a move. */
export type Result = ({ ok: true } & Outcome) | { ok: false; refusal: Refusal };

/** What a move's function can use. */
export interface Context {
  rulebook: Rulebook;
  newId: NewId;
  /** Carries out another move as part of this one. */
  run: (character: Character, move: Move) => Outcome;
}

/** The function for one kind of move. */
export type Handler<K extends keyof Moves> = (character: Character, move: Moves[K], context: Context) => Outcome;

/** Carries a refusal out of a move's function. */
export class Refused extends Error {
  readonly refusal: Refusal;
  constructor(code: string, message: string, remedy?: Refusal['remedy']) {
    super(message);
    this.refusal = { code, message, remedy };
  }
}

/** What comes of some work that may be refused on the way. */
export function resultOf(work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    if (error instanceof Refused) return { ok: false, refusal: error.refusal };
    throw error;
  }
}
