import type { ReactElement } from 'react';
import { Button } from '../Button';
import type { Drafting } from './useDraft';

/** Says that a form holds what was typed in it before, with a way to start over and a way back from that. */
export function Resumed({ drafting: { state, swap } }: { drafting: Drafting }): ReactElement | null {
  if (state === 'fresh') return null;
  return (
    <p className="flex flex-wrap items-center justify-between gap-x-2 rounded-lg bg-raised px-3 py-1">
      {state === 'resumed' ? 'This is what you typed last time. It is not saved yet.' : 'Started over.'}
      <Button look="link" onClick={swap}>
        {state === 'resumed' ? 'Start over' : 'Bring back what I typed'}
      </Button>
    </p>
  );
}
