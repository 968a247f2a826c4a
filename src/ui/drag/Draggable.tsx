import { use, type ComponentProps, type ReactElement, type SyntheticEvent } from 'react';
import type { Cargo } from './Drag';
import { AreaContext } from './DragArea';

/** A button that can also be picked up: by mouse, by a long press, or with Space. A click or Enter still presses it. */
export function Draggable<P>({ cargo, ...props }: ComponentProps<'button'> & { cargo: Cargo<P> }): ReactElement {
  const area = use(AreaContext);
  const onPress = (event: SyntheticEvent<HTMLElement>): void => area?.hand.press(event, cargo);
  return (
    <button
      type="button"
      data-drag
      aria-describedby={area?.helpId}
      onMouseDown={onPress}
      onTouchStart={onPress}
      onKeyDown={onPress}
      // Some browsers click a button as Space comes up, even when its going down was handled.
      onKeyUp={(event) => event.code === 'Space' && event.preventDefault()}
      {...props}
    />
  );
}
