import { useState, type ReactElement } from 'react';
import { isCoin, moneyText, sum, type ItemSpec } from '@/engine';
import { useApp } from '@/store/hooks';
import { send } from '@/store/party/sending';
import { Button } from '@/ui/Button';
import { Dialog } from '@/ui/Dialog';
import { TextField } from '@/ui/fields';
import { Icon } from '@/ui/Icon';
import { waresOf } from '@/ui/items/wares';
import { bestMatches } from '@/ui/search';
import { Hint } from '@/ui/Section';
import { typedNumber } from '@/ui/typedNumber';
import { AskDialog } from '../AskDialog';
import { Choosing } from '../members/Choosing';
import { useSitting } from '../sitting';

interface Closable {
  onClose: () => void;
}

const MOST_SHOWN = 30;

/** Adds anything that the table's rules have to the stash. Before a search, it offers coins and containers. */
export function AddThingDialog({ onClose }: Closable): ReactElement {
  const app = useApp();
  const { party } = useSitting();
  const [search, setSearch] = useState('');
  const [count, setCount] = useState('');
  const wares = waresOf(app.rulebookOf(party.stash));
  const found = search.trim()
    ? bestMatches(wares, search, ({ view }) => [view.name])
    : [
        ...wares.filter(({ view }) => isCoin(view)),
        ...wares.filter(({ view }) => view.definition.container && !view.rarity),
      ];
  function add(spec: ItemSpec): void {
    const quantity = count.trim() ? (typedNumber(count, false).text ?? count) : undefined;
    void send(app, party.id, {
      type: 'inStash',
      move: { type: 'addItem', spec, quantity, to: { place: 'stash' }, free: true },
    });
  }
  const footer = (
    <Button look="primary" onClick={onClose}>
      Done
    </Button>
  );
  return (
    <Dialog title="Add to the stash" onClose={onClose} footer={footer}>
      <div className="mb-2 grid grid-cols-[1fr_6rem] gap-2">
        <TextField
          type="search"
          label="Search gear"
          data-autofocus
          value={search}
          onChange={({ target }) => setSearch(target.value)}
        />
        <TextField
          inputMode="numeric"
          label="How many"
          value={count}
          onChange={({ target }) => setCount(target.value)}
        />
      </div>
      <ul>
        {found.slice(0, MOST_SHOWN).map(({ key, spec, view }) => (
          <li key={key}>
            <Button
              look="quiet"
              aria-label={`Add ${view.name}`}
              className="w-full justify-start! text-left"
              onClick={() => add(spec)}
            >
              <Icon icon={view.icon} className={view.rarity ? 'size-5 text-magic' : 'size-5 text-accent'} />
              <span className="min-w-0 flex-1 text-ink">{view.name}</span>
              <span className="text-xs whitespace-nowrap">{view.valueCp > 0 && moneyText(view.valueCp)}</span>
            </Button>
          </li>
        ))}
      </ul>
      {search.trim() && (
        <Button look="link" onClick={() => add({ item: 'one-off', oneOff: { name: search.trim().slice(0, 200) } })}>
          Add “{search.trim().slice(0, 60)}” as a thing of your own
        </Button>
      )}
    </Dialog>
  );
}

/** Shares the stash's coins among those who are chosen. */
export function SplitDialog({ worth, onClose }: Closable & { worth: number }): ReactElement {
  const app = useApp();
  const { party, members } = useSitting();
  const present = members.filter(({ card }) => card);
  const [chosen, setChosen] = useState(present.map(({ id }) => id));
  return (
    <AskDialog
      title={`Split ${moneyText(worth)}`}
      submit="Split evenly"
      onClose={onClose}
      onSubmit={() => send(app, party.id, { type: 'splitCoins', members: chosen }, { inForm: true })}
    >
      <Choosing label="Among" among={present} chosen={chosen} onChange={setChosen} />
      <Hint>
        {chosen.length > 0 && `Each gets ${moneyText(Math.floor(worth / chosen.length))}. `}Odd coins are changed, and
        what is left stays in the stash.
      </Hint>
    </AskDialog>
  );
}

/** Rolls a hoard into the stash. The level starts as the party's average. */
export function LootDialog({ onClose }: Closable): ReactElement {
  const app = useApp();
  const { party, members } = useSitting();
  const levels = members.flatMap(({ card }) => card?.level ?? []);
  const average = Math.max(1, Math.round(sum(levels, (level) => level) / Math.max(1, levels.length)));
  return (
    <AskDialog
      title="Roll loot"
      submit="Roll"
      onClose={onClose}
      onSubmit={({ number }) =>
        send(app, party.id, { type: 'rollLoot', level: number('level'), seed: app.newSeed() }, { inForm: true })
      }
    >
      <TextField name="level" inputMode="numeric" label="For level" defaultValue={average} data-autofocus />
      <Hint>Coins, and perhaps gems, potions and magic, go into the stash. Homebrew loot tables can add to them.</Hint>
    </AskDialog>
  );
}
