import { useState, type ReactElement } from 'react';
import { moneyText, pounds, stackName, totalWeight, type Located } from '@/engine';
import { useApp } from '@/store/hooks';
import { Button } from '@/ui/Button';
import { Dialog } from '@/ui/Dialog';
import { TextField } from '@/ui/fields';
import { Icon } from '@/ui/Icon';
import { typedNumber } from '@/ui/typedNumber';
import { act, rulebookFor, viewOf, type Game } from '../rules';
import { lookAt, perform } from '../playing';
import { offersFor } from './offers';

/** A close look at a thing, with buttons in place of dragging it. */
export function ThingDialog({ game, located }: { game: Game; located: Located }): ReactElement {
  const app = useApp();
  const { owned } = located;
  const view = viewOf(game, owned);
  const [typed, setTyped] = useState(String(view.quantity));
  const weight = totalWeight(owned, rulebookFor(game, owned));
  const facts = [weight > 0 && pounds(weight), view.valueCp >= 1 && `worth ${moneyText(Math.floor(view.valueCp))}`];
  const groups = Object.entries(
    offersFor(game, located, view.quantity > 1 ? typedNumber(typed, false).text : undefined),
  );
  return (
    <Dialog
      title={stackName(view)}
      subtitle={facts.filter(Boolean).join(' · ')}
      picture={<Icon icon={view.icon} className="size-10 text-accent" />}
      onClose={() => lookAt(app)}
    >
      <div className="grid gap-3">
        {[view.definition, ...view.modifiers].map(({ id, summary }) => summary && <p key={id}>{summary}</p>)}
        {owned.note && <p className="font-serif text-base whitespace-pre-line italic">{owned.note}</p>}
        {view.quantity > 1 && (
          <TextField
            label="How many"
            inputMode="numeric"
            className="w-28"
            value={typed}
            onChange={(event) => setTyped(event.target.value)}
          />
        )}
        {groups.map(
          ([title, offers]) =>
            offers.length > 0 && (
              <div key={title} role="group" aria-label={title || 'Handle'}>
                {title && <p className="mb-1 text-xs font-medium text-muted">{title}</p>}
                <div className="flex flex-wrap gap-1.5">
                  {offers.map(({ label, action }, index) => (
                    <Button
                      key={index}
                      look={!act(game, action).ok ? 'quiet' : label === 'Take' ? 'primary' : 'plain'}
                      data-autofocus={(!title && index === 0) || undefined}
                      onClick={() => perform(app, action)}
                    >
                      {label}
                    </Button>
                  ))}
                </div>
              </div>
            ),
        )}
      </div>
    </Dialog>
  );
}
