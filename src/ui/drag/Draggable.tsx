import { useDraggable } from '@dnd-kit/core';
import { useId, type ComponentProps, type ReactElement } from 'react';
import type { Cargo } from './Drag';

/** A button that can also be picked up: by mouse, by a long press, or with Space. A click or Enter still presses it. */
export function Draggable<P>({ cargo, ...props }: ComponentProps<'button'> & { cargo: Cargo<P> }): ReactElement {
  const { setNodeRef, listeners, attributes, isDragging } = useDraggable({ id: useId(), data: cargo });
  return (
    <button
      ref={setNodeRef}
      type="button"
      data-drag
      data-lifted={isDragging || undefined}
      aria-describedby={attributes['aria-describedby']}
      // Some browsers click a button as Space comes up, even when its going down was handled.
      onKeyUp={(event) => event.code === 'Space' && event.preventDefault()}
      {...listeners}
      {...props}
    />
  );
}
