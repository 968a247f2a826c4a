import { useEffect, useState, type PointerEvent, type ReactElement, type ReactNode } from 'react';
import { cx } from '@/ui/classes';
import { Glyph } from '@/ui/Glyph';
import { Icon } from '@/ui/Icon';
import type { Control, Controls } from './play/Controls';

interface PadProps {
  controls: Controls;
  control: Control;
  label: string;
  className?: string;
  children: ReactNode;
}

/** A button that acts for as long as a finger is on it. A thumb can slide from one to the next. */
function Pad({ controls, control, label, className, children }: PadProps): ReactElement {
  const [isDown, setDown] = useState(false);
  const holder = `pad ${control}`;
  useEffect(() => () => controls.release(holder), [controls, holder]);
  function hold({ currentTarget, pointerId }: PointerEvent): void {
    // A touch is captured by where it lands, and would reach no other button.
    if (currentTarget.hasPointerCapture(pointerId)) currentTarget.releasePointerCapture(pointerId);
    controls.press(holder, control);
    setDown(true);
  }
  function letGo(): void {
    controls.release(holder);
    setDown(false);
  }
  // A slip of the thumb must not spend a shield, or jump.
  const takesSlide = control !== 'shield' && control !== 'hyperspace';
  return (
    <button
      type="button"
      tabIndex={-1}
      onPointerDown={hold}
      onPointerEnter={(event) => takesSlide && event.buttons > 0 && hold(event)}
      onPointerUp={letGo}
      onPointerLeave={letGo}
      onPointerCancel={letGo}
      onMouseDown={(event) => event.preventDefault()}
      onContextMenu={(event) => event.preventDefault()}
      onClick={({ detail }) => {
        // A screen reader presses without a pointer.
        if (detail > 0) return;
        controls.press(holder, control);
        controls.release(holder);
      }}
      className={cx(
        'flex touch-none! flex-col items-center justify-center rounded-xl border text-[0.6875rem] leading-4',
        control === 'fire' ? 'border-gold bg-gold font-semibold text-on-gold' : 'border-edge/60 bg-raised',
        isDown && 'ring-2 ring-ink ring-inset',
        className,
      )}
    >
      {children}
      {label}
    </button>
  );
}

const CLUSTER = 'grid grid-cols-2 gap-1.5 self-end pt-1.5';

/** The touch buttons: steering under the left thumb, and the rest under the right. */
export function TouchPads({ controls }: { controls: Controls }): ReactElement {
  return (
    <>
      <div className={cx(CLUSTER, 'grid-rows-[3rem_4.25rem] [grid-area:steering] portrait:pr-2')}>
        <Pad controls={controls} control="shield" label="Shield">
          <Icon icon="round-shield" />
        </Pad>
        <Pad controls={controls} control="hyperspace" label="Hyperspace">
          <Icon icon="vortex" />
        </Pad>
        <Pad controls={controls} control="left" label="Turn left">
          <Icon icon="anticlockwise-rotation" className="size-7" />
        </Pad>
        <Pad controls={controls} control="right" label="Turn right">
          <Icon icon="clockwise-rotation" className="size-7" />
        </Pad>
      </div>
      <div className={cx(CLUSTER, 'grid-rows-[4.25rem_3rem] [grid-area:weapons] portrait:pl-2')}>
        <Pad controls={controls} control="thrust" label="Thrust">
          <Glyph name="up" className="size-7" />
        </Pad>
        <Pad controls={controls} control="fire" label="Fire" className="row-span-2">
          <Icon icon="crosshair" className="size-8" />
        </Pad>
        <Pad controls={controls} control="reverse" label="Reverse">
          <Glyph name="down" className="size-5" />
        </Pad>
      </div>
    </>
  );
}
