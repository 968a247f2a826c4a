import { create } from 'zustand';
import { announce, type Point } from '@/store/notices';
import { mainZones, zoneAround, zoneNamed, zoneOf } from './zones';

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
const SLICE_MS = 3;

/** How long the pointer stays on a zone before the drop is tried and explained. A sweep across the page tries none. */
const DWELL_MS = 80;

/** One drag, from pick-up to drop. */
export class Drag {
  private readonly rules: DragRules;
  private readonly cargo: Cargo;
  private readonly allowed = new Map<HTMLElement, boolean>();
  private marked: HTMLElement[] = [];
  private over: HTMLElement | undefined;
  private unlit = mainZones();
  private frame = 0;
  private dwelling: ReturnType<typeof setTimeout> | undefined;

  constructor(rules: DragRules, cargo: Cargo, at: Point) {
    this.rules = rules;
    this.cargo = cargo;
    useDragState.setState({ cargo, at });
    this.lightTargets();
  }

  /** Follows the pointer. */
  moveTo(at: Point, under = document.elementFromPoint(at.x, at.y)): void {
    useDragState.setState({ at });
    if (this.enter(zoneAround(under))) this.dwelling = setTimeout(() => this.explain(), DWELL_MS);
  }

  /** A scroll brings other zones under the pointer, and new ones into a long list. */
  scrolled(): void {
    const { at } = useDragState.getState();
    if (at) this.moveTo(at);
    if (this.unlit.length > 0) return;
    cancelAnimationFrame(this.frame);
    this.frame = requestAnimationFrame(() => {
      this.unlit = mainZones().filter((element) => !this.allowed.has(element));
      this.lightTargets();
    });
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
    if (this.enter(next)) this.explain();
  }

  /** Ends the drag, with a drop on the zone that it is over or with none. */
  end(drops: boolean): void {
    const zone = drops ? zoneOf(this.over) : undefined;
    const { at = { x: 0, y: 0 } } = useDragState.getState();
    cancelAnimationFrame(this.frame);
    clearTimeout(this.dwelling);
    this.enter(undefined);
    this.rules.onLeave?.();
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

  /** Asks about a few zones each frame. */
  private lightTargets(): void {
    const until = performance.now() + SLICE_MS;
    while (this.unlit.length > 0 && performance.now() < until) {
      const element = this.unlit.shift();
      if (element && zoneOf(element)) this.allows(element);
    }
    if (this.unlit.length > 0) this.frame = requestAnimationFrame(() => this.lightTargets());
  }

  /** Leaves one zone for another, and says whether they differ. */
  private enter(element: HTMLElement | undefined): boolean {
    if (element === this.over) return false;
    clearTimeout(this.dwelling);
    for (const was of this.marked) {
      if (this.allowed.get(was)) was.dataset.drop = 'legal';
      else delete was.dataset.drop;
    }
    this.over = element;
    this.marked = [];
    useDragState.setState({ verdict: undefined });
    return true;
  }

  /** Tries the drop on the zone that the drag is over, and shows what would come of it. */
  private explain(): void {
    const [element, zone] = [this.over, zoneOf(this.over)];
    if (!element || !zone) return this.rules.onLeave?.();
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
