import { useId, useState, type ComponentProps, type KeyboardEvent, type ReactElement } from 'react';
import { cx } from '../classes';
import { INPUT } from '../fields';
import type { Option } from './options';

const MOST_SHOWN = 60;

interface SuggestingProps extends ComponentProps<'input'> {
  suggestions: Option[];
  onPick: (option: Option) => void;
  /** Names the list of suggestions. */
  listLabel: string;
}

/** A line of text with suggestions below it. Enter takes the marked one, and never sends the form. */
export function Suggesting({
  suggestions,
  onPick,
  listLabel,
  onChange,
  onBlur,
  className,
  ...props
}: SuggestingProps): ReactElement {
  const id = useId();
  const [marked, setMarked] = useState<number>();
  const shown = marked === undefined ? [] : suggestions.slice(0, MOST_SHOWN);
  const isOpen = shown.length > 0;
  const pick = (option: Option | undefined): void => {
    setMarked(undefined);
    if (option) onPick(option);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.nativeEvent.isComposing) return;
    if (event.key === 'ArrowDown' || event.key === 'ArrowUp') {
      const next = isOpen ? ((marked ?? 0) + (event.key === 'ArrowDown' ? 1 : shown.length - 1)) % shown.length : 0;
      setMarked(next);
      document.getElementById(`${id}-${next}`)?.scrollIntoView?.({ block: 'nearest' });
    } else if (event.key === 'Enter') pick(shown[marked ?? 0]);
    else if (event.key === 'Escape' && isOpen) setMarked(undefined);
    else return;
    event.preventDefault();
  };
  return (
    <div className="relative">
      <input
        role="combobox"
        aria-autocomplete="list"
        aria-expanded={isOpen}
        aria-controls={id}
        aria-activedescendant={isOpen ? `${id}-${marked}` : undefined}
        autoComplete="off"
        autoCapitalize="off"
        spellCheck={false}
        className={cx(INPUT, className)}
        onKeyDown={onKeyDown}
        onClick={() => setMarked(0)}
        onBlur={(event) => {
          setMarked(undefined);
          onBlur?.(event);
        }}
        onChange={(event) => {
          setMarked(0);
          onChange?.(event);
        }}
        {...props}
      />
      <div
        id={id}
        role="listbox"
        aria-label={listLabel}
        tabIndex={-1}
        hidden={!isOpen}
        // The line keeps the focus while the list is pressed or scrolled.
        onMouseDown={(event) => event.preventDefault()}
        className="absolute top-full right-0 z-20 w-full min-w-[min(18rem,75vw)] mt-1 max-h-56 overflow-y-auto rounded-lg border border-edge bg-panel p-1 shadow-xl"
      >
        {shown.map((option, index) => (
          // oxlint-disable-next-line jsx-a11y/click-events-have-key-events -- the keys are the line's
          <div
            key={option.value}
            id={`${id}-${index}`}
            role="option"
            tabIndex={-1}
            aria-selected={index === marked}
            onClick={() => pick(option)}
            className="flex min-h-tap cursor-pointer flex-wrap items-center justify-between gap-x-2 rounded px-2 hover:bg-hover aria-selected:bg-hover aria-selected:font-semibold"
          >
            {option.label} <span className="text-xs font-normal text-muted">{option.group}</span>
          </div>
        ))}
      </div>
    </div>
  );
}
