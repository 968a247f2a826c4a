import { useState, type ReactElement } from 'react';
import { describeItem, type ItemSpec } from '@/engine';
import { useRulebook } from '@/store/hooks';
import { FactList, Summary } from '@/ui/entries/Facts';
import { itemFacts } from '@/ui/entries/factText';
import { WareFields } from '@/ui/items/WareFields';
import { MoveForm } from '@/ui/MoveForm';
import { useViewActions } from '../view';
import { EntryFrame } from './EntryFrame';

/** An item of the catalog, to add in any number. An enchantment can go on anything that it fits. */
export function NewItemDialog({ spec: listed }: { spec: ItemSpec }): ReactElement {
  const { closeDialog } = useViewActions();
  const rulebook = useRulebook();
  const [item, setItem] = useState(listed.item);
  const spec = { ...listed, item };
  const view = describeItem(spec, rulebook);
  const [enchantment] = view.modifiers;
  return (
    <EntryFrame
      name={view.name}
      icon={enchantment?.icon ?? view.icon}
      sort={view.quantity > 1 ? `Figures are for ${view.quantity}` : undefined}
      badge={view.badge}
      magic={Boolean(view.rarity)}
    >
      <Summary>{(enchantment ?? view.definition).summary}</Summary>
      <FactList facts={itemFacts(view, rulebook)} />
      <MoveForm
        submit={`Add ${view.name}`}
        onDone={closeDialog}
        move={(field) => ({ type: 'addItem', spec, quantity: field('quantity'), to: { place: 'auto' } })}
      >
        <WareFields {...{ view, rulebook }} onChange={setItem} />
      </MoveForm>
    </EntryFrame>
  );
}
