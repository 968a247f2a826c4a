import type { ReactElement } from 'react';
import { Hint, Section } from '@/ui/Section';
import { whenText } from '@/ui/words';
import { useSitting } from './sitting';

const HOUR = new Intl.DateTimeFormat('en-US', { timeStyle: 'short' });

/** The party's rolls and hand-overs, the latest first. */
export function Log(): ReactElement {
  const { log } = useSitting().party;
  return (
    <Section title="Log" framed>
      {log.length === 0 ? (
        <Hint>Rolls from the members’ sheets, and every hand-over, will show here.</Hint>
      ) : (
        <div role="region" aria-label="Lines of the log" tabIndex={0} className="relative max-h-80 overflow-y-auto">
          <ol className="divide-y">
            {log.toReversed().map(({ id, at, text }) => (
              <li key={id} className="flex items-baseline gap-2 py-1">
                <span className="min-w-0 flex-1">{text}</span>
                {whenText(at) && (
                  <time dateTime={at} title={whenText(at)} className="text-xs whitespace-nowrap text-muted">
                    {HOUR.format(Date.parse(at))}
                  </time>
                )}
              </li>
            ))}
          </ol>
        </div>
      )}
    </Section>
  );
}
