import { createStore, type StoreApi } from 'zustand';
import type { Notices } from './notices';
import type { Address } from './records';

/** One thing that this tab did, with the way to take it back. */
export interface Step {
  message: string;
  /** What it changed, by name. */
  subject: string;
  /** The screens whose Undo reaches it: `roster`, `workshop`, a game, or the key of a record. */
  topics: string[];
  /** Set on a reversal that met amounts which others had changed since, so that its message no longer gives the totals. */
  isAmongOthers?: boolean;
  /** Takes it back, and gives the step that would make it again. Where that is not possible, it gives the reason. */
  reverse: () => Step | string;
  /** In place of `reverse`, for a step that only a host can take back. */
  reverseLater?: () => Promise<Step | string>;
  /** The same step, for a record whose work goes on under another id. */
  follow?: (from: Address, to: Address) => Step;
}

/** The way back and forward, and what the screen shows. */
export interface HistoryState {
  past: Step[];
  future: Step[];
  topic?: string;
}

/** Undo and redo, for this tab's own steps. */
export interface History {
  history: StoreApi<HistoryState>;
  /** Adds a step, perhaps in place of the last. What could be redone on its screens no longer can. */
  remember: (step: Step, instead?: Step) => void;
  /** Takes back a step, or else the last one about what the screen shows. */
  undo: (step?: Step) => void;
  redo: () => void;
  /** The button for a step's notice. */
  undoing: (step: Step | undefined) => { label: string; run: () => void } | undefined;
}

const MOST_STEPS = 1000;

/** The last of some steps that is about what the screen shows. */
export const lastAbout = (steps: Step[], topic = ''): Step | undefined =>
  steps.findLast(({ topics }) => topics.includes(topic));

const WAYS = {
  undo: { from: 'past', to: 'future', done: 'Undone', did: 'Took back' },
  redo: { from: 'future', to: 'past', done: 'Redone', did: 'Brought back' },
} as const;

/** Starts with nothing to undo. */
export function createHistory({ notify }: Notices): History {
  const history = createStore<HistoryState>(() => ({ past: [], future: [] }));
  let refused: Step | undefined;
  let isWaiting = false;

  function travel(way: keyof typeof WAYS, chosen?: Step): void {
    const { [WAYS[way].from]: steps, topic } = history.getState();
    const step = chosen ?? lastAbout(steps, topic);
    if (!step || !steps.includes(step) || isWaiting) return;
    if (!step.reverseLater) return arrive(way, step, step.reverse(), chosen);
    isWaiting = true;
    void step.reverseLater().then((opposite) => {
      isWaiting = false;
      arrive(way, step, opposite, chosen);
    });
  }

  function arrive(way: keyof typeof WAYS, step: Step, opposite: Step | string, chosen?: Step): void {
    const { from, to, done, did } = WAYS[way];
    const { [from]: steps, topic } = history.getState();
    const without = (state: HistoryState): Partial<HistoryState> => ({
      [from]: state[from].filter((other) => other !== step),
    });
    if (typeof opposite === 'string') {
      // What stands in its way may yet be undone, so it is passed over only when it is asked for twice in a row.
      if (refused === step && !chosen) {
        history.setState(without);
        if (lastAbout(history.getState()[from], topic)) return travel(way);
      }
      refused = step;
      const next =
        lastAbout(
          steps.filter((other) => other !== step),
          topic,
        ) && !chosen
          ? ' Press again to pass over it.'
          : '';
      return notify({
        tone: 'refused',
        message: `Cannot ${way}: ${step.message}`,
        detail: `${opposite} Nothing was changed.${next}`,
      });
    }
    refused = undefined;
    history.setState((state) => ({ ...without(state), [to]: [...state[to], opposite] }));
    const since = opposite.isAmongOthers ? ' Later edits stay, so the numbers are now different.' : '';
    notify({
      tone: 'done',
      message: `${done}: ${step.message}`,
      detail: `${did} your own edit to ${step.subject}.${since}`,
    });
  }

  return {
    history,
    remember: (step, instead) =>
      history.setState(({ past, future }) => ({
        past: [...past.filter((other) => other !== instead), step].slice(-MOST_STEPS),
        future: future.filter(({ topics }) => !topics.some((topic) => step.topics.includes(topic))),
      })),
    undo: (step) => travel('undo', step),
    redo: () => travel('redo'),
    undoing: (step) => step && { label: 'Undo', run: () => travel('undo', step) },
  };
}
