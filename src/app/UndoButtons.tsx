import { useEffect, type ReactElement } from 'react';
import { redo, undo, useOpenCharacter } from '@/store/character';
import { IconButton } from '@/ui/Button';

function onKey(event: KeyboardEvent): void {
  // A text field has an undo of its own.
  const isTyping =
    event.target instanceof Element &&
    event.target.matches('textarea, input:not([type=checkbox], [type=radio], [type=color])');
  const key = event.key.toLowerCase();
  if (isTyping || !(event.ctrlKey || event.metaKey) || event.altKey || (key !== 'z' && key !== 'y')) return;
  event.preventDefault();
  if (key === 'y' || event.shiftKey) redo();
  else undo();
}

/** Undo and redo, by button and by keyboard. */
export function UndoButtons(): ReactElement {
  const canUndo = useOpenCharacter(({ past }) => past.length > 0);
  const canRedo = useOpenCharacter(({ future }) => future.length > 0);
  useEffect(() => {
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, []);
  return (
    <>
      <IconButton glyph="undo" label="Undo" aria-keyshortcuts="Control+Z" aria-disabled={!canUndo} onClick={undo} />
      <IconButton
        glyph="redo"
        label="Redo"
        aria-keyshortcuts="Control+Shift+Z"
        aria-disabled={!canRedo}
        onClick={redo}
      />
    </>
  );
}
