import type { ReactElement } from 'react';
import { allOf, plainWords } from '@/engine';
import { Button } from '../Button';
import { FormError } from '../fields';
import type { Drafting } from './useDraft';

/** Says that a form holds what was typed in it before, with a way to start over, or that its entry has changed since. */
export function Resumed({ drafting: { state, swap, overtaken } }: { drafting: Drafting }): ReactElement {
  const fields = overtaken.map((path) => plainWords(path.at(-1) ?? ''));
  return (
    <>
      {state !== 'fresh' && (
        <p className="flex flex-wrap items-center justify-between gap-x-2 rounded-lg bg-raised px-3 py-1">
          {state === 'resumed' ? 'This is what you typed last time. It is not saved yet.' : 'Started over.'}
          <Button look="link" onClick={swap}>
            {state === 'resumed' ? 'Start over' : 'Bring back what I typed'}
          </Button>
        </p>
      )}
      <FormError>
        {fields.length > 0 &&
          `Another tab has changed the ${allOf(fields)} too. Saving replaces that with what is here.`}
      </FormError>
    </>
  );
}
