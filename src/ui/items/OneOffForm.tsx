import type { ComponentProps, ReactElement } from 'react';
import { capitalize, SIZES, type Size } from '@/engine';
import { Select, TextField } from '../fields';
import { MoveForm } from '../MoveForm';

type OneOffFormProps = Pick<ComponentProps<typeof MoveForm>, 'onDone' | 'actions'> & { name?: string };

/** Makes an item that no pack has. */
export function OneOffForm({ name, ...form }: OneOffFormProps): ReactElement {
  return (
    <MoveForm
      {...form}
      submit="Add it"
      move={(field) => ({
        type: 'addOneOff',
        name: field('name'),
        weight: field('weight'),
        valueGp: field('value'),
        size: field('size') as Size,
        quantity: field('quantity'),
      })}
    >
      <TextField data-autofocus name="name" label="Name" placeholder="The mayor's signet" defaultValue={name} />
      <div className="grid grid-cols-2 gap-3">
        <TextField name="weight" label="Weight of one (lb)" inputMode="decimal" defaultValue="1" />
        <Select name="size" label="Size" defaultValue="small">
          {SIZES.map((size) => (
            <option key={size} value={size}>
              {capitalize(size)}
            </option>
          ))}
        </Select>
        <TextField name="value" label="Value of one (gp)" inputMode="decimal" defaultValue="0" />
        <TextField name="quantity" label="Quantity" inputMode="numeric" defaultValue="1" />
      </div>
    </MoveForm>
  );
}
