import type { SyntheticEvent } from 'react';
import type { App } from '@/store/app';
import type { Point } from '@/store/notices';
import { Drag, type Cargo, type DragRules } from './Drag';
import { sense } from './sensors';

const HOVERING = ['pointermove', 'pointerover', 'pointerout', 'mouseover', 'mouseout'];

function pointOf(event: Event): Point {
  const source = event instanceof MouseEvent ? event : (event as Partial<TouchEvent>).touches?.[0];
  return { x: source?.clientX ?? 0, y: source?.clientY ?? 0 };
}

/** Turns the presses in one area into drags, one at a time. */
export class Hand {
  private readonly app: App;
  private rules: DragRules | undefined;
  private isPressing = false;
  private held: { drag: Drag; element: HTMLElement; listening: AbortController } | undefined;

  constructor(app: App) {
    this.app = app;
  }

  /** Sets the rules for the drags to come. With none, nothing is picked up. */
  playBy(rules: DragRules | undefined): void {
    this.rules = rules;
  }

  /** Follows a press on something that can be picked up. */
  press(event: SyntheticEvent<HTMLElement>, cargo: Cargo): void {
    if (this.isPressing || event.defaultPrevented) return;
    const { currentTarget, nativeEvent } = event;
    this.isPressing = sense(event, {
      onStart: () => this.pickUp(currentTarget, cargo, nativeEvent),
      onSlide: (at) => this.held?.drag.moveTo(at),
      onStep: (direction, onlyLegal) => this.held?.drag.step(direction, onlyLegal),
      onEnd: (drops) => this.letGo(drops),
    });
  }

  /** Ends the drag, if there is one, with a drop or with none. */
  letGo(drops: boolean): void {
    const { held } = this;
    this.isPressing = false;
    this.held = undefined;
    if (!held) return;
    held.listening.abort();
    delete held.element.dataset.lifted;
    // Hovering comes back once the drop is painted, since that has the whole page's styles worked out again.
    requestAnimationFrame(() => setTimeout(() => this.held ?? delete document.documentElement.dataset.dragging));
    held.drag.end(drops);
  }

  private pickUp(element: HTMLElement, cargo: Cargo, press: Event): void {
    const { app, rules } = this;
    if (!rules) return;
    app.dismissNotice();
    const [drag, listening] = [new Drag(app, rules, cargo, pointOf(press)), new AbortController()];
    this.held = { drag, element, listening };
    element.dataset.lifted = '';
    if (press instanceof KeyboardEvent) {
      drag.step(1, true);
      return app.announce(
        `Picked up ${cargo.label}. ${app.notices.getState().spoken.text} The arrows choose a place, Space drops, and Escape cancels.`,
      );
    }
    const options = { capture: true, passive: true, signal: listening.signal };
    addEventListener('mousemove', (event) => drag.moveTo(pointOf(event), event.target as Element), options);
    addEventListener('scroll', () => drag.scrolled(), options);
    // Nothing beneath a drag answers to hovering, so React need not hear of it.
    for (const type of HOVERING) addEventListener(type, (event) => event.stopPropagation(), options);
    document.documentElement.dataset.dragging = '';
  }
}
