import { useEffect, useLayoutEffect, useRef, type ReactElement } from 'react';
import { useApp } from '@/store/hooks';
import { cx } from '@/ui/classes';
import { setTray, useTable, type Table } from '../acts/table';
import { ActView } from './ActView';
import { FreeDice } from './FreeDice';
import { Log } from './Log';
import { Pad } from './Pad';
import { TrayFrame } from './TrayFrame';

/** Tells the page how much of it the tray covers, so that the last row can be scrolled clear. */
function reserveRoom(tray: HTMLElement): () => void {
  const { style } = document.documentElement;
  const observer = new ResizeObserver(() => style.setProperty('--tray', `${tray.offsetHeight}px`));
  observer.observe(tray);
  return () => {
    observer.disconnect();
    style.removeProperty('--tray');
  };
}

function Contents({ tray }: Required<Pick<Table, 'tray'>>): ReactElement {
  if (typeof tray === 'object') return <ActView key={tray.id} act={tray} />;
  if (tray !== 'dice') return <Pad isForHealing={tray === 'healing'} />;
  return (
    <TrayFrame title="Dice">
      <FreeDice />
      <Log level="h3" />
    </TrayFrame>
  );
}

function OpenTray({ tray, isFloating }: Required<Pick<Table, 'tray'>> & { isFloating: boolean }): ReactElement {
  const app = useApp();
  const ref = useRef<HTMLElement>(null);
  const cameFrom = useRef<HTMLElement>(null);
  const shown = typeof tray === 'object' ? `${tray.id} ${!tray.script.starts}` : tray;
  useLayoutEffect(() => {
    const [section, active] = [ref.current, document.activeElement as HTMLElement];
    if (!section?.contains(active) && active !== document.body) cameFrom.current = active;
    (section?.querySelector<HTMLElement>('[data-autofocus], [data-die]') ?? section)?.focus({ preventScroll: true });
  }, [shown]);
  useEffect(() => (isFloating && ref.current ? reserveRoom(ref.current) : undefined), [isFloating]);
  useEffect(() => {
    const onKey = ({ key, defaultPrevented }: KeyboardEvent): void => {
      if (key === 'Escape' && !defaultPrevented && !document.querySelector('dialog[open], [role=menu]')) setTray(app);
    };
    addEventListener('keydown', onKey);
    return () => {
      removeEventListener('keydown', onKey);
      if (document.activeElement === document.body) cameFrom.current?.focus({ preventScroll: true });
    };
  }, [app]);
  return (
    <section
      ref={ref}
      tabIndex={-1}
      aria-label="Tray"
      className={cx('sheet-tray dark-theme', isFloating && 'sheet-floating')}
    >
      <Contents tray={tray} />
    </section>
  );
}

/** Where a roll, the hit point pad or the free dice lie. On a phone it floats over the foot of the page. */
export function Tray({ isFloating = false }: { isFloating?: boolean }): ReactElement | null {
  const tray = useTable((table) => table.tray);
  return tray ? <OpenTray {...{ tray, isFloating }} /> : null;
}
