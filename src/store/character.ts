import { create } from 'zustand';
import { useShallow } from 'zustand/react/shallow';
import {
  apply,
  blankCharacter,
  derive,
  memo2,
  type Character,
  type Move,
  type Refusal,
  type Result,
  type Rulebook,
  type Sheet,
} from '@/engine';
import { keyChangesText } from './changes';
import { newId } from './chance';
import { park, stepFrom, unpark, withStep, type History } from './history';
import { announce, dismissNotice, notify, type Point } from './notices';
import { useRules } from './rules';

interface OpenCharacter extends History {
  character: Character;
  /** Names the run of typing that the last step belongs to. */
  typing?: string;
}

/** The open character, and the way back and forward through its changes. */
export const useOpenCharacter = create<OpenCharacter>(() => ({
  character: blankCharacter(newId()),
  past: [],
  future: [],
}));

/** The rulebook that a character plays by. */
export const rulebookOf = (character: Character): Rulebook => useRules.getState().library(character);

/** The engine keeps only its last few sheets, and a roster shows many. */
const keptSheet = memo2(derive);

/** Any character's sheet. */
export const sheetOf = (character: Character): Sheet => keptSheet(character, rulebookOf(character));

/** The open character's sheet, outside a component. */
export const currentSheet = (): Sheet => sheetOf(useOpenCharacter.getState().character);

/** The open character's sheet. It holds the character and the rulebook too. */
export function useSheet(): Sheet {
  const character = useOpenCharacter((state) => state.character);
  const library = useRules((state) => state.library);
  return keptSheet(character, library(character));
}

/** Some plain values from the open character's sheet. A move that leaves them alone renders nothing. */
export function useFromSheet<T>(select: (sheet: Sheet) => T): T {
  const library = useRules((state) => state.library);
  return useOpenCharacter(useShallow(({ character }) => select(keptSheet(character, library(character)))));
}

/** The open character's rulebook, for a component that need not follow each move. */
export function useRulebook(): Rulebook {
  const library = useRules((state) => state.library);
  return useOpenCharacter(({ character }) => library(character));
}

/** Opens a character again, with the changes that could be undone when they were last open. */
export function resumeCharacter(character: Character): void {
  const { character: leaving, past, future } = useOpenCharacter.getState();
  park(leaving.id, { past, future });
  // A notice's Undo or remedy was meant for the character who is leaving.
  if (leaving.id !== character.id) dismissNotice();
  useOpenCharacter.setState({ character, ...unpark(character.id), typing: undefined });
}

/** Opens a character in place of the one that was open, with nothing to undo. One with a new id joins the roster. */
export function showCharacter(character: Character): void {
  resumeCharacter(character);
  useOpenCharacter.setState({ past: [], future: [] });
}

/** The character, marked as edited now. */
export const stamped = (character: Character): Character => ({ ...character, editedAt: new Date().toISOString() });

/** Puts another version of the open character in its place. A run of changes that share a name is one undo step. */
export function advance(next: Character, message: string, run?: string): void {
  const { character, past, typing } = useOpenCharacter.getState();
  const steps = run !== undefined && run === typing ? past : withStep(past, character, message);
  useOpenCharacter.setState({ character: next, past: steps, future: [], typing: run });
}

/** How a change is made known. */
export interface Telling {
  /** `notice` shows what happened, and `voice` only announces it. A refusal shows either way. */
  tell?: 'notice' | 'voice';
  /** Changes that share this name make one undo step and are not announced, as while typing a note. */
  typing?: string;
  /** A form shows the refusal beside its field, so no notice does. */
  inForm?: boolean;
  /** Where a refusal is shown. */
  at?: Point;
}

/** Changes the open character, as one undoable step. Moves come through `dispatch`; this is for what is not a move. */
export function commit(next: Character, message: string, { tell = 'notice', typing }: Telling = {}): void {
  const before = currentSheet();
  advance(stamped(next), message, typing);
  dismissNotice();
  if (typing !== undefined) return;
  const detail = keyChangesText(before, currentSheet()) || undefined;
  if (tell === 'notice') notify({ tone: 'done', message, detail, action: { label: 'Undo', run: undo } });
  else announce([message, detail].filter(Boolean).join(' '));
}

/** Shows why a move was refused, with its remedy. */
function refuse({ message, hint, remedy }: Refusal, at: Point | undefined): void {
  notify({
    tone: 'refused',
    message,
    detail: hint,
    at,
    action: remedy && { label: remedy.label, run: () => dispatch(remedy.move) },
  });
}

const tried = memo2((move: Move, { character, rulebook }: Sheet): Result => apply(character, move, rulebook));

/** What a move would do to the open character. Making that same move afterwards works nothing out again. */
export const tryMove = (move: Move): Result => tried(move, currentSheet());

/** Makes a move on the open character, or tells the player why not. Every drag, click and key ends here. */
export function dispatch(move: Move, telling: Telling = {}): Result {
  const { character } = useOpenCharacter.getState();
  const result = tryMove(move);
  if (!result.ok && !telling.inForm) refuse(result.refusal, telling.at);
  if (result.ok && result.character !== character) commit(result.character, result.message, telling);
  return result;
}

function travel(from: 'past' | 'future', to: 'past' | 'future', verb: string): void {
  const state = useOpenCharacter.getState();
  const step = state[from].at(-1);
  if (!step) return;
  useOpenCharacter.setState({
    // A clash between tabs gives the open character a new id, which their earlier steps do not have.
    character: stamped({ ...step.character, id: state.character.id }),
    [from]: state[from].slice(0, -1),
    [to]: [...state[to], stepFrom(state.character, step.message)],
    typing: undefined,
  });
  notify({ tone: 'done', message: `${verb}: ${step.message}` });
}

/** Takes the last change back. */
export const undo = (): void => travel('past', 'future', 'Undone');

/** Makes again the change that was last taken back. */
export const redo = (): void => travel('future', 'past', 'Redone');
