import { useState, type ReactElement } from 'react';
import {
  capitalize,
  describeItem,
  inventoryOf,
  isCoin,
  isSafe,
  isStackable,
  modifierFits,
  stackName,
  type Located,
  type Modifier,
  type Move,
  type Sheet,
} from '@/engine';
import { useApp, useSheet } from '@/store/hooks';
import { AboutItem } from '@/ui/entries/Facts';
import { FormError, Select, Switch, TextArea, TextField } from '@/ui/fields';
import { bearersFor, containersFor } from '@/ui/items/places';
import { MoveForm, type EditReader, type FieldReader } from '@/ui/MoveForm';
import { Heading } from '@/ui/Section';
import { type DialogProps, useViewActions } from '../view';
import { EntryFrame } from './EntryFrame';
import { Gone } from './Gone';

interface About {
  located: Located;
  sheet: Sheet;
}

function EditForm({ located: { owned }, sheet: { rulebook } }: About): ReactElement {
  const { closeDialog } = useViewActions();
  const { id } = owned;
  const counts = isStackable(owned, rulebook) || owned.quantity !== undefined;
  const move = (_: FieldReader, edited: EditReader): Move => {
    const quantity = edited('quantity');
    const edit: Move = { type: 'editItem', id, name: edited('name'), note: edited('note') };
    return quantity === undefined ? edit : { type: 'batch', moves: [edit, { type: 'setQuantity', id, quantity }] };
  };
  return (
    <MoveForm submit="Save" move={move} onDone={closeDialog}>
      <Heading as="h3">Make it yours</Heading>
      <div className="flex gap-3">
        <TextField
          name="name"
          label="Name"
          className="flex-3"
          placeholder={describeItem({ ...owned, name: undefined }, rulebook).name}
          defaultValue={owned.name ?? ''}
        />
        {counts && (
          <TextField
            name="quantity"
            label="Quantity"
            inputMode="numeric"
            className="flex-1"
            defaultValue={owned.quantity ?? 1}
          />
        )}
      </div>
      <TextArea name="note" label="Note" rows={2} defaultValue={owned.note ?? ''} />
    </MoveForm>
  );
}

/** Splits, moves, drops, sells or discards some of a stack, or sends a single thing to any container. */
function SomeForm({ located, sheet }: About): ReactElement {
  const { closeDialog } = useViewActions();
  const { id } = located.owned;
  const view = describeItem(located.owned, sheet.rulebook);
  const isStack = view.quantity > 1;
  const places = [
    { label: 'Carry loose', to: { place: 'carried' as const } },
    ...containersFor(located, sheet).map((one) => ({ ...one, label: `Put in ${one.label}` })),
    ...bearersFor(located, sheet).map((one) => ({ ...one, label: `Load onto ${one.label}` })),
    { label: 'Drop to the stash', to: { place: 'stash' as const } },
  ];
  const deeds: { label: string; move: (quantity: string | undefined) => Move }[] = [
    ...(isStack ? [{ label: 'Split off', move: (quantity = '') => ({ type: 'split' as const, id, quantity }) }] : []),
    ...places.map(({ label, to }) => ({
      label,
      move: (quantity?: string) => ({ type: 'moveItem' as const, id, to, quantity }),
    })),
    ...(isCoin(view)
      ? []
      : [{ label: 'Sell', move: (quantity?: string) => ({ type: 'sell' as const, id, quantity }) }]),
    { label: 'Discard', move: (quantity) => ({ type: 'discard', id, quantity }) },
  ];
  return (
    <MoveForm
      submit="Do it"
      onDone={closeDialog}
      move={(field) =>
        (deeds[Number(field('deed'))] as (typeof deeds)[number]).move(isStack ? field('some') : undefined)
      }
    >
      <Heading as="h3">{isStack ? 'Part of the stack' : 'Send it somewhere'}</Heading>
      <div className="flex gap-3">
        <Select name="deed" label="What to do" className="flex-3">
          {deeds.map(({ label }, index) => (
            <option key={index} value={index}>
              {label}
            </option>
          ))}
        </Select>
        {isStack && (
          <TextField
            name="some"
            label="How many"
            inputMode="numeric"
            className="flex-1"
            defaultValue={Math.floor(view.quantity / 2)}
          />
        )}
      </div>
    </MoveForm>
  );
}

function ModifierSelect({
  kind,
  located: { owned },
  sheet: { rulebook },
}: About & { kind: Modifier['kind'] }): ReactElement | undefined {
  const { dispatch } = useApp();
  const { definition, modifiers } = describeItem(owned, rulebook);
  const now = modifiers.find((modifier) => modifier.kind === kind);
  const bare = describeItem(
    { item: definition.id, oneOff: owned.oneOff, modifiers: modifiers.flatMap((one) => (one === now ? [] : one.id)) },
    rulebook,
  );
  const fitting = [...rulebook.modifiers.values()].filter(
    (one) => one === now || (one.kind === kind && modifierFits(one, bare)),
  );
  if (fitting.length === 0) return undefined;
  const change = (id: string): unknown =>
    dispatch({ type: 'enchant', id: owned.id, modifier: id || (now?.id ?? ''), on: id !== '' });
  return (
    <Select
      label={capitalize(kind)}
      className="flex-1 basis-32"
      value={now?.id ?? ''}
      onChange={(event) => change(event.target.value)}
    >
      <option value="">None</option>
      {fitting.map(({ id, name }) => (
        <option key={id} value={id}>
          {name}
        </option>
      ))}
    </Select>
  );
}

/** An owned item: what it is, and all that can be changed about it. */
export function ItemDialog({ id }: DialogProps['item']): ReactElement {
  const { dispatch } = useApp();
  const sheet = useSheet();
  const { rulebook } = sheet;
  const present = inventoryOf(sheet.character).get(id);
  // What the player has typed stays in view if another tab takes the item away.
  const [typedOn, setTypedOn] = useState<Located>();
  const located = present ?? typedOn;
  if (!located) return <Gone />;
  const { owned } = located;
  const view = describeItem(owned, rulebook);
  const about = { located, sheet };
  return (
    <EntryFrame
      wide
      name={stackName(view)}
      icon={view.icon}
      sort={isSafe(located, rulebook) ? 'Safe in its container' : undefined}
      badge={view.badge}
      magic={Boolean(view.rarity)}
    >
      <FormError>
        {present
          ? sheet.problems.flatMap(({ item, message }) => (item === id ? message : [])).join(' ')
          : `${view.name} is no longer among this character’s things, so it cannot be changed.`}
      </FormError>
      <div className="grid grid-cols-1 gap-x-6 gap-y-4 md:grid-cols-2">
        <div className="grid grid-cols-1 content-start gap-3">
          <AboutItem {...{ view, rulebook }} />
          {view.needsAttunement && (
            <Switch on={Boolean(owned.attuned)} onChange={(on) => dispatch({ type: 'attune', id, on })}>
              Attuned
            </Switch>
          )}
        </div>
        <div className="grid grid-cols-1 content-start gap-4">
          <div className="flex flex-wrap gap-3 empty:hidden">
            {(['enchantment', 'material', 'condition'] as const).map((kind) => (
              <ModifierSelect key={kind} kind={kind} {...about} />
            ))}
          </div>
          <div onInput={() => setTypedOn(located)}>
            <EditForm {...about} />
          </div>
          <SomeForm {...about} />
        </div>
      </div>
    </EntryFrame>
  );
}
