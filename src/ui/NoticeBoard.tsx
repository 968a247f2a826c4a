import { useDeferredValue, useEffect, useState, type CSSProperties, type ReactElement } from 'react';
import { useStore } from 'zustand';
import { memo } from '@/engine';
import type { App } from '@/store/app';
import { useApp } from '@/store/hooks';
import { type Notice, type Point } from '@/store/notices';
import { Button, IconButton } from './Button';
import { cx } from './classes';
import { Glyph } from './Glyph';
import { Sentence } from './Sentence';

const SHOWN_FOR_MS = 6000;
const WIDTH = 288;

/** Above what is docked there. A phone's open drawer leaves little of the page in view, so there it lies on the drawer. */
const AT_THE_FOOT =
  'bottom-[calc(var(--dock,var(--safe-bottom))+0.75rem)] left-1/2 w-max max-w-[min(34rem,calc(100%-1rem))] -translate-x-1/2 max-md:[:has([data-open])>&]:bottom-[calc(var(--safe-bottom)+0.5rem)]';

/** Below the pointer, or above it near the foot of the window, and never off either side. */
export function besidePointer({ x, y }: Point): CSSProperties {
  const left = Math.max(8, Math.min(x - WIDTH / 2, innerWidth - WIDTH - 8));
  return y > innerHeight - 200
    ? { left, bottom: innerHeight - y + 32, width: WIDTH }
    : { left, top: y + 28, width: WIDTH };
}

function act({ action }: Notice, dismiss: () => void): void {
  dismiss();
  action?.run();
}

function NoticeCard({ notice, inDialog }: { notice: Notice; inDialog: boolean }): ReactElement {
  const { dismissNotice } = useApp();
  const { tone, message, detail, action } = notice;
  const at = inDialog ? undefined : notice.at;
  // Once the notice is gone, the focus goes to the page and not to the header.
  const focus = inDialog ? undefined : 'page';
  const [isHeld, setHeld] = useState(false);
  useEffect(() => {
    const timer = tone === 'done' && !isHeld ? setTimeout(dismissNotice, SHOWN_FOR_MS) : undefined;
    return () => clearTimeout(timer);
  }, [notice, tone, isHeld, dismissNotice]);
  return (
    <section
      aria-label="Notice"
      style={at && besidePointer(at)}
      className={cx(
        'flex shrink-0 items-center gap-x-2 rounded-xl border py-1.5 pr-1 pl-3 max-[16rem]:flex-wrap max-[16rem]:justify-end print:hidden',
        tone === 'refused' ? 'border-bad bg-bad-wash' : 'border-edge bg-raised',
        inDialog
          ? 'mx-3 mb-3'
          : cx(
              'pointer-events-none fixed z-50 shadow-xl motion-safe:animate-[rise_150ms]',
              at ? 'flex-wrap' : AT_THE_FOOT,
            ),
      )}
    >
      {tone === 'refused' && !at && <Glyph name="warn" className="size-4 text-bad" />}
      <p className="max-h-[40dvh] min-w-0 flex-1 overflow-hidden whitespace-pre-line max-[16rem]:basis-32">
        <span className={cx(tone === 'refused' && 'font-semibold')}>
          <Sentence>{message}</Sentence>
        </span>
        {detail && (
          <span className={cx('block text-xs', tone === 'done' && 'max-md:truncate')}>
            <Sentence>{detail}</Sentence>
          </span>
        )}
      </p>
      {action && (
        <Button
          className={cx('pointer-events-auto bg-panel', at ? 'order-last my-1 mr-2 w-full' : 'max-w-[45%]')}
          data-focus={focus}
          onClick={() => act(notice, dismissNotice)}
          onFocus={() => setHeld(true)}
          onPointerEnter={() => setHeld(true)}
          onBlur={() => setHeld(false)}
          onPointerLeave={() => setHeld(false)}
        >
          <Sentence>{action.label}</Sentence>
        </Button>
      )}
      <IconButton
        glyph="close"
        label="Dismiss"
        data-focus={focus}
        className="pointer-events-auto"
        onClick={dismissNotice}
      />
    </section>
  );
}

/** The count of the last announcement that any board has spoken. */
const speechOf = memo((_app: App) => ({ lastSpoken: 0 }));

/** A screen reader reads only what changes in a live region that it already knows. */
const SETTLING_MS = 100;

/** Shows the notice, and speaks the announcements. A dialog shows only what needs an answer, since its own body shows the rest. */
export function NoticeBoard({ inDialog = false }: { inDialog?: boolean }): ReactElement {
  const app = useApp();
  const { notice: latest, spoken } = useStore(app.notices);
  // What a move changed is painted first, and its notice a frame later. One that is gone goes at once.
  const trailing = useDeferredValue(latest);
  const notice = latest && trailing;
  const [heardBefore, setHeardBefore] = useState(spoken.count);
  useEffect(() => {
    const speech = speechOf(app);
    if (spoken.count > heardBefore) speech.lastSpoken = spoken.count;
    if (speech.lastSpoken >= spoken.count) return undefined;
    // What was announced as a dialog closed has had no board to speak it.
    const timer = setTimeout(() => setHeardBefore(speech.lastSpoken), SETTLING_MS);
    return () => clearTimeout(timer);
  }, [app, spoken.count, heardBefore]);
  useEffect(() => {
    // A notice is announced before it is drawn, and its keys work from then on.
    const onKey = (event: KeyboardEvent): void => {
      const { notice: now } = app.notices.getState();
      if (event.key === 'Escape') app.dismissNotice();
      if (event.key !== 'Enter' || !event.altKey || now?.tone !== 'refused') return;
      event.preventDefault();
      act(now, app.dismissNotice);
    };
    addEventListener('keydown', onKey, true);
    return () => removeEventListener('keydown', onKey, true);
  }, [app]);
  return (
    <>
      <div role="status" className="sr-only">
        {spoken.count > heardBefore && <span key={spoken.count}>{spoken.text}</span>}
      </div>
      {notice && !(inDialog && notice.tone === 'done') && <NoticeCard notice={notice} inDialog={inDialog} />}
    </>
  );
}
