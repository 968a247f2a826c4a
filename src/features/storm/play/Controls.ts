import type { Action, Input } from '../rules';

/** Something that a key or a touch button can hold down. */
export type Control = Exclude<Action, 'autofire'>;

/** A finger needs several frames to tap. A press that is shorter than this acts once, which allows fine aim. */
const HOLD_SECONDS = 0.1;

/** What each control does on every frame that it is held. Hyperspace takes a fresh press. */
const WHILE_HELD: Record<Control, Action | undefined> = {
  left: 'left',
  right: 'right',
  thrust: 'thrust',
  reverse: 'reverse',
  fire: 'autofire',
  shield: 'shield',
  hyperspace: undefined,
};

/** Turns presses and releases, which come at any time, into one input for each frame. */
export class Controls {
  /** By what holds them, since two keys and a finger can hold the same control. */
  private readonly held = new Map<string, { control: Control; frames: number }>();
  private taps: Control[] = [];

  press(holder: string, control: Control): void {
    if (this.held.has(holder)) return;
    this.held.set(holder, { control, frames: 0 });
    this.taps.push(control);
  }

  release(holder: string): void {
    this.held.delete(holder);
  }

  clear(): void {
    this.held.clear();
    this.taps = [];
  }

  /** The next frame's input. No tap is lost: two within one frame act on two frames. */
  next(framesPerSecond: number): Input {
    const input: Input = {};
    this.taps = this.taps.filter((control) => {
      const mustWait = input[control];
      input[control] = true;
      return mustWait;
    });
    for (const hold of this.held.values()) {
      const action = WHILE_HELD[hold.control];
      if (hold.frames++ / framesPerSecond >= HOLD_SECONDS && action) input[action] = true;
    }
    return input;
  }
}
