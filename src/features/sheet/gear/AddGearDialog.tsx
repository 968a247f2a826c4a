import { useState, type ReactElement } from 'react';
import { buyingPrice, describeItem, moneyText, stackName, wealthOf, type ItemSpec, type Move } from '@/engine';
import { useApp } from '@/store/hooks';
import { Button } from '@/ui/Button';
import { Dialog } from '@/ui/Dialog';
import { itemGist } from '@/ui/entries/entryText';
import { FactList, Summary } from '@/ui/entries/Facts';
import { itemFacts } from '@/ui/entries/factText';
import { Switch, TextField } from '@/ui/fields';
import { Icon } from '@/ui/Icon';
import { OneOffForm } from '@/ui/items/OneOffForm';
import { WareFields } from '@/ui/items/WareFields';
import { waresOf } from '@/ui/items/wares';
import { MoveForm } from '@/ui/MoveForm';
import { bestMatches } from '@/ui/search';
import { Hint } from '@/ui/Section';
import { useView } from '../context';

const MOST_SHOWN = 30;

interface StepProps {
  onDone: () => void;
  actions: ReactElement;
}

function WareForm({ spec: listed, ...form }: StepProps & { spec: ItemSpec }): ReactElement {
  const { rulebook } = useView().sheet;
  const [item, setItem] = useState(listed.item);
  const [buys, setBuys] = useState(true);
  const spec = { ...listed, item };
  const view = describeItem(spec, rulebook);
  const price = buyingPrice(view);
  const isBought = buys && price > 0;
  return (
    <MoveForm
      submit={isBought ? 'Buy' : 'Take it'}
      {...form}
      move={(field): Move => ({
        type: 'addItem',
        spec,
        quantity: field('quantity'),
        to: { place: 'auto' },
        buys: isBought,
        free: !isBought,
      })}
    >
      <Summary>{(view.modifiers[0] ?? view.definition).summary}</Summary>
      <FactList facts={itemFacts(view, rulebook)} />
      <WareFields {...{ view, rulebook }} onChange={setItem} />
      {price > 0 && (
        <Switch on={buys} onChange={setBuys}>
          Pay for it: {moneyText(price)} {view.quantity > 1 ? `for ${view.quantity}` : 'each'}
        </Switch>
      )}
    </MoveForm>
  );
}

/** Buys something, or takes it as loot: any item of the rules, or one that they lack. */
export default function AddGearDialog({ onClose }: { onClose: () => void }): ReactElement {
  const { dispatch, newSeed } = useApp();
  const { character, rulebook } = useView().sheet;
  const [search, setSearch] = useState('');
  const [chosen, setChosen] = useState<ItemSpec | 'own'>();
  const steps = { onDone: onClose, actions: <Button onClick={() => setChosen(undefined)}>Back</Button> };
  const found = search.trim() ? bestMatches(waresOf(rulebook), search, ({ view }) => [view.name]) : [];
  const title = typeof chosen === 'object' ? describeItem(chosen, rulebook).name : 'Buy or take gear';
  return (
    <Dialog
      key={typeof chosen}
      title={title}
      subtitle={`You have ${moneyText(wealthOf(character, rulebook))}.`}
      onClose={onClose}
    >
      {chosen === 'own' && <OneOffForm name={search} {...steps} />}
      {typeof chosen === 'object' && <WareForm spec={chosen} {...steps} />}
      {!chosen && (
        <div className="grid min-h-[40dvh] grid-cols-1 content-start gap-2">
          <TextField
            type="search"
            label="Find an item"
            hideLabel
            placeholder="Rope, arrows, a potion"
            data-autofocus
            value={search}
            onChange={({ target }) => setSearch(target.value)}
          />
          <ul className="divide-y">
            {found.slice(0, MOST_SHOWN).map(({ key, spec, view }) => (
              <li key={key}>
                <button
                  type="button"
                  onClick={() => setChosen(spec)}
                  className="flex min-h-tap w-full items-center gap-2 py-1 text-left hover:text-accent"
                >
                  <Icon icon={view.modifiers[0]?.icon ?? view.icon} className="size-5 text-accent" />
                  <span className="min-w-0 flex-1 leading-tight">
                    {stackName(view)} <span className="block text-xs text-muted">{itemGist(view, rulebook)}</span>
                  </span>
                </button>
              </li>
            ))}
          </ul>
          {search.trim() && found.length === 0 && <Hint>No item has that name.</Hint>}
          <div className="flex flex-wrap gap-2">
            <Button onClick={() => setChosen('own')}>Something else</Button>
            <Button onClick={() => dispatch({ type: 'findLoot', seed: newSeed() }).ok && onClose()}>
              Roll for loot
            </Button>
          </div>
        </div>
      )}
    </Dialog>
  );
}
