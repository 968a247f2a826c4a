import { useState, type ReactElement } from 'react';
import { displayName } from '@/engine';
import type { Saved } from '@/files';
import { useApp } from '@/store/hooks';
import { updateOf } from '@/store/records';
import { forgetExports } from '@/store/reminder';
import { Button } from './Button';
import { Confirm } from './Confirm';
import { Hint, Section } from './Section';
import { usePaged } from './usePaged';
import { counted, whenText } from './words';

interface BinProps<T extends Saved> {
  records: T[];
  /** What one of them is. */
  noun: string;
  /** The screen's undo topic. */
  topic: string;
  /** A few words on what one was. */
  describe?: (value: T['value']) => string;
  onRestore: (value: T['value']) => void;
  className?: string;
}

/** What was deleted, the last first. It stays until the player deletes it for good, which is asked first. */
export function Bin<T extends Saved>({
  records,
  noun,
  topic,
  describe,
  onRestore,
  className,
}: BinProps<T>): ReactElement | null {
  const app = useApp();
  const [asked, setAsked] = useState<ReadonlySet<string>>();
  const [shown, more] = usePaged(records);
  // Another tab may restore one while the question is open.
  const doomed = records.map(({ value }) => value).filter(({ id }) => asked?.has(id));
  const [only, second] = doomed;
  const what = only && !second ? displayName(only) : counted(doomed.length, noun);
  const deleteForGood = (): void => {
    const message = `Deleted ${what} for good.`;
    const updates = doomed.map((value) => ({ ...updateOf(value), saved: undefined }));
    const step = app.edit(updates, { message, topics: [topic], subject: 'the bin' });
    for (const { id } of doomed) forgetExports(app, id);
    app.notify({ tone: 'done', message, action: app.undoing(step) });
  };
  if (records.length === 0) return null;
  const deleteAll = (
    <Button look="link" onClick={() => setAsked(new Set(records.map(({ value }) => value.id)))}>
      Delete these {records.length} for good
    </Button>
  );
  return (
    <Section title="Bin" className={className} aside={records.length > 1 && deleteAll}>
      <ul className="divide-y rounded-xl border bg-panel">
        {shown.map(({ value, binnedAt }) => (
          <li key={value.id} className="flex flex-wrap items-center gap-2 px-3 py-2">
            <div className="min-w-0 flex-1 basis-72">
              <p className="truncate font-semibold">{displayName(value)}</p>
              <Hint>{[describe?.(value), `Deleted ${whenText(binnedAt)}`].filter(Boolean).join(' · ')}</Hint>
            </div>
            <Button
              aria-label={`Restore ${displayName(value)}`}
              data-focus={`${noun} ${value.id}`}
              onClick={() => onRestore(value)}
            >
              Restore
            </Button>
            <Button
              look="quiet"
              aria-label={`Delete for good: ${displayName(value)}`}
              onClick={() => setAsked(new Set([value.id]))}
            >
              Delete for good
            </Button>
          </li>
        ))}
      </ul>
      {more}
      {only && (
        <Confirm
          title={`Delete ${what} for good?`}
          yes="Delete for good"
          onYes={deleteForGood}
          onClose={() => setAsked(undefined)}
        >
          Once this page is closed or reloaded, only a backup can bring {second ? 'them' : what} back.
        </Confirm>
      )}
    </Section>
  );
}
