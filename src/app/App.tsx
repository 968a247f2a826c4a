import { useEffect, useRef, type ReactElement } from 'react';
import { matchRoute, Route, Router, useLocation, useRouter } from 'wouter';
import { useHashLocation } from 'wouter/use-hash-location';
import { useStore } from 'zustand';
import { DEFAULT_RULESET } from '@/engine';
import type { App as AppState } from '@/store/app';
import { AppContext, useApp, useOpenCharacter, useRules, useRulesets } from '@/store/hooks';
import { Deferred } from '@/ui/Deferred';
import { useDialogs } from '@/ui/Dialog';
import { NoticeBoard } from '@/ui/NoticeBoard';
import { scrollToTop } from '@/ui/scrollToTop';
import { Loading } from '@/ui/Section';
import { Alerts } from './Alerts';
import { ErrorBoundary, MissingScreen } from './ErrorBoundary';
import { Giving } from './Giving';
import { Header } from './Header';
import { SCREENS, type Screen } from './routes';

/** A screen, which takes the title and, after the first, the focus. Only the builder can start on part of the rules. */
function Main({ screen: { path, title, showsAnyone, page: Page } }: { screen: Screen }): ReactElement {
  const ref = useRef<HTMLElement>(null);
  const shown = useRef(path);
  const isOpening = useOpenCharacter((state) => state.isOpening);
  const playsOther = useOpenCharacter(({ character }) => character.ruleset !== DEFAULT_RULESET);
  const keepsOther = useStore(useApp().records, ({ characters }) =>
    [...characters.values()].some(({ value }) => value.ruleset !== DEFAULT_RULESET),
  );
  const hasRulesets = useRulesets(playsOther || (keepsOther && showsAnyone === true));
  const isReady =
    useRules(({ complete, hasCreatures }) => (showsAnyone ? hasCreatures : complete || path === '/')) &&
    hasRulesets &&
    !isOpening;
  const { loadLibrary } = useApp();
  // A failure shows as a missing screen.
  useEffect(() => void (showsAnyone && loadLibrary().catch(() => undefined)), [showsAnyone, loadLibrary]);
  const isMissing = useRules(({ missing }) => missing) && !isReady;
  useEffect(() => {
    document.title = `${title} · Haversack`;
    if (shown.current === path) return;
    shown.current = path;
    ref.current?.focus({ preventScroll: true });
    scrollToTop();
  }, [path, title]);
  return (
    <main
      ref={ref}
      tabIndex={-1}
      data-focus="page"
      aria-label={title}
      className="relative flex min-h-0 flex-1 flex-col md:overflow-y-auto print:block print:overflow-visible"
    >
      <ErrorBoundary key={path}>
        <Deferred meanwhile={<Loading />} instead={<MissingScreen />}>
          <Route path={path}>{isReady ? <Page /> : isMissing ? <MissingScreen /> : <Loading />}</Route>
        </Deferred>
      </ErrorBoundary>
      <Giving />
    </main>
  );
}

function Shell(): ReactElement {
  const [location] = useLocation();
  const { parser } = useRouter();
  const screen = SCREENS.find(({ path }) => matchRoute(parser, path, location)[0]) as Screen;
  const hasDialog = useDialogs(({ open }) => open.length > 0);
  return (
    <div className="flex min-h-dvh flex-col px-safe pt-(--safe-top) md:h-dvh print:block print:h-auto print:min-h-0">
      <Header current={screen.under} />
      <Alerts />
      <Main screen={screen} />
      {!hasDialog && <NoticeBoard />}
    </div>
  );
}

/** The whole app. Its addresses are hash routes, so that any static host and any sub-path serves it. */
export function App({ app }: { app: AppState }): ReactElement {
  return (
    <AppContext value={app}>
      <ErrorBoundary>
        {/* oxlint-disable-next-line react/hooks -- wouter takes the hook itself */}
        <Router hook={useHashLocation}>
          <Shell />
        </Router>
      </ErrorBoundary>
    </AppContext>
  );
}
