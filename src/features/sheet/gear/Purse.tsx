import type { ReactElement } from 'react';
import { coinsOf, moneyText, wealthOf } from '@/engine';
import { Dialog } from '@/ui/Dialog';
import { Select, TextField } from '@/ui/fields';
import { MoveForm } from '@/ui/MoveForm';
import { useView } from '../context';
import { Opener } from '../parts/Opener';
import { Blank } from '../parts/Pips';

/** What the coins on a character are worth, and the way to spend or gain some. */
export function Purse(): ReactElement {
  const { sheet, readOnly } = useView();
  const wealth = moneyText(wealthOf(sheet.character, sheet.rulebook));
  const coins = coinsOf(sheet.rulebook);
  const text = (
    <>
      Money <b>{wealth}</b>
    </>
  );
  if (readOnly)
    return (
      <span>
        {text} <Blank className="w-16" />
      </span>
    );
  const dialog = (close: () => void): ReactElement => (
    <Dialog title={`Money: ${wealth}`} onClose={close}>
      <MoveForm
        submit="Done"
        onDone={close}
        move={(field) =>
          field('way') === 'gain'
            ? { type: 'addItem', spec: { item: field('coin') }, quantity: field('amount'), to: { place: 'auto' } }
            : { type: 'payOut', coin: field('coin'), quantity: field('amount') }
        }
      >
        <div className="grid grid-cols-[1fr_1fr_1.6fr] gap-2">
          <Select name="way" label="I">
            <option value="spend">spend</option>
            <option value="gain">gain</option>
          </Select>
          <TextField name="amount" label="How many" inputMode="numeric" data-autofocus />
          <Select name="coin" label="Coin" defaultValue={coins.find(({ priceCp }) => priceCp === 100)?.id}>
            {coins.map(({ id, name }) => (
              <option key={id} value={id}>
                {name}
              </option>
            ))}
          </Select>
        </div>
      </MoveForm>
    </Dialog>
  );
  return <Opener dialog={dialog}>{text}</Opener>;
}
