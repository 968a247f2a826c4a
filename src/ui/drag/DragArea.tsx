import {
  DndContext,
  KeyboardSensor,
  MouseSensor,
  TouchSensor,
  TraversalOrder,
  useDroppable,
  useSensor,
  useSensors,
  type AutoScrollOptions,
  type CollisionDetection,
  type DragStartEvent,
  type KeyboardSensorOptions,
  type MouseSensorOptions,
  type SensorProps,
  type TouchSensorOptions,
} from '@dnd-kit/core';
import { useEffect, useId, type ComponentProps, type ReactElement, type ReactNode } from 'react';
import { announce, dismissNotice, useNotices, type Point } from '@/store/notices';
import { Drag, useDragState, type Cargo, type DragRules } from './Drag';
import { Ghost } from './Ghost';

// dnd-kit tells a drag from a click or a scroll, and scrolls near an edge. Zones are found here instead, by what is
// painted under the pointer: that respects depth and clipping, and spares every draggable a render at each new target.
let drag: Drag | undefined;

const ARROWS: Record<string, [direction: 1 | -1, onlyLegal: boolean]> = {
  ArrowDown: [1, false],
  ArrowUp: [-1, false],
  ArrowRight: [1, true],
  ArrowLeft: [-1, true],
};

const MOUSE = { activationConstraint: { distance: 5 } };
const TOUCH = { activationConstraint: { delay: 220, tolerance: 8 } };
const KEYBOARD: KeyboardSensorOptions = {
  keyboardCodes: { start: ['Space'], end: ['Space', 'Enter'], cancel: ['Escape', 'Tab'] },
  coordinateGetter(event) {
    const arrow = ARROWS[event.code];
    if (arrow) {
      event.preventDefault();
      drag?.step(...arrow);
    }
    return undefined;
  },
};

const SILENT = (): undefined => undefined;
const ACCESSIBILITY = {
  restoreFocus: false,
  announcements: { onDragStart: SILENT, onDragOver: SILENT, onDragEnd: SILENT, onDragCancel: SILENT },
  screenReaderInstructions: { draggable: 'Press Enter to open it, or Space to pick it up.' },
};
const AUTO_SCROLL: AutoScrollOptions = {
  threshold: { x: 0, y: 0.12 },
  layoutShiftCompensation: false,
  // A list inside the page scrolls before the page does.
  order: TraversalOrder.ReversedTreeOrder,
};

/** dnd-kit scrolls whatever is around the droppable that it is over, so its only droppables are the scrolling areas. */
const scrollerUnderPointer: CollisionDetection = () => {
  const { at } = useDragState.getState();
  const id = at && document.elementFromPoint(at.x, at.y)?.closest<HTMLElement>('[data-scrolls]')?.dataset.scrolls;
  return id ? [{ id }] : [];
};

function pointOf(event: Event): Point {
  const source = event instanceof MouseEvent ? event : (event as Partial<TouchEvent>).touches?.[0];
  return { x: source?.clientX ?? 0, y: source?.clientY ?? 0 };
}

function begin({ active, activatorEvent }: DragStartEvent, rules: DragRules): void {
  const cargo = active.data.current as Cargo;
  dismissNotice();
  const started = (drag = new Drag(rules, cargo, pointOf(activatorEvent)));
  if (activatorEvent instanceof KeyboardEvent) {
    started.step(1, true);
    announce(
      `Picked up ${cargo.label}. ${useNotices.getState().spoken.text} The arrows choose a place, Space drops, and Escape cancels.`,
    );
    return;
  }
  const listening = new AbortController();
  const options = { capture: true, passive: true, signal: listening.signal };
  // A mouse event's target is what lies under it, but a touch's is where it began.
  addEventListener('mousemove', (event) => started.moveTo(pointOf(event), event.target as Element), options);
  addEventListener('touchmove', (event) => started.moveTo(pointOf(event)), options);
  addEventListener('scroll', () => started.scrolled(), options);
  const unsubscribe = useDragState.subscribe((state) => {
    if (state.cargo) return;
    listening.abort();
    unsubscribe();
  });
}

function finish(drops: boolean): void {
  const ended = drag;
  drag = undefined;
  ended?.end(drops);
}

const SCROLL_CHECK_MS = 100;

/**
 * dnd-kit renders at each move that it hears of, and needs them only to scroll, so it hears of few. At the end of a drag
 * it renders every draggable, so it hears of that once the drop is painted.
 */
function paced<O>(props: SensorProps<O>): SensorProps<O> {
  let latest: Point;
  let timer: ReturnType<typeof setTimeout> | undefined;
  const pass = (): void => {
    timer = undefined;
    if (drag) props.onMove(latest);
  };
  return {
    ...props,
    onMove(coordinates) {
      latest = coordinates;
      timer ??= setTimeout(pass, SCROLL_CHECK_MS);
    },
    onEnd() {
      if (!drag) return props.onEnd();
      requestAnimationFrame(() => setTimeout(() => props.onEnd()));
      finish(true);
    },
  };
}

class PacedMouse extends MouseSensor {
  constructor(props: SensorProps<MouseSensorOptions>) {
    super(paced(props));
  }
}

class PacedTouch extends TouchSensor {
  constructor(props: SensorProps<TouchSensorOptions>) {
    super(paced(props));
  }
}

/** Lets what is inside be dragged by mouse, touch and keyboard, under the given rules. */
export function DragArea<P, T>({ rules, children }: { rules: DragRules<P, T>; children: ReactNode }): ReactElement {
  const sensors = useSensors(
    useSensor(PacedMouse, MOUSE),
    useSensor(PacedTouch, TOUCH),
    useSensor(KeyboardSensor, KEYBOARD),
  );
  useEffect(() => () => finish(false), []);
  return (
    <DndContext
      sensors={sensors}
      accessibility={ACCESSIBILITY}
      autoScroll={AUTO_SCROLL}
      collisionDetection={scrollerUnderPointer}
      onDragStart={(event) => begin(event, rules as DragRules)}
      onDragEnd={() => finish(true)}
      onDragCancel={() => finish(false)}
    >
      {children}
      <Ghost />
    </DndContext>
  );
}

/** The content of something that scrolls, so that it scrolls when a drag nears its edge. */
export function DragScroll(props: ComponentProps<'div'>): ReactElement {
  const id = useId();
  const { setNodeRef } = useDroppable({ id });
  return <div ref={setNodeRef} data-scrolls={id} {...props} />;
}
