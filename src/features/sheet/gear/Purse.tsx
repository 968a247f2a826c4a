import type { ReactElement } from 'react';
import { moneyText, wealthOf } from '@/engine';
import { CoinForm } from '@/ui/CoinForm';
import { Dialog } from '@/ui/Dialog';
import { useView } from '../context';
import { Opener } from '../parts/Opener';
import { Blank } from '../parts/Pips';

/** What the coins on a character are worth, and the way to spend or gain some. */
export function Purse(): ReactElement {
  const { sheet, readOnly } = useView();
  const wealth = moneyText(wealthOf(sheet.character, sheet.rulebook));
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
      <CoinForm sheet={sheet} way="spend" onDone={close} />
    </Dialog>
  );
  return <Opener dialog={dialog}>{text}</Opener>;
}
