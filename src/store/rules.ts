import { create } from 'zustand';
import { starterRulebook } from '@/content/starter';
import type { Library } from '@/engine';

interface Rules {
  library: Library;
  /** False while only the first screen's rules are here. A character from outside must wait for the rest. */
  complete: boolean;
}

/** The rules that have arrived so far. */
export const useRules = create<Rules>(() => ({ library: () => starterRulebook, complete: false }));

/** Fetches the whole of the rules, once. */
export async function loadLibrary(): Promise<Library> {
  const { library } = await import('@/content/library');
  if (!useRules.getState().complete) useRules.setState({ library, complete: true });
  return library;
}
