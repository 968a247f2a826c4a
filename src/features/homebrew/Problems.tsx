import type { ReactElement } from 'react';
import { figure, type Problem } from '@/engine';
import { cx } from '@/ui/classes';
import { Glyph } from '@/ui/Glyph';

const MOST_SHOWN = 12;

/** Problems of a pack that is already named on screen. */
export function Problems({ problems, pack }: { problems: readonly Problem[]; pack: string }): ReactElement | null {
  if (problems.length === 0) return null;
  return (
    <ul className="grid gap-1 text-[0.8125rem]">
      {problems.slice(0, MOST_SHOWN).map(({ message, severity }, index) => (
        <li key={index} className={cx('flex gap-1.5', severity === 'error' && 'text-bad')}>
          <Glyph name="warn" className="mt-0.5 size-4" />
          <span className="min-w-0 first-letter:uppercase">{message.replace(`In ${pack}, `, '')}</span>
        </li>
      ))}
      {problems.length > MOST_SHOWN && <li className="text-muted">and {figure(problems.length - MOST_SHOWN)} more</li>}
    </ul>
  );
}
