import type { ReactElement } from 'react';
import { displayName } from '@/engine';
import { useShelves } from '@/store/shelves';
import { Button } from '@/ui/Button';
import { Hint, Section } from '@/ui/Section';
import { deleteForGood, restore } from './rosterActions';
import { whenText } from './words';

/** Deleted characters, the last first. They stay until the player deletes them for good. */
export function Bin({ matches }: { matches: (text: string) => boolean }): ReactElement | null {
  const records = [...useShelves(({ characters }) => characters).values()]
    .filter(({ binnedAt, value }) => binnedAt && matches(displayName(value)))
    .sort((one, other) => Date.parse(other.binnedAt ?? '') - Date.parse(one.binnedAt ?? ''));
  if (records.length === 0) return null;
  const deleteAll = (
    <Button look="link" onClick={() => deleteForGood(records.map(({ value }) => value))}>
      Delete these {records.length} for good
    </Button>
  );
  return (
    <Section title="Bin" className="mt-6" aside={records.length > 1 && deleteAll}>
      <ul className="divide-y rounded-xl border bg-panel">
        {records.map(({ value, binnedAt }) => (
          <li key={value.id} className="flex flex-wrap items-center gap-2 px-3 py-2">
            <div className="min-w-0 flex-1 basis-40">
              <p className="truncate font-semibold">{displayName(value)}</p>
              <Hint>Deleted {whenText(binnedAt)}</Hint>
            </div>
            <Button
              aria-label={`Restore ${displayName(value)}`}
              data-focus={`character ${value.id}`}
              onClick={() => restore(value)}
            >
              Restore
            </Button>
            <Button
              look="quiet"
              aria-label={`Delete for good: ${displayName(value)}`}
              onClick={() => deleteForGood([value])}
            >
              Delete for good
            </Button>
          </li>
        ))}
      </ul>
    </Section>
  );
}
