import type { ReactElement } from 'react';
import type { CharacterClass } from '@/engine';
import { cx } from './classes';
import { Icon } from './Icon';

const NO_CLASS = { icon: 'hooded-figure' };

/** A class's round crest, or a blank one. */
export function Crest({
  entry,
  className = 'size-14',
}: {
  entry: CharacterClass | undefined;
  className?: string;
}): ReactElement {
  return (
    <span
      style={{ background: entry && (entry.color ?? '#4a4438') }}
      className={cx(
        'grid shrink-0 place-items-center rounded-full border-2',
        entry ? 'border-gold text-[#f6efdd]' : 'border-dashed border-edge text-muted',
        className,
      )}
    >
      <Icon icon={entry?.icon} fallback={NO_CLASS} className="size-[64%]" />
    </span>
  );
}
