import { useState, type ReactElement } from 'react';
import { itemSchema, schemaOf, type List, type Rulebook } from '@/engine';
import { Switch } from '@/ui/fields';
import { FormContext } from '@/ui/forms/context';
import { Fields } from '@/ui/forms/Fields';
import { specOf, typed, type Draft } from '@/ui/forms/spec';
import type { Kind } from './kinds';
import type { Contents, Proposal } from './proposal';

/** A modifier that does not say works wherever its item does. */
function worksWhile(list: List, entry: Draft): string | undefined {
  if (list !== 'items' && list !== 'modifiers') return undefined;
  return typed(entry.while) || (list === 'modifiers' ? 'in use' : entry.clothingType ? 'worn' : 'held');
}

const ITEM_FIRST = ['name', 'icon', 'color', 'weight', 'priceCp', 'effects'];
const ITEM_OMITTED = ['clothingType', 'weapon', 'unpacks'];

interface EntryFieldsProps {
  kind: Kind;
  /** Whether an item can be made along with the entry. */
  offersItem: boolean;
  contents: Contents;
  proposal: Proposal;
  rulebook: Rulebook;
  tried: boolean;
  onChange: (contents: Contents) => void;
}

/** The item that comes with a clothing type. It has the type's name until it is given another. */
function ItemFields({ contents, proposal, rulebook, tried, onChange }: EntryFieldsProps): ReactElement {
  const { entry, item } = contents;
  const [last, setLast] = useState<Draft>({});
  const shown = { name: entry.name, ...item };
  const turn = (on: boolean): void => {
    setLast(item ?? last);
    onChange({ entry, item: on ? last : undefined });
  };
  const change = ({ name, ...rest }: Draft): void =>
    onChange({ entry, item: name === entry.name && !item?.name ? rest : { ...rest, name: name ?? '' } });
  return (
    <div className="grid grid-cols-1 gap-2 border-t pt-2">
      <Switch on={Boolean(item)} onChange={turn} className="font-semibold">
        Also make an item that is worn as this
      </Switch>
      {item && (
        <FormContext value={{ rulebook, tried, faults: proposal.itemFaults, worksWhile: typed(item.while) || 'worn' }}>
          <Fields
            spec={specOf(itemSchema)}
            holder="item"
            first={ITEM_FIRST}
            omit={ITEM_OMITTED}
            value={shown}
            onChange={change}
          />
        </FormContext>
      )}
    </div>
  );
}

/** The fields of one entry. */
export function EntryFields(props: EntryFieldsProps): ReactElement {
  const { kind, offersItem, contents, proposal, rulebook, tried, onChange } = props;
  const { list, first, omit, adapt } = kind;
  const { entry } = contents;
  return (
    <>
      <FormContext value={{ rulebook, tried, faults: proposal.faults, worksWhile: worksWhile(list, entry) }}>
        <Fields
          spec={specOf(schemaOf(list))}
          holder={list}
          {...{ first, omit }}
          value={entry}
          onChange={(next) => onChange({ ...contents, entry: adapt?.(next, entry, rulebook) ?? next })}
        />
      </FormContext>
      {offersItem && <ItemFields {...props} />}
    </>
  );
}
