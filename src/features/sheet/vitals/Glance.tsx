import type { ReactElement } from 'react';
import { displayName, figure, hitPointsOf, statOf } from '@/engine';
import { buttonClasses } from '@/ui/Button';
import { Dialog } from '@/ui/Dialog';
import { useView } from '../context';
import { Opener } from '../parts/Opener';
import { StatButton, StatNumber } from '../parts/StatButton';
import { statesOf } from './Conditions';
import { HitPointForm } from './HitPoints';

/** What stays in view on a phone's other tabs: armor, hit points and what holds just now. */
export function Glance(): ReactElement {
  const { sheet } = useView();
  const { current, max, temporary } = hitPointsOf(sheet);
  const armor = statOf(sheet, 'armorClass');
  const points = `${figure(current)}${temporary > 0 ? `+${figure(temporary)}` : ''} / ${figure(max)}`;
  const dialog = (close: () => void): ReactElement => (
    <Dialog title={`Hit points: ${points}`} onClose={close}>
      <HitPointForm onDone={close} />
    </Dialog>
  );
  return (
    <div className="sticky top-0 z-20 -mx-3 -mt-3 flex items-center gap-3 border-b bg-page px-3 py-1">
      <div className="min-w-0 flex-1">
        <h1 className="truncate font-display font-bold">{displayName(sheet.character)}</h1>
        <p className="truncate text-xs text-magic">
          {statesOf(sheet)
            .map(({ name }) => name)
            .join(' · ')}
        </p>
      </div>
      <StatButton stat={armor} className="whitespace-nowrap">
        AC{' '}
        <b>
          <StatNumber stat={armor} />
        </b>
      </StatButton>
      <Opener bare className={`${buttonClasses()} bg-panel whitespace-nowrap`} dialog={dialog}>
        HP <b className={current * 4 <= max ? 'text-bad' : undefined}>{points}</b>
      </Opener>
    </div>
  );
}
