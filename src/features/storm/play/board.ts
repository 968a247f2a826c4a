import { figure, withArticle } from '@/engine';
import type { App } from '@/store/app';
import { screenState } from '@/store/screenState';
import { pilotOf } from '../pilot';
import type { Game } from '../rules';
import { recordScore, useSaved } from '../saved';
import type { Arcade, Observer, Phase } from './Arcade';

/** What the page shows of a game. It changes on events, never on frames. */
export interface Board {
  phase: Phase;
  score: number;
  wave: number;
  shapes: number;
  shields: number;
  wreckedBy?: Game['wreckedBy'];
  /** Whether the last game was played on the player's own files, which have a table of their own. */
  ownSetup?: boolean;
  /** The place in the score table that the last game earned. */
  place?: number;
}

/** The live score and the rest of the board. */
export const useBoard = screenState<Board>(() => ({
  phase: 'ready',
  score: 0,
  wave: 1,
  shapes: 0,
  shields: 0,
}));

/** Why a game ended, as a sentence. */
export function endingText(wreckedBy: Game['wreckedBy']): string {
  if (!wreckedBy) return 'You left the storm in one piece.';
  return wreckedBy === 'Border'
    ? 'You flew into the border.'
    : `You were hit by ${withArticle(wreckedBy.toLowerCase())}.`;
}

function record(app: App, { score, wave }: Game, ownSetup: boolean): number | undefined {
  const { name, entry } = pilotOf(app.currentSheet());
  return recordScore(app, { name, class: entry?.id, score, wave, at: app.now().getTime(), ownSetup });
}

/** The observer that keeps the board, enters the final score in the table, and speaks for the canvas. */
export function scorekeeper(app: App, arcade: Arcade): Observer {
  const { announce } = app;
  let { ownSetup = false } = useBoard.of(app).getState();
  return ({ type }, game) => {
    const { score, wave, shapes, ship, wreckedBy } = game;
    const { phase } = arcade;
    if (type === 'started') ownSetup = Object.values(useSaved.of(app).getState().own).some(Boolean);
    const before = useBoard.of(app).getState();
    const board: Board = {
      phase,
      score,
      wave,
      shapes: phase === 'ready' ? 0 : shapes.length,
      shields: ship.shields,
      wreckedBy,
      ownSetup,
      place: type === 'ended' ? record(app, game, ownSetup) : type === 'started' ? undefined : before.place,
    };
    if (Object.entries(board).some(([key, value]) => before[key as keyof Board] !== value))
      useBoard.of(app).setState(board);
    if (type === 'wave' || type === 'started') announce(`Wave ${wave}.`);
    if (type === 'shieldUp') announce(`Shield up, ${ship.shields} left.`);
    if (type === 'paused') announce(`Paused at ${figure(score)} points. Press T to resume.`);
    if (type === 'ended')
      announce(`Game over. ${endingText(wreckedBy)} ${figure(score)} points. Press 1 to play again.`);
  };
}
