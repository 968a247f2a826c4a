import type { ComponentProps, ReactElement } from 'react';
import { coinsOf, figure, purseOf, sum, type Sheet } from '@/engine';
import { Select, TextField } from './fields';
import { Icon } from './Icon';
import { MoveForm } from './MoveForm';

interface CoinFormProps extends Pick<ComponentProps<typeof MoveForm>, 'onDone' | 'actions'> {
  sheet: Sheet;
  /** The way that it starts on. */
  way: 'gain' | 'spend';
}

/** The coins on a character, and a form that gains or spends some. */
export function CoinForm({ sheet: { character, rulebook }, way, ...form }: CoinFormProps): ReactElement {
  const [coins, purse] = [coinsOf(rulebook), purseOf(character, rulebook)];
  return (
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
        {...form}
        submit="Apply"
        move={(field) =>
          field('way') === 'gain'
            ? { type: 'addItem', spec: { item: field('coin') }, quantity: field('amount'), to: { place: 'auto' } }
            : { type: 'payOut', coin: field('coin'), quantity: field('amount') }
        }
      >
        <div className="grid grid-cols-[6rem_1fr_2fr] gap-2">
          <Select name="way" label="Gain or spend" defaultValue={way}>
            <option value="gain">Gain</option>
            <option value="spend">Spend</option>
          </Select>
          <TextField name="amount" label="Amount" inputMode="numeric" data-autofocus={way === 'spend' || undefined} />
          <Select name="coin" label="Coin" defaultValue={coins.find(({ tags }) => tags?.includes('change'))?.id}>
            {coins.map(({ id, name }) => (
              <option key={id} value={id}>
                {name}
              </option>
            ))}
          </Select>
        </div>
      </MoveForm>
    </div>
  );
}
