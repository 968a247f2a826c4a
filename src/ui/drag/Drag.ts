import { create } from 'zustand';
import { announce, type Point } from '@/store/notices';
import { mainZones, zoneAt, zoneNamed, zoneOf } from './zones';

/** What is picked up. The drag holds it itself, since its row may scroll out of a long list. */
export interface Cargo<P = unknown> {
  payload: P;
  label: string;
  icon?: string;
}

/** Whether a drop would be accepted, and what it would do or why not. */
export interface Verdict {
  ok: boolean;
  message: string;
  hint?: string;
}

/** The rules of one screen's drags. */
export interface DragRules<P = unknown, T = unknown> {
  /** Whether a target takes the payload. Asked of every target at pick-up, so it should be quick. */
  allows: (payload: P, target: T) => boolean;
  /** Called as the payload comes over a target, to preview it. */
  onEnter: (payload: P, target: T) => Verdict;
  /** Called as it leaves a target, or the drag ends. */
  onLeave?: () => void;
  /** Called for a drop on any target, legal or not. */
  onDrop: (payload: P, target: T, at: Point) => void;
}

/** What the pointer carries, where it is, and what the zone beneath it says. */
export const useDragState = create<{ cargo?: Cargo; at?: Point; verdict?: Verdict }>(() => ({}));

/** How long the lighting of targets may hold up one frame. */
const SLICE_MS = 6;

/** One drag, from pick-up to drop. */
export class Drag {
  private readonly rules: DragRules;
  private readonly cargo: Cargo;
  private readonly allowed = new Map<HTMLElement, boolean>();
  private marked: HTMLElement[] = [];
  private over: HTMLElement | undefined;
  private frame = 0;

  constructor(rules: DragRules, cargo: Cargo, at: Point) {
    this.rules = rules;
    this.cargo = cargo;
    useDragState.setState({ cargo, at });
    this.lightTargets();
  }

  /** Follows the pointer. */
  moveTo(at: Point): void {
    useDragState.setState({ at });
    this.enter(zoneAt(at.x, at.y));
  }

  /** Steps to the next zone, or to the next that takes the cargo. */
  step(direction: 1 | -1, onlyLegal: boolean): void {
    const all = mainZones();
    const legal = all.filter((element) => element === this.over || this.allows(element));
    const stops = onlyLegal && legal.length > 0 ? legal : all;
    const from = this.over ? stops.indexOf(this.over) : -1;
    const next = stops.at(from === -1 ? Math.min(0, direction) : (from + direction) % stops.length);
    if (!next) return;
    next.scrollIntoView({ block: 'nearest' });
    const { left, top, width, height } = next.getBoundingClientRect();
    useDragState.setState({ at: { x: left + width / 2, y: Math.max(0, top) + Math.min(height / 2, 60) } });
    this.enter(next);
  }

  /** Ends the drag, with a drop on the zone that it is over or with none. */
  end(drops: boolean): void {
    const zone = drops ? zoneOf(this.over) : undefined;
    const { at = { x: 0, y: 0 } } = useDragState.getState();
    cancelAnimationFrame(this.frame);
    this.enter(undefined);
    for (const element of this.allowed.keys()) delete element.dataset.drop;
    useDragState.setState({ cargo: undefined, at: undefined });
    if (zone) this.rules.onDrop(this.cargo.payload, zone.target, at);
    else announce(`${this.cargo.label} was put back.`);
  }

  private allows(element: HTMLElement): boolean {
    let allowed = this.allowed.get(element);
    if (allowed === undefined) {
      allowed = this.rules.allows(this.cargo.payload, zoneOf(element)?.target);
      this.allowed.set(element, allowed);
      if (allowed) element.dataset.drop ??= 'legal';
    }
    return allowed;
  }

  /** Asks about a few zones each frame, and goes on watching for those that scroll into a long list. */
  private lightTargets(waiting: HTMLElement[] = mainZones(), frames = 0): void {
    const until = performance.now() + SLICE_MS;
    while (waiting.length > 0 && performance.now() < until) {
      const element = waiting.shift();
      if (element && zoneOf(element)) this.allows(element);
    }
    this.frame = requestAnimationFrame(() =>
      this.lightTargets(waiting.length === 0 && frames % 20 === 19 ? undefined : waiting, frames + 1),
    );
  }

  private enter(element: HTMLElement | undefined): void {
    if (element === this.over) return;
    for (const was of this.marked) {
      if (this.allowed.get(was)) was.dataset.drop = 'legal';
      else delete was.dataset.drop;
    }
    this.over = element;
    this.marked = [];
    const zone = zoneOf(element);
    if (!element || !zone) {
      this.rules.onLeave?.();
      useDragState.setState({ verdict: undefined });
      return;
    }
    const verdict = this.rules.onEnter(this.cargo.payload, zone.target);
    const lit = zone.rowOf === undefined ? element : zoneNamed(zone.rowOf);
    if (lit && !zone.backdrop) this.mark(lit, verdict.ok ? 'over' : 'refused');
    if (lit !== element && verdict.ok && !zone.within) this.mark(element, 'before');
    useDragState.setState({ verdict });
    announce(`${zone.label}. ${verdict.ok ? '' : 'Not allowed. '}${verdict.message}`);
  }

  private mark(element: HTMLElement, state: string): void {
    element.dataset.drop = state;
    this.marked.push(element);
  }
}
