import type { CSSProperties, ReactElement } from 'react';
import { cx } from '../classes';
import { Glyph } from '../Glyph';
import { Icon } from '../Icon';
import { besidePointer } from '../NoticeBoard';
import { useDragState } from './Drag';

/** The same place as a transform, which moves with no layout or paint. */
const sliding = ({ left, top, bottom, width }: CSSProperties): CSSProperties => ({
  width,
  left: 0,
  [top === undefined ? 'bottom' : 'top']: 0,
  transform: `translate(${left}px, ${top ?? -Number(bottom)}px)`,
});

/** What is being dragged, by the pointer, with what a drop there would do or why it would not. */
export function Ghost(): ReactElement | null {
  const { cargo, at, verdict } = useDragState();
  if (!cargo || !at) return null;
  return (
    <div aria-hidden data-testid="ghost" className="pointer-events-none fixed inset-0 z-50 contain-strict">
      <div
        style={{ transform: `translate(${at.x}px, ${at.y}px) translate(-50%, -70%)` }}
        className="absolute top-0 left-0 will-change-transform"
      >
        <div className="flex max-w-64 -rotate-2 items-center gap-2 rounded-xl border border-accent bg-hover px-3 py-2 font-semibold shadow-xl">
          <Icon icon={cargo.icon} className="size-6 text-accent" />
          <span className="truncate">{cargo.label}</span>
        </div>
      </div>
      {verdict?.message && (
        <div style={sliding(besidePointer(at))} className="absolute flex justify-center will-change-transform">
          <div
            className={cx(
              'flex gap-2 rounded-xl border px-3 py-2 text-[0.8125rem] shadow-xl',
              verdict.ok ? 'border-good bg-good-wash' : 'border-bad bg-bad-wash',
            )}
          >
            <Glyph
              name={verdict.ok ? 'check' : 'close'}
              className={cx('mt-0.5 size-4', verdict.ok ? 'text-good' : 'text-bad')}
            />
            <p className="min-w-0">
              <span className="font-semibold">{verdict.message}</span>
              {verdict.hint && <span className="block">{verdict.hint}</span>}
            </p>
          </div>
        </div>
      )}
    </div>
  );
}
