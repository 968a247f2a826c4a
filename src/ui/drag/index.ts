/** Dragging by mouse, touch and keyboard. No other folder imports dnd-kit. */
export type { DragRules, Verdict } from './Drag';
export { DragArea, DragScroll } from './DragArea';
export { Draggable } from './Draggable';
export { useDropZone } from './zones';
