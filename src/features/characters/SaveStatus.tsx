import type { ReactElement } from 'react';
import { figure } from '@/engine';
import { useOpenCharacter, useRecords } from '@/store/hooks';
import { useReminder } from '@/store/reminder';
import { cx } from '@/ui/classes';

/** So many take long enough to save that their count is worth showing. */
const MANY = 50;

/** Says "Saved" only while storage has every change, and nothing while there is nothing to save. */
export function SaveStatus({ onClick }: { onClick: () => void }): ReactElement | null {
  const id = useOpenCharacter(({ character }) => character.id);
  const status = useRecords(({ failure, unsaved, characters, packs }) => {
    if (failure) return 'Not saved';
    if (unsaved.size > 0) return 'Saving…';
    return characters.has(id) || packs.size > 0 ? 'Saved' : undefined;
  });
  const left = useRecords(({ failure, unsaved }) => (failure || unsaved.size < MANY ? 0 : unsaved.size));
  const isDue = useReminder(({ reason }) => reason !== undefined);
  return (
    <div className="w-20">
      {status && (
        <button
          type="button"
          aria-haspopup="dialog"
          onClick={onClick}
          className="flex min-h-tap w-full flex-col items-center justify-center rounded-lg leading-4 hover:bg-hover"
        >
          <span className={cx(status === 'Not saved' ? 'font-semibold text-bad' : 'text-muted')}>{status}</span>{' '}
          {left > 0 && <span className="text-xs text-muted">{figure(left)} left</span>}
          {isDue && left === 0 && <span className="text-xs font-semibold text-accent underline">Back up?</span>}
        </button>
      )}
    </div>
  );
}
