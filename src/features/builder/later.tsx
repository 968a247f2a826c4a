import { lazy, Suspense, useEffect, type ReactElement, type ReactNode } from 'react';
import { useRules } from '@/store/rules';
import { Dialog } from '@/ui/Dialog';
import { Hint } from '@/ui/Section';
import { closeDialog, useView } from './view';

// What the first screen can do without. It needs the whole of the rules, and arrives beside them.
const rest = (): Promise<typeof import('./rest')> => import('./rest');

export const OriginList = lazy(async () => ({ default: (await rest()).OriginList }));
export const GearList = lazy(async () => ({ default: (await rest()).GearList }));
export const PowerList = lazy(async () => ({ default: (await rest()).PowerList }));
export const BagView = lazy(async () => ({ default: (await rest()).BagView }));
export const ItemTable = lazy(async () => ({ default: (await rest()).ItemTable }));
const Dialogs = lazy(async () => ({ default: (await rest()).Dialogs }));

const LOADING = <Hint className="p-3">Loading…</Hint>;

/** Shows its children once they and the whole of the rules are here, so that no number is shown wrong meanwhile. */
export function Later({ children, meanwhile = LOADING }: { children: ReactNode; meanwhile?: ReactNode }): ReactNode {
  return useRules(({ complete }) => complete) ? <Suspense fallback={meanwhile}>{children}</Suspense> : meanwhile;
}

/** The open dialog, if there is one. */
export function DialogHost(): ReactElement | undefined {
  const dialog = useView((view) => view.dialog);
  const complete = useRules((rules) => rules.complete);
  // A failure to fetch ahead is met again, and shown, when something needs it.
  useEffect(() => void (complete && rest().catch(() => undefined)), [complete]);
  useEffect(() => closeDialog, []);
  if (!dialog) return undefined;
  const waiting = (
    <Dialog title="One moment" onClose={closeDialog}>
      {LOADING}
    </Dialog>
  );
  return (
    <Later meanwhile={complete ? null : waiting}>
      <Dialogs dialog={dialog} />
    </Later>
  );
}
