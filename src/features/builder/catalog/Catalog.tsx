import { useEffect, useRef, type ReactElement } from 'react';
import { useApp, useOpenCharacter } from '@/store/hooks';
import { cx } from '@/ui/classes';
import { useSpotlight } from '@/ui/forms/spotlight';
import { Glyph } from '@/ui/Glyph';
import { PHONE, useMediaQuery } from '@/ui/useMediaQuery';
import { GearList, Later, OriginList, PowerList } from '../later';
import { TABS, useView, type Tab, useViewActions } from '../view';
import { ClassList } from './ClassList';
import { WordList } from './WordList';

const LISTS: Record<Tab, ReactElement> = {
  Class: <ClassList />,
  Origin: (
    <Later>
      <OriginList />
    </Later>
  ),
  Abilities: <WordList />,
  Gear: (
    <Later>
      <GearList />
    </Later>
  ),
  Powers: (
    <Later>
      <PowerList />
    </Later>
  ),
};

const TAB_OF_LIST: Record<string, Tab> = {
  classes: 'Class',
  species: 'Origin',
  backgrounds: 'Origin',
  words: 'Abilities',
  items: 'Gear',
  clothingTypes: 'Gear',
  powers: 'Powers',
};

/** The catalog opens on the tab of what the player has just made in the workshop. */
function useSpotlitEntry(): void {
  const app = useApp();
  const { showCatalog } = useViewActions();
  const list = useSpotlight((state) => state.list);
  useEffect(() => {
    const tab = list && TAB_OF_LIST[list];
    if (tab) showCatalog(tab);
    if (list) useSpotlight.of(app).setState({ list: undefined });
  }, [app, list, showCatalog]);
}

/** On a phone, the drawer starts open only for a character who needs a class. */
function useDrawerForEachCharacter(): void {
  const app = useApp();
  const { setView } = useViewActions();
  const id = useOpenCharacter(({ character }) => character.id);
  useEffect(() => {
    if (useView.of(app).getState().guided === id) return;
    const needsClass = app.open.getState().character.classes.length === 0;
    setView(needsClass ? { drawerOpen: true, tab: 'Class', fit: undefined } : { drawerOpen: false });
  }, [app, id, setView]);
}

/** Everything that can be added to a character. On a phone it is a drawer whose tabs stay at the foot of the window. */
export function Catalog(): ReactElement {
  const app = useApp();
  const { setView, backToSocket } = useViewActions();
  const tab = useView((view) => view.tab);
  const summons = useView((view) => view.summons);
  const isDrawer = useMediaQuery(PHONE);
  const isOpen = useView((view) => view.drawerOpen) || !isDrawer;
  const list = useRef<HTMLDivElement>(null);
  const answered = useRef(summons);
  useDrawerForEachCharacter();
  useSpotlitEntry();
  useEffect(() => {
    if (answered.current !== summons) list.current?.focus({ preventScroll: true });
    answered.current = summons;
  }, [summons]);
  const choose = (next: Tab): void =>
    setView({
      tab: next,
      drawerOpen: !(isOpen && next === tab),
      fit: undefined,
      search: next === tab ? useView.of(app).getState().search : '',
    });
  return (
    <section
      aria-label="Catalog"
      data-open={isOpen || undefined}
      className="@container flex min-h-0 flex-col bg-panel max-md:fixed max-md:inset-x-0 max-md:bottom-0 max-md:z-30 max-md:h-(--dock) max-md:px-safe max-md:pb-safe max-md:rounded-t-2xl max-md:border-t max-md:border-edge max-md:shadow-[0_-4px_16px_#0004] md:border-r"
    >
      <div className="flex shrink-0 flex-wrap justify-between px-1.5 @max-[17rem]:*:basis-1/3">
        {TABS.map((name) => {
          const isShown = isOpen && name === tab;
          return (
            <button
              key={name}
              type="button"
              aria-pressed={isShown}
              onClick={() => choose(name)}
              className={cx(
                'flex min-h-11 items-center justify-center gap-1 grow border-b-2 px-1 -outline-offset-2',
                isShown ? 'border-accent' : 'border-transparent text-muted hover:text-ink',
              )}
            >
              {name}
              {isShown && isDrawer && <Glyph name="down" className="size-3 @max-[20rem]:hidden" />}
            </button>
          );
        })}
      </div>
      {isOpen && (
        // oxlint-disable-next-line jsx-a11y/no-noninteractive-element-interactions -- Escape comes from its controls
        <div
          onKeyDown={({ key, target }) =>
            key === 'Escape' && !(target as Element).matches('[data-lifted]') && backToSocket()
          }
          ref={list}
          key={tab}
          tabIndex={-1}
          role="group"
          aria-label={tab}
          className="flex min-h-0 flex-1 flex-col"
        >
          {LISTS[tab]}
        </div>
      )}
    </section>
  );
}
