// The least that a page of React, zustand and dnd-kit can be. The builder is measured against it.
import { DndContext, useDraggable, useDroppable } from '@dnd-kit/core';
import { createRoot } from 'react-dom/client';
import { create } from 'zustand';

const useCount = create(() => ({ count: 0 }));
const addOne = () => useCount.setState(({ count }) => ({ count: count + 1 }));

function Row({ id }: { id: number }) {
  const { setNodeRef, listeners, attributes, transform } = useDraggable({ id });
  const translate = transform ? `${transform.x}px ${transform.y}px` : undefined;
  return (
    <div ref={setNodeRef} style={{ width: 240, height: 40, translate }} {...listeners} {...attributes}>
      Row {id}
    </div>
  );
}

function Target() {
  const { setNodeRef, isOver } = useDroppable({ id: 'target' });
  const count = useCount((state) => state.count);
  return (
    <div ref={setNodeRef} style={{ position: 'fixed', inset: '100px 400px', background: isOver ? 'tan' : 'wheat' }}>
      <button aria-label="Add one" onClick={addOne}>
        +
      </button>
      <output>Count {count}</output>
    </div>
  );
}

createRoot(document.getElementById('root')!).render(
  <DndContext onDragEnd={addOne}>
    {Array.from({ length: 20 }, (_, index) => (
      <Row key={index} id={index + 1} />
    ))}
    <Target />
  </DndContext>,
);
