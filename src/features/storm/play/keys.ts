import type { Arcade } from './Arcade';
import type { Control } from './Controls';

/** What a key can ask of the game besides flying. */
export type Command = 'start' | 'pause' | 'quit' | 'mute';

/** Every key, in the order that the screen lists them. */
export const KEYS: { label: string; keys: string[]; control?: Control; command?: Command }[] = [
  { label: 'Start', keys: ['1'], command: 'start' },
  { label: 'Fire', keys: ['Space'], control: 'fire' },
  { label: 'Turn left', keys: ['L', 'ArrowLeft'], control: 'left' },
  { label: 'Turn right', keys: ['R', 'ArrowRight'], control: 'right' },
  { label: 'Thrust', keys: ['F', 'ArrowUp'], control: 'thrust' },
  { label: 'Reverse', keys: ['V', 'ArrowDown'], control: 'reverse' },
  { label: 'Shield', keys: ['S'], control: 'shield' },
  { label: 'Hyperspace', keys: ['B'], control: 'hyperspace' },
  { label: 'Pause', keys: ['T'], command: 'pause' },
  { label: 'Quit', keys: ['Q'], command: 'quit' },
  { label: 'Mute', keys: ['M'], command: 'mute' },
];

/** A Latin letter or a digit is itself. Any other key goes by its place, as on a Cyrillic or a French keyboard. */
const nameOf = ({ key, code }: KeyboardEvent): string =>
  /^[a-z\d]$/i.test(key) ? key.toUpperCase() : code.replace(/^(Key|Digit)/, '');

const ELSEWHERE = 'input, textarea, select, dialog, [role=menu], [contenteditable]';

/** Plays by keyboard until `signal` aborts. Flying keys work only on the field, so that the page keeps its own. */
export function listenToKeys(
  arcade: Arcade,
  field: HTMLElement,
  commands: Record<Command, () => void>,
  signal: AbortSignal,
): void {
  function onKeyDown(event: KeyboardEvent): void {
    const { target, code, repeat } = event;
    // A Mac reports no release of a key while Command is down.
    if (event.metaKey) arcade.controls.clear();
    if (event.ctrlKey || event.metaKey || event.altKey || event.defaultPrevented) return;
    if (!(target instanceof Element) || target.closest(ELSEWHERE)) return;
    if (event.key === 'Escape') arcade.pause();
    const name = nameOf(event);
    const { control, command } = KEYS.find(({ keys }) => keys.includes(name)) ?? {};
    if (control && target === field) {
      event.preventDefault();
      if (arcade.phase === 'playing') arcade.controls.press(code, control);
    } else if (command && (target === document.body || target.closest('main'))) {
      event.preventDefault();
      if (!repeat) commands[command]();
    } else if (event.key === 'Enter' && target === field && !repeat) commands.start();
  }
  addEventListener('keydown', onKeyDown, { signal });
  addEventListener('keyup', ({ code }) => arcade.controls.release(code), { signal });
}
