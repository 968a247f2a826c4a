import { create } from 'zustand';

/** A place in the window. */
export interface Point {
  x: number;
  y: number;
}

/** Something to tell the player. One shows at a time. */
export interface Notice {
  /** `done` goes away by itself. The others stay until they are dismissed or the next one comes. */
  tone: 'done' | 'info' | 'refused';
  message: string;
  detail?: string;
  action?: { label: string; run: () => void };
  /** Where the pointer was, for a refused drop. */
  at?: Point;
}

interface Notices {
  notice?: Notice;
  /** What a screen reader was last told, and a count that makes a repeat of it news. */
  spoken: { text: string; count: number };
}

/** The notice on screen, and the last announcement. */
export const useNotices = create<Notices>(() => ({ spoken: { text: '', count: 0 } }));

/** Tells a screen reader, and nobody else. */
export function announce(text: string): void {
  useNotices.setState(({ spoken }) => ({ spoken: { text, count: spoken.count + 1 } }));
}

/** Shows a notice, and announces it. */
export function notify(notice: Notice): void {
  useNotices.setState({ notice });
  const offer =
    notice.tone === 'refused' && notice.action ? `Press Alt and Enter to: ${notice.action.label}.` : undefined;
  announce([notice.message, notice.detail, offer].filter(Boolean).join(' '));
}

/** Takes the notice away. */
export function dismissNotice(): void {
  useNotices.setState({ notice: undefined });
}
