import {
  createContext,
  useEffect,
  useId,
  useLayoutEffect,
  useState,
  type ComponentProps,
  type ReactElement,
  type ReactNode,
} from 'react';
import { useApp } from '@/store/hooks';
import type { DragRules } from './Drag';
import { Ghost } from './Ghost';
import { Hand } from './Hand';
import { readyForTouch } from './sensors';

/** The hand of the area around, and the id of the words that say how to use it. */
export const AreaContext = createContext<{ hand: Hand; helpId: string } | undefined>(undefined);

/** Lets what is inside be dragged by mouse, touch and keyboard, under the given rules. */
export function DragArea<P, T>({ rules, children }: { rules: DragRules<P, T>; children: ReactNode }): ReactElement {
  const app = useApp();
  const helpId = useId();
  const [area] = useState(() => ({ hand: new Hand(app), helpId }));
  useLayoutEffect(() => {
    area.hand.playBy(rules as DragRules);
    return () => area.hand.playBy(undefined);
  }, [area, rules]);
  useEffect(() => () => area.hand.letGo(false), [area]);
  useEffect(() => readyForTouch(), []);
  return (
    <AreaContext value={area}>
      {children}
      <Ghost />
      <p id={helpId} hidden>
        Press Enter to open it, or Space to pick it up. The arrows go through a list.
      </p>
    </AreaContext>
  );
}

/** The content of something that scrolls, so that it scrolls when a drag nears its edge. */
export const DragScroll = (props: ComponentProps<'div'>): ReactElement => <div data-scrolls {...props} />;
