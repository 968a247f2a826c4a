import { useEffect } from 'react';
import { closeDialog } from '../view';

/** Closes a dialog whose subject is no longer there, as after an undo. */
export function Gone(): undefined {
  useEffect(closeDialog, []);
  return undefined;
}
