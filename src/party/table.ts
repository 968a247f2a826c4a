import {
  apply,
  blankCharacter,
  displayName,
  Refused,
  type Character,
  type Library,
  type Move,
  type NewId,
  type Outcome,
} from '@/engine';
import { PARTY_LIMITS, type Party, type PartyLine } from '@/files';

/** A party with those of its members' characters that are at hand, by member. */
export interface Table {
  party: Party;
  characters: ReadonlyMap<string, Character>;
}

/** What a request's function can use. */
export interface Means {
  library: Library;
  newId: NewId;
}

/** A table after a request, and a sentence that says what happened. */
export interface Done extends Table {
  message: string;
}

/** Stands for the stash wherever a member could be named. */
export const STASH = 'stash';

/** A party with nobody in it. */
export const newParty = (id: string, name: string): Party => ({
  format: 'haversack-party',
  version: 1,
  id,
  name,
  members: [],
  stash: blankCharacter(STASH),
  log: [],
});

/** A member's character or the stash, or a refusal. */
export function holderAt({ party, characters }: Table, holder: string): Character {
  const character = holder === STASH ? party.stash : characters.get(holder);
  if (!character) throw new Refused('no-such-member', 'That character is no longer in the party.');
  return character;
}

/** `Ada`, or `the stash`. */
export const holderName = (table: Table, holder: string): string =>
  holder === STASH ? 'the stash' : displayName(holderAt(table, holder));

/** The table with a member's character or the stash replaced. */
export const withHolder = ({ party, characters }: Table, holder: string, character: Character): Table =>
  holder === STASH
    ? { party: { ...party, stash: character }, characters }
    : { party, characters: new Map(characters).set(holder, character) };

/** Makes one of the engine's moves on a holder. A member's refusal says whose it is. */
export function moved(table: Table, holder: string, move: Move, { library, newId }: Means): Outcome {
  const character = holderAt(table, holder);
  const result = apply(character, move, library(character), newId);
  if (result.ok) return result;
  const { code, message } = result.refusal;
  throw new Refused(code, holder === STASH ? message : `${displayName(character)}: ${message}`);
}

/** The log is cut back by this many lines at once, so that most lines only add to it. */
const LINES_CUT = 100;

/** The party with a line in its log, in the place of one that has its id or else last. */
export function withLine(party: Party, given: PartyLine): Party {
  const line = { ...given, text: given.text.slice(0, PARTY_LIMITS.lineLength) };
  const log = party.log.some(({ id }) => id === line.id)
    ? party.log.map((one) => (one.id === line.id ? { ...line, at: one.at } : one))
    : [...party.log, line];
  return { ...party, log: log.length > PARTY_LIMITS.lines ? log.slice(LINES_CUT - PARTY_LIMITS.lines) : log };
}
