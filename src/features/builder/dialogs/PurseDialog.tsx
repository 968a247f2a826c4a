import type { ReactElement } from 'react';
import { coinsOf, figure, moneyText, purseOf, sum, wealthOf } from '@/engine';
import { dispatch, useSheet } from '@/store/character';
import { Button } from '@/ui/Button';
import { Dialog } from '@/ui/Dialog';
import { Select, Switch, TextField } from '@/ui/fields';
import { Icon } from '@/ui/Icon';
import { MoveForm } from '@/ui/MoveForm';
import { Hint } from '@/ui/Section';
import { closeDialog } from '../view';

/** The coins on the character, ways to gain and spend them, and the switches for paying and for weight. */
export function PurseDialog(): ReactElement {
  const { character, rulebook } = useSheet();
  const { paying = false, ignoreWeight = false } = character.options ?? {};
  const [coins, purse] = [coinsOf(rulebook), purseOf(character, rulebook)];
  return (
    <Dialog title={`Purse: ${moneyText(wealthOf(character, rulebook))}`} onClose={closeDialog}>
      <div className="grid grid-cols-1 gap-4">
        <ul className="grid grid-cols-5 gap-1 text-center">
          {coins.map(({ id, name, icon, color }) => (
            <li key={id} className="grid content-start justify-items-center rounded-lg bg-raised py-2">
              <span style={{ color }} className="mb-1 rounded-full bg-on-gold p-1.5">
                <Icon icon={icon} className="size-7" />
              </span>
              <span className="font-semibold">
                {figure(sum(purse, ({ owned }) => (owned.item === id ? (owned.quantity ?? 1) : 0)))}
              </span>{' '}
              <span className="text-[0.6875rem] text-muted">{name.replace(/ Piece$/, '')}</span>
            </li>
          ))}
        </ul>
        <MoveForm
          submit="Apply"
          actions={<Button onClick={() => dispatch({ type: 'changeUp' })}>Change up small coins</Button>}
          move={(field) =>
            field('way') === 'gain'
              ? { type: 'addItem', spec: { item: field('coin') }, quantity: field('amount'), to: { place: 'auto' } }
              : { type: 'payOut', coin: field('coin'), quantity: field('amount') }
          }
        >
          <div className="grid grid-cols-[1fr_1fr_1.6fr] gap-2">
            <Select name="way" label="Gain or spend">
              <option value="gain">Gain</option>
              <option value="spend">Spend</option>
            </Select>
            <TextField name="amount" label="Amount" inputMode="numeric" />
            <Select name="coin" label="Coin" defaultValue={coins.find(({ tags }) => tags?.includes('change'))?.id}>
              {coins.map(({ id, name }) => (
                <option key={id} value={id}>
                  {name}
                </option>
              ))}
            </Select>
          </div>
        </MoveForm>
        <div className="border-t pt-2">
          <Switch on={paying} onChange={(on) => dispatch({ type: 'setOptions', paying: on })}>
            Pay for new items
          </Switch>
          <Hint>What you add from the catalog is paid for from the purse, with exact change.</Hint>
          <Switch on={ignoreWeight} onChange={(on) => dispatch({ type: 'setOptions', ignoreWeight: on })}>
            Only warn about weight and containers
          </Switch>
          <Hint>For tables that ignore weight: nothing is refused for being too heavy or not fitting.</Hint>
        </div>
      </div>
    </Dialog>
  );
}
