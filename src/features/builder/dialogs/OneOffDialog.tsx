import type { ReactElement } from 'react';
import { Dialog } from '@/ui/Dialog';
import { OneOffForm } from '@/ui/items/OneOffForm';
import { useViewActions } from '../view';

/** Makes an item that no pack has. */
export function OneOffDialog(): ReactElement {
  const { closeDialog } = useViewActions();
  return (
    <Dialog title="Make a one-off item" onClose={closeDialog}>
      <OneOffForm onDone={closeDialog} />
    </Dialog>
  );
}
