import type { ReactElement } from 'react';
import { describeItem, modifierFits, type ItemView, type Rulebook } from '@/engine';
import { Select, TextField } from '../fields';

interface WareFieldsProps {
  view: ItemView;
  rulebook: Rulebook;
  /** Gets the plain item that is chosen for an enchantment. */
  onChange: (item: string) => void;
}

/** Chooses the plain item that an enchantment goes on, where there is a choice. */
function BaseSelect({ view, rulebook, onChange }: WareFieldsProps): ReactElement | null {
  const [enchantment] = view.modifiers;
  if (!enchantment) return null;
  const bases = [...rulebook.items.values()].filter(
    (base) => !base.hidden && !base.rarity && modifierFits(enchantment, describeItem({ item: base.id }, rulebook)),
  );
  if (bases.length < 2) return null;
  return (
    <Select
      label="Put it on"
      className="flex-2"
      value={view.definition.id}
      onChange={(event) => onChange(event.target.value)}
    >
      {bases.map(({ id, name }) => (
        <option key={id} value={id}>
          {name}
        </option>
      ))}
    </Select>
  );
}

/** What a form asks about something new: what it is made on, and its `quantity`. */
export function WareFields(props: WareFieldsProps): ReactElement {
  return (
    <div className="flex gap-3 border-t pt-3">
      <BaseSelect {...props} />
      <TextField
        name="quantity"
        label="Quantity"
        inputMode="numeric"
        className="flex-1"
        defaultValue={props.view.quantity}
      />
    </div>
  );
}
