import { createElement, useEffect, type ComponentType, type ReactElement, type ReactNode } from 'react';
import { useApp, useRules } from '@/store/hooks';
import { Button } from '@/ui/Button';
import { Deferred, MISSING_CAUSE, retryLoading } from '@/ui/Deferred';
import { Dialog } from '@/ui/Dialog';
import { fetchable } from '@/ui/fetchable';
import { Hint } from '@/ui/Section';
import { useView, useViewActions } from './view';

// What the first screen can do without. It needs the whole of the rules, and arrives beside them.
type Panels = typeof import('./lazyPanels');

// One lazy component serves all. Otherwise each would wait once by itself, and an item that moved there would lose the focus.
const Panel = fetchable(async () => {
  const panels = await import('./lazyPanels');
  return {
    default: ({ name, props }: { name: keyof Panels; props: object }) =>
      createElement(panels[name] as ComponentType, props),
  };
});
const panel = <K extends keyof Panels>(name: K): Panels[K] =>
  ((props: object) => createElement(Panel, { name, props })) as Panels[K];

/** Fetches the panels before they are needed. */
export const fetchPanels = Panel.fetch;

export const CharacterFigure = panel('CharacterFigure');
export const OriginList = panel('OriginList');
export const GearList = panel('GearList');
export const PowerList = panel('PowerList');
export const BagView = panel('BagView');
export const ItemTable = panel('ItemTable');
export const Stable = panel('Stable');
export const Found = panel('Found');
export const KitOffer = panel('KitOffer');
export const ChoiceCards = panel('ChoiceCards');
export const PowerChips = panel('PowerChips');
export const SpellCounts = panel('SpellCounts');
export const Details = panel('Details');
export const Workings = panel('Workings');
export const Equipped = panel('Equipped');
export const Guide = panel('Guide');
export const NextSteps = panel('NextSteps');
const Dialogs = panel('Dialogs');

const LOADING = <Hint className="p-3">Loading…</Hint>;

function Missing(): ReactElement {
  const app = useApp();
  return (
    <Hint role="alert" className="p-3">
      This part did not arrive. {MISSING_CAUSE}{' '}
      <Button look="link" onClick={() => void retryLoading(app)}>
        Try again
      </Button>
    </Hint>
  );
}

interface LaterProps {
  meanwhile?: ReactNode;
  /** What shows if they do not arrive. */
  instead?: ReactNode;
  children: ReactNode;
}

/** Shows its children once they and the whole of the rules are here, so that no number is shown wrong meanwhile. */
export function Later({ children, meanwhile = LOADING, instead = <Missing /> }: LaterProps): ReactNode {
  const { complete, missing } = useRules((rules) => rules);
  if (!complete) return missing ? instead : meanwhile;
  return (
    <Deferred meanwhile={meanwhile} instead={instead}>
      {children}
    </Deferred>
  );
}

/** The open dialog, if there is one. */
export function DialogHost(): ReactElement | undefined {
  const { closeDialog } = useViewActions();
  const dialog = useView((view) => view.dialog);
  const complete = useRules((rules) => rules.complete);
  // A failure to fetch ahead is met again, and shown, when something needs it.
  useEffect(() => void (complete && fetchPanels().catch(() => undefined)), [complete]);
  useEffect(() => closeDialog, [closeDialog]);
  if (!dialog) return undefined;
  return complete ? (
    <Deferred onMissing={closeDialog}>
      <Dialogs dialog={dialog} />
    </Deferred>
  ) : (
    <Dialog title="One moment" onClose={closeDialog}>
      <Later>{LOADING}</Later>
    </Dialog>
  );
}
