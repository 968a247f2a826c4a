import type { Move, Refusal, Sheet } from '@/engine';
import type { App } from '@/store/app';
import { isInParty } from '@/store/giving';
import { runDeferred } from '@/ui/Deferred';
import type { Step } from '@/store/history';
import { remake, type Remade } from '@/store/remaking';
import { postRoll } from '../chat/posting';
import { writeLog } from './log';
import { ONLY, TO_HIT, type Choices, type Next, type Plan, type Results, type Script } from './plan';
import { answerMoves, rollParts, stillSaid, type Rolled, type Said } from './rolling';
import { actOf, setRealDice, useTable, type Act, type Wish } from './table';
import { notesOf, rolledText } from './wording';

const NOTHING: Move = { type: 'batch', moves: [] };
const GONE: Refusal = { code: 'gone', message: 'You no longer have that.' };
const ENDS_CONCENTRATION = 'ends-concentration';

/** The result of each roll that has all its dice. */
export const resultsOf = (rolled: readonly Rolled[]): Results =>
  new Map(rolled.flatMap(({ key, result, missing }) => (missing.length > 0 ? [] : [[key, result]])));

function moveOf(script: Script, rolled: readonly Rolled[]): Move {
  if (script.starts || rolled.some(({ isAwaited, missing }) => isAwaited && missing.length > 0)) return NOTHING;
  const moves = [
    ...(script.before ?? []),
    ...answerMoves(rolled, script.isReaction),
    ...(script.moves?.(resultsOf(rolled)) ?? []),
  ];
  const move: Move = { type: 'batch', moves };
  return script.actor ? { type: 'forAlly', id: script.actor.id, move } : move;
}

/** Holds back a move that would end the player's concentration, until they have been told. */
function warned(app: App, move: Move, { character, rulebook }: Sheet): Move | Refusal {
  const held = character.play?.concentration;
  const result = app.tryMove(move);
  if (held === undefined || !result.ok || result.character.play?.concentration === held) return move;
  const { name = held } = rulebook.powers.get(held) ?? {};
  return { code: ENDS_CONCENTRATION, message: `This ends your concentration on ${name}.` };
}

function quietly(app: App, step: Step | undefined, moveFor: (sheet: Sheet) => Move | Refusal): Remade {
  const table = useTable.of(app);
  table.setState({ isActing: true });
  try {
    return remake(app, step, moveFor);
  } finally {
    table.setState({ isActing: false });
  }
}

/** A player who has not pressed End turn may still be on a new one. */
function onNewTurn(app: App, wish: Wish): void {
  const { refusal, message: title = '' } = quietly(app, actOf(app)?.step, () => ({ type: 'endTurn' }));
  if (refusal) return app.notify({ tone: 'refused', message: refusal.message });
  writeLog(app, { id: app.newId(), title });
  perform(app, wish);
}

function hitchOf(app: App, wish: Wish, { code, message }: Refusal): Act['hitch'] {
  const again = (): void => perform(app, { ...wish, choices: { ...wish.choices, isWarned: true } }, actOf(app));
  if (code === ENDS_CONCENTRATION) return { message, remedy: { label: 'Go ahead', run: again } };
  if (code === 'used-this-turn')
    return { message, remedy: { label: 'It is a new turn', run: () => onNewTurn(app, wish) } };
  return { message };
}

/** An act in words: its title, each roll, and what came of it. */
export function actText({ script, rolled, step, message }: Act): { title: string; detail: string } {
  const shown = rolled.filter(({ isMoot, missing }) => !isMoot && missing.length === 0);
  const lines = [...shown.map((one) => `${rolledText(one)}.`), script.verdict?.(resultsOf(rolled)), step && message];
  return { title: script.title, detail: lines.filter(Boolean).join(' ') };
}

/** Sends a roll to the table's chat, and to the log of each party that the character is in. */
function shareRoll(app: App, id: string, text: string): void {
  const { id: character } = app.open.getState().character;
  postRoll(app, id, text);
  if (isInParty(app, character))
    runDeferred(app, async () => (await import('@/store/party/rolls')).tellParties(app, character, id, text));
}

