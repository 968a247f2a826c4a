import { memo, useDeferredValue, useMemo, useRef, type ComponentType, type ReactElement } from 'react';
import type { Sheet } from '@/engine';
import { useApp } from '@/store/hooks';
import { screenState } from '@/store/screenState';
import { Button } from '@/ui/Button';
import { Heading } from '@/ui/Section';
import { PHONE, useMediaQuery } from '@/ui/useMediaQuery';
import { useTable } from './acts/table';
import { ViewContext, type View } from './context';
import { Effects } from './effects/Effects';
import { FindButton } from './find/FindButton';
import { Stats } from './stats/Stats';
import { TabBar, TABS, tabsOf, type Tab } from './tabs';
import { FreeDice } from './tray/FreeDice';
import { Log } from './tray/Log';
import { Tray } from './tray/Tray';
import { Banner } from './vitals/Banner';
import { Hero } from './vitals/Hero';
import { Pools } from './vitals/Pools';
import { Problems } from './vitals/Problems';

/** The screens with no room for the figure and the stats beside the tabs. `sheet.css` has the same width. */
const NARROW = '(width < 80rem)';

const useTab = screenState<{ chosen: Tab }>(() => ({ chosen: 'Actions' }));

function Side({ isWide }: { isWide: boolean }): ReactElement {
  const isResting = useTable((table) => table.isResting);
  return (
    <div className="sheet-side">
      {isWide && <FindButton />}
      <Heading className="-mb-2">On you now</Heading>
      <Effects />
      <Log />
      {!isResting && <Tray />}
      <FreeDice />
    </div>
  );
}

interface ColumnProps {
  view: View;
  parts: readonly ComponentType[];
}

/** Long parts of the sheet. They are given their view late, so that a move's numbers are painted first. */
const Column = memo(function Column({ view, parts }: ColumnProps): ReactElement {
  return (
    <ViewContext value={view}>
      {parts.map((Part, index) => (
        <Part key={index} />
      ))}
    </ViewContext>
  );
});

const STATS = [Stats];

/** The open character's sheet on screen: what stays in view, and one tab of the rest. */
export function PlayMat({ sheet }: { sheet: Sheet }): ReactElement {
  const app = useApp();
  const view = useMemo(() => ({ sheet, readOnly: false }), [sheet]);
  const trailing = useDeferredValue(view);
  const [isPhone, isNarrow] = [useMediaQuery(PHONE), useMediaQuery(NARROW)];
  const isResting = useTable((table) => table.isResting);
  const { chosen } = useTab();
  const current = useRef<HTMLButtonElement>(null);
  const tabs = tabsOf(sheet).filter((name) => name !== 'Stats' || isNarrow);
  const tab = tabs.includes(chosen) ? chosen : 'Actions';
  const choose = (name: Tab): void => {
    useTab.of(app).setState({ chosen: name });
    if (isPhone) scrollTo(0, 0);
  };
  return (
    <ViewContext value={view}>
      <article className="sheet-mat print:hidden">
        {isNarrow ? (
          <div className="sheet-head">
            <Banner />
            <Pools />
            {isPhone && <Effects />}
          </div>
        ) : (
          <>
            <Button
              look="primary"
              className="z-30 not-focus:sr-only focus:absolute"
              onClick={() => current.current?.focus()}
            >
              Skip to {tab}
            </Button>
            <Hero />
            <div className="sheet-stack sheet-column">
              <Column view={trailing} parts={STATS} />
            </div>
          </>
        )}
        <div className="sheet-pane">
          {!isNarrow && <Pools />}
          <TabBar {...{ tabs, tab }} ref={current} onChoose={choose} />
          <div key={tab} className="sheet-stack sheet-column">
            <Problems />
            <Column view={trailing} parts={TABS[tab].parts} />
          </div>
        </div>
        {isPhone ? !isResting && <Tray isFloating /> : <Side isWide={!isNarrow} />}
      </article>
    </ViewContext>
  );
}
