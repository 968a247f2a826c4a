import { KeyboardSensor, MouseSensor, TouchSensor, type Sensor, type SensorProps } from '@dnd-kit/core';
import type { SyntheticEvent } from 'react';
import type { Point } from '@/store/notices';

// dnd-kit's sensors tell a drag from a click or a scroll. They run here without its context, which would render every
// draggable at each pick-up and drop. Zones are found by what is painted under the pointer, which respects depth and clipping.

/** What a sensor tells of one press. It may end without having started, as a click does. */
export interface Senses {
  onStart: () => void;
  /** A finger has moved. Its events stay with the row that it began on, and miss the window once a long list has unmounted that row. */
  onSlide: (at: Point) => void;
  /** An arrow key was pressed. */
  onStep: (direction: 1 | -1, onlyLegal: boolean) => void;
  onEnd: (drops: boolean) => void;
}

const ARROWS: Record<string, [direction: 1 | -1, onlyLegal: boolean]> = {
  ArrowDown: [1, false],
  ArrowUp: [-1, false],
  ArrowRight: [1, true],
  ArrowLeft: [-1, true],
};

const keyboardFor = ({ onStep }: Senses): object => ({
  keyboardCodes: { start: ['Space'], end: ['Space', 'Enter'], cancel: ['Escape', 'Tab'] },
  coordinateGetter(event: KeyboardEvent): undefined {
    const arrow = ARROWS[event.code];
    if (!arrow) return;
    event.preventDefault();
    onStep(...arrow);
  },
});

function sensorFor({ type }: SyntheticEvent, senses: Senses): [sensor: unknown, options: object] {
  if (type === 'mousedown') return [MouseSensor, { activationConstraint: { distance: 5 } }];
  if (type === 'touchstart') return [TouchSensor, { activationConstraint: { delay: 220, tolerance: 8 } }];
  return [KeyboardSensor, keyboardFor(senses)];
}

const SILENT = (): undefined => undefined;

/** Follows a press of the mouse, a finger or a key, if it is one that can pick something up. Says whether it is. */
export function sense(event: SyntheticEvent, senses: Senses): boolean {
  const [kind, options] = sensorFor(event, senses);
  const Kind = kind as Sensor<object>;
  const node = { current: event.currentTarget };
  const active = { node, activatorNode: node } as SensorProps<object>['activeNode'];
  if (!Kind.activators[0]?.handler(event, options, { active })) return false;
  const sensor: object = new Kind({
    active: 0,
    activeNode: active,
    event: event.nativeEvent,
    context: { current: {} } as SensorProps<object>['context'],
    options,
    onAbort: SILENT,
    onPending: SILENT,
    onStart: senses.onStart,
    onMove: kind === TouchSensor ? senses.onSlide : SILENT,
    onEnd: () => senses.onEnd(true),
    onCancel: () => senses.onEnd(false),
  });
  // dnd-kit cancels a drag when the window is resized, as a phone's is whenever its toolbar collapses. It has no option for that.
  removeEventListener('resize', (sensor as { handleCancel: EventListener }).handleCancel);
  return true;
}

/** Lets a long press keep the page from scrolling on iOS, until the function that it returns is called. */
export const readyForTouch = (): (() => void) => TouchSensor.setup();