function tell(app: App, act: Act): void {
  const { id, script, rolled } = act;
  if (script.starts) return app.announce([script.title, script.warning].filter(Boolean).join('. '));
  const { title, detail } = actText(act);
  const done = rolled.filter(({ isMoot, missing }) => !isMoot && missing.length === 0);
  if (rolled.length === 0 || detail) writeLog(app, { id, title, detail, total: done[0]?.result.total });
  if (done.length > 0) shareRoll(app, id, `${title}. ${detail}`);
  app.announce([`${title}.`, detail, ...done.flatMap(notesOf), ...(script.notes ?? [])].join(' '));
}

/** Carries out a wish, in place of the act that it changes. One that is refused leaves that act as it was. */
function perform(app: App, wish: Wish, earlier?: Act): void {
  const table = useTable.of(app);
  const faces = new Map(wish.faces);
  const faceOf = (key: string, sides: number): number | undefined => {
    if (!faces.has(key) && !table.getState().hasRealDice) faces.set(key, app.rollDie(sides));
    return faces.get(key);
  };
  let laid: Pick<Act, 'sheet' | 'script' | 'rolled'> | undefined;
  const { step, message, refusal } = quietly(app, earlier?.step, (sheet) => {
    const script = wish.plan(sheet, wish.choices);
    if (!script) return GONE;
    laid = {
      sheet: script.actor?.sheet ?? sheet,
      script,
      rolled: script.starts ? [] : rollParts(script.rolls ?? [], wish.said, faceOf),
    };
    const move = moveOf(script, laid.rolled);
    return script.risksConcentration || wish.choices.isWarned ? move : warned(app, move, sheet);
  });
  if (!refusal && laid) {
    const said = { ...wish.said, ...Object.fromEntries(laid.rolled.map(({ key, said: one }) => [key, one])) };
    const act = { ...wish, ...laid, said, faces, step, message };
    table.setState({ tray: act });
    return tell(app, act);
  }
  const hitch = hitchOf(app, { ...wish, faces }, refusal ?? GONE);
  const title = laid?.script.title ?? '';
  const bare = { ...wish, sheet: app.currentSheet(), script: { title }, rolled: [] };
  table.setState({ tray: { ...(earlier ?? bare), faces, step, hitch } });
  app.dismissNotice();
  app.announce(hitch?.message ?? '');
}

/** Starts an act. Unless it has something to ask first, it is paid for, rolled and done at once. */
export const begin = (app: App, plan: Plan, start: Partial<Pick<Wish, 'choices' | 'said' | 'faces'>> = {}): void =>
  perform(app, { id: app.newId(), plan, choices: {}, said: {}, faces: new Map(), ...start });

/** Starts an act from a click. With Shift its test has Advantage, and with Alt Disadvantage. */
export function beginByClick(
  app: App,
  plan: Plan,
  { shiftKey, altKey }: Pick<MouseEvent, 'shiftKey' | 'altKey'>,
): void {
  const edge = { advantage: shiftKey, disadvantage: altKey };
  begin(app, plan, { said: { [ONLY]: edge, [TO_HIT]: edge } });
}

function revise(app: App, change: (act: Act) => Partial<Wish>): void {
  const act = actOf(app);
  if (!act) return;
  const { id, plan, choices, said, faces } = act;
  perform(app, { id, plan, choices, said, faces, ...change(act) }, act);
}

/** Changes what was chosen about the act in the tray. */
export const choose = (app: App, choices: Choices): void =>
  revise(app, (act) => ({ choices: { ...act.choices, ...choices } }));

/** Changes what was said about one of its rolls. */
export const say = (app: App, roll: string, said: Said): void =>
  revise(app, (act) => ({ said: { ...act.said, [roll]: said } }));

/** Takes the face of one real die, or clears it. */
export const setFace = (app: App, key: string, face: number | undefined): void =>
  revise(app, (act) => {
    const faces = new Map(act.faces);
    if (face === undefined) faces.delete(key);
    else faces.set(key, face);
    return { faces };
  });

/** Switches between the app's dice and the player's own, for the act in the tray too. */
export function switchDice(app: App, hasRealDice: boolean): void {
  setRealDice(app, hasRealDice);
  revise(app, (act) => ({ faces: hasRealDice ? new Map() : act.faces }));
}

/** Goes on from the act in the tray to the next. */
export const goOn = (app: App, { plan, choices = {}, keepsAnswers }: Next): void =>
  begin(app, plan, { choices, said: keepsAnswers ? stillSaid(actOf(app)?.rolled ?? []) : {} });
