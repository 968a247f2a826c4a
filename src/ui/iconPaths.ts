import { create } from 'zustand';

interface IconPaths {
  /** The outlines that have arrived, by name. The first screen's are in the page instead. */
  paths: ReadonlyMap<string, string>;
  /** True once a name that is not there can be called unknown. */
  complete: boolean;
}

/** The icons that come after the first screen. */
export const useIconPaths = create<IconPaths>(() => ({ paths: new Map(), complete: false }));

const add = (more: Record<string, string>, complete: boolean): void =>
  useIconPaths.setState(({ paths }) => ({ paths: new Map([...paths, ...Object.entries(more)]), complete }));

async function fetchBoth(): Promise<void> {
  add((await import('virtual:icons-early')).default, false);
  add((await import('virtual:icons-late')).default, true);
}

let fetching: Promise<void> | undefined;

/** Fetches them, once. They are decoration, so nothing is said if they do not arrive. */
export const loadIcons = (): Promise<void> => (fetching ??= fetchBoth().catch(() => undefined));
