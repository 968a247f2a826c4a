import { newGame, step, type Game, type GameEvent, type Setup } from '../rules';
import { Controls } from './Controls';

/** After a stall, the game catches up by this much at most. */
const LONGEST_GAP_MS = 100;

/** Where a game stands. */
export type Phase = 'ready' | 'playing' | 'paused' | 'over';

/** What the rules report, and the changes of phase. */
export type ArcadeEvent = GameEvent | { type: 'started' | 'paused' | 'resumed' | 'ended' | 'reset' };

/** Hears each event, with the game as it stands after it. */
export type Observer = (event: ArcadeEvent, game: Game) => void;

/** A still of a storm, to show before the first game. */
function scenery({ configuration }: Setup): Game {
  let game = newGame({ configuration: { ...configuration, framespersecond: 1, shapes: 14 }, shapes: [] }, 7);
  for (let second = 0; second < 3; second++) game = step(game, { shield: true }).game;
  return { ...game, ship: { ...game.ship, shields: configuration.shields, shieldFrames: 0 } };
}

/** Runs games: steps the rules at their own rate as time passes, and tells its observers what happens. */
export class Arcade {
  readonly controls = new Controls();
  phase: Phase = 'ready';
  game: Game;
  /** How much of the next frame's time has passed, from 0 to 1. */
  part = 0;
  private readonly observers = new Set<Observer>();

  constructor(setup: Setup) {
    this.game = scenery(setup);
  }

  /** Adds an observer, and gives back the way to remove it. */
  observe(observer: Observer): () => void {
    this.observers.add(observer);
    return () => void this.observers.delete(observer);
  }

  get isUnderWay(): boolean {
    return this.phase === 'playing' || this.phase === 'paused';
  }

  start(setup: Setup, seed: number, heading = 0): void {
    if (this.isUnderWay) return;
    this.game = newGame(setup, seed, heading);
    this.part = 0;
    this.enter('playing', 'started');
  }

  pause(): void {
    if (this.phase === 'playing') this.enter('paused', 'paused');
  }

  resume(): void {
    if (this.phase === 'paused') this.enter('playing', 'resumed');
  }

  quit(): void {
    if (this.isUnderWay) this.enter('over', 'ended');
  }

  /** Goes back to the title, unless a game is under way. */
  reset(setup: Setup): void {
    if (this.isUnderWay) return;
    this.game = scenery(setup);
    this.enter('ready', 'reset');
  }

  /** Lets some time pass, and plays the frames that fall due in it. */
  advance(milliseconds: number): void {
    if (this.phase !== 'playing') return;
    const { framespersecond } = this.game.configuration;
    this.part += (Math.min(milliseconds, LONGEST_GAP_MS) * framespersecond) / 1000;
    while (this.part >= 1 && !this.game.wreckedBy) {
      this.part--;
      const { game, events } = step(this.game, this.controls.next(framespersecond));
      this.game = game;
      for (const event of events) this.tell(event);
    }
    if (!this.game.wreckedBy) return;
    this.part = 1;
    this.quit();
  }

  private enter(phase: Phase, type: Exclude<ArcadeEvent, GameEvent>['type']): void {
    this.phase = phase;
    this.controls.clear();
    this.tell({ type });
  }

  private tell(event: ArcadeEvent): void {
    for (const observer of this.observers) observer(event, this.game);
  }
}
