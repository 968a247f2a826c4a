import { figure } from '@/engine';
import type { ArcadeEvent } from '../play/Arcade';
import { toward, type Game, type Point } from '../rules';
import { lineColor, NIGHT } from './colors';
import { circle, type Pen } from './paint';

const MOST_EFFECTS = 300;
const BURSTS = { Large: { sparks: 20, shake: 5 }, Medium: { sparks: 13, shake: 2.5 }, Small: { sparks: 8, shake: 0 } };

/** Something that shows for a moment. `paint` is told how far through its life it is, from 0 to 1. */
interface Effect {
  age: number;
  seconds: number;
  color: string;
  paint: (pen: Pen, through: number, upright: number) => void;
}

const easeOut = (through: number): number => 1 - (1 - through) ** 3;

/** The observer that adds sparks, rings, points, flames and shake. None of it touches the rules. */
export class Effects {
  readonly flames = { thrust: 0, reverse: 0 };
  private live: Effect[] = [];
  private shake = 0;
  private readonly isCalm: () => boolean;

  /** While `isCalm`, nothing shakes, flickers or flies: marks only fade where they are. */
  constructor(isCalm: () => boolean) {
    this.isCalm = isCalm;
  }

  get isBusy(): boolean {
    return this.live.length > 0;
  }

  /** How far the shake moves the picture just now. */
  get offset(): Point {
    return toward(Math.random() * 360, this.isCalm() || !this.isBusy ? 0 : this.shake);
  }

  observe(event: ArcadeEvent, { ship, configuration }: Game): void {
    switch (event.type) {
      case 'started':
      case 'reset':
        [this.live, this.shake] = [[], 0];
        break;
      case 'thrust':
      case 'reverse':
        // Enough to burn until the next frame of the rules, however slow they run.
        this.flames[event.type] = 1 + 7 / configuration.framespersecond;
        break;
      case 'exploded': {
        const { shape, points } = event;
        const color = lineColor(shape.breed.color);
        this.burst(shape, color, shape.outline.reach, BURSTS[shape.size].sparks, 0.6);
        if (points === 0) break;
        this.shake = Math.max(this.shake, BURSTS[shape.size].shake);
        this.label(shape, `+${figure(points)}`);
        break;
      }
      case 'deflected':
        this.burst(event.at, NIGHT.shield, 7, 3, 0.3);
        break;
      case 'jumped':
        this.ring(event.from, NIGHT.shield, 40, 0, 0.4);
        this.ring(ship, NIGHT.shield, 110, 28, 0.55);
        break;
      case 'wrecked':
        this.burst(ship, lineColor(configuration.color), 90, 60, 1.3);
        this.burst(ship, NIGHT.danger, 45, 30, 1);
        this.shake = 13;
        break;
      default:
    }
  }

  /** The flames as they are drawn now. */
  flicker(): Effects['flames'] {
    const length = this.isCalm() ? 1 : 0.8 + Math.random() * 0.3;
    return { thrust: Math.min(1, this.flames.thrust) * length, reverse: Math.min(1, this.flames.reverse) * length };
  }

  age(seconds: number): void {
    for (const effect of this.live) effect.age += seconds;
    this.live = this.live.filter((effect) => effect.age < effect.seconds).slice(-MOST_EFFECTS);
    this.shake = Math.max(0, this.shake - seconds * 28);
    for (const engine of ['thrust', 'reverse'] as const)
      this.flames[engine] = Math.max(0, this.flames[engine] - seconds * 7);
  }

  /** `upright` is the angle at which text reads level on the screen. */
  paint(pen: Pen, upright: number): void {
    pen.lineWidth = 2;
    for (const { age, seconds, color, paint } of this.live) {
      pen.globalAlpha = 1 - (age / seconds) ** 2;
      pen.strokeStyle = pen.fillStyle = color;
      pen.beginPath();
      paint(pen, this.isCalm() ? 0.25 : easeOut(age / seconds), upright);
      pen.stroke();
    }
    pen.globalAlpha = 1;
  }

  private ring({ x, y }: Point, color: string, from: number, to: number, seconds: number): void {
    const paint: Effect['paint'] = (pen, through) => circle(pen, { x, y }, from + (to - from) * through);
    this.live.push({ age: 0, seconds, color, paint });
  }

  private burst({ x, y }: Point, color: string, radius: number, count: number, seconds: number): void {
    const sparks = Array.from({ length: count }, () => toward(Math.random() * 360, radius * (1 + Math.random() * 1.6)));
    const paint: Effect['paint'] = (pen, through) => {
      const [head, tail] = [0.2 + through * 0.8, through];
      for (const spark of sparks) {
        pen.moveTo(x + spark.x * tail, y + spark.y * tail);
        pen.lineTo(x + spark.x * head, y + spark.y * head);
      }
    };
    this.live.push({ age: 0, seconds, color, paint });
    this.ring({ x, y }, color, radius * 0.6, radius * 1.4, seconds / 2);
  }

  private label({ x, y }: Point, text: string): void {
    const paint: Effect['paint'] = (pen, through, upright) => {
      pen.save();
      pen.translate(x, y);
      pen.rotate(upright);
      pen.fillText(text, 0, -26 * through);
      pen.restore();
    };
    this.live.push({ age: 0, seconds: 0.9, color: NIGHT.ink, paint });
  }
}
