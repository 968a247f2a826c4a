import { figure } from '@/engine';

const WHEN = new Intl.DateTimeFormat('en-US', { dateStyle: 'medium', timeStyle: 'short' });

/** `Mar 4, 2026, 7:30 PM`, or nothing for what is not a time. */
export function whenText(time: string | undefined): string | undefined {
  const date = Date.parse(time ?? '');
  return Number.isNaN(date) ? undefined : WHEN.format(date);
}

/** `1 character`, `2 characters`. */
export const counted = (count: number, noun: string): string => `${figure(count)} ${noun}${count === 1 ? '' : 's'}`;

/** What each kind of action is called. */
export const ACTION_NAMES = { action: 'An action', bonus: 'A Bonus Action', reaction: 'A Reaction' };
