import type { ReactElement } from 'react';
import { figure, pounds } from '@/engine';
import { Button } from '@/ui/Button';
import { cx } from '@/ui/classes';
import { Meter } from '@/ui/Meter';
import { Section } from '@/ui/Section';
import { Details, Later } from '../later';
import { Trailing } from '../Trailing';
import { useViewActions } from '../view';
import { AbilityRows } from './AbilityRows';
import { KeyNumbers } from './KeyNumbers';
import { LiveNumber, useComing, useStat } from './LiveNumber';

function Load(): ReactElement {
  const { openDialog } = useViewActions();
  const [weight, limit] = [useStat('carriedWeight'), useStat('weightLimit')];
  const aside = (
    <>
      <Button
        look="quiet"
        className="px-1!"
        aria-label={`Load ${pounds(weight.value)}`}
        onClick={() => openDialog('stat', { id: weight.id })}
      >
        <LiveNumber bare id={weight.id} />
      </Button>
      of
      <Button
        look="quiet"
        className="px-1!"
        aria-label={`Weight limit ${pounds(limit.value)}`}
        onClick={() => openDialog('stat', { id: limit.id })}
      >
        <LiveNumber id={limit.id} />
      </Button>
    </>
  );
  return (
    <Section title="Load" aside={aside} className="*:first:mb-0">
      <Meter
        label="Load"
        value={weight.value}
        max={limit.value}
        coming={useComing(weight)}
        text={`${figure(weight.value)} of ${pounds(limit.value)}`}
        className="h-2"
      />
    </Section>
  );
}

/** The final numbers, live. */
export function LiveSheet({
  withKeyNumbers,
  className,
}: {
  withKeyNumbers?: boolean;
  className: string;
}): ReactElement {
  return (
    <section
      aria-label="Live sheet"
      className={cx('paper relative grid min-w-0 grid-cols-1 content-start gap-3.5 p-4', className)}
    >
      {withKeyNumbers && (
        <div role="group" aria-label="Key numbers" className="flex flex-wrap gap-1.5">
          <KeyNumbers className="py-2" />
        </div>
      )}
      <AbilityRows />
      <Load />
      <Later>
        <Trailing panel={Details} />
      </Later>
    </section>
  );
}
