import { create } from 'zustand';

/** The ids of the characters to print, while the player is choosing them or printing them. */
export const usePicked = create<{ picked?: string[] }>(() => ({}));

/** Starts choosing characters to print with these, or stops. */
export const setPicked = (picked?: string[]): void => usePicked.setState({ picked });

/** Picks a character for printing, or takes them off the list. */
export function togglePicked(id: string): void {
  const { picked = [] } = usePicked.getState();
  setPicked(picked.includes(id) ? picked.filter((other) => other !== id) : [...picked, id]);
}
