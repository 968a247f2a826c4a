import type { ReactElement } from 'react';
import { allOf, signed } from '@/engine';
import { chanceOf, type Check } from '../rules';

/** What a roll needs, what helps and hinders it, and its chance. */
export function Odds({ check }: { check: Check }): ReactElement {
  const { name, bonus, dc, helps, hinders } = check;
  const chance = chanceOf(check);
  return (
    <span className="block text-xs text-muted">
      <b className="font-semibold text-ink">
        {chance === 1 ? 100 : Math.max(1, Math.min(99, Math.round(100 * chance)))}%
      </b>{' '}
      · {name} {signed(bonus)} against {dc}
      {helps.length > 0 && <span className="text-good"> · Advantage from {allOf(helps)}</span>}
      {hinders.length > 0 && <span className="text-bad"> · Disadvantage from {allOf(hinders)}</span>}
    </span>
  );
}
