import type { ReactElement } from 'react';
import type { StatValue } from '@/engine';

/** Marks a number that the player has adjusted or overridden. */
export function AdjustedMark({ stat }: { stat: Pick<StatValue, 'adjusted'> }): ReactElement | null {
  if (!stat.adjusted) return null;
  return (
    <span role="img" aria-label="changed by hand" title="Changed by hand" className="font-sans font-bold">
      *
    </span>
  );
}
