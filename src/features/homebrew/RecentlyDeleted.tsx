import type { ReactElement } from 'react';
import { Button } from '@/ui/Button';
import { Section } from '@/ui/Section';
import { useDeleted } from './deleting';

/** What was deleted in this visit, each with a way back. */
export function RecentlyDeleted(): ReactElement | null {
  const { deleted } = useDeleted();
  if (deleted.length === 0) return null;
  return (
    <Section title="Deleted in this visit" framed>
      <ul>
        {deleted.map(({ name, restore }, index) => (
          <li key={index} className="flex items-center justify-between gap-2">
            <span className="min-w-0">{name}</span>
            <Button look="link" className="shrink-0" aria-label={`Bring back ${name}`} onClick={restore}>
              Bring back
            </Button>
          </li>
        ))}
      </ul>
    </Section>
  );
}
