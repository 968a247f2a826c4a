import 'fake-indexeddb/auto';
import { IDBFactory } from 'fake-indexeddb';
import { openDB } from 'idb';
import { afterEach, beforeEach, expect, vi } from 'vitest';
import * as library from '@/content/library';
import * as starter from '@/content/starter';
import * as engine from '@/engine';

// Each tab gets its own copy of the store. These hold no state, and are slow to load again.
vi.doMock('@/engine', () => engine);
vi.doMock('@/content/library', () => library);
vi.doMock('@/content/starter', () => starter);

function newStorage() {
  const items: Record<string, string> = Object.create({
    getItem: (key: string) => items[key] ?? null,
    setItem: (key: string, text: string) => (items[key] = text),
    removeItem: (key: string) => delete items[key],
  });
  return items;
}

let channels: { onmessage?: (event: { data: unknown }) => void; isDeaf: boolean }[] = [];

beforeEach(() => {
  channels = [];
  vi.stubGlobal('indexedDB', new IDBFactory());
  vi.stubGlobal('localStorage', newStorage());
  vi.stubGlobal('navigator', {});
});
afterEach(() => vi.restoreAllMocks());

/** A tab of the app, up to its first screen. A deaf one hears nothing from the others, as when it is frozen. */
export async function startTab({ isDeaf = false } = {}) {
  const window = new EventTarget();
  vi.stubGlobal('addEventListener', window.addEventListener.bind(window));
  vi.stubGlobal('document', new EventTarget());
  vi.stubGlobal('sessionStorage', newStorage());
  vi.stubGlobal(
    'BroadcastChannel',
    class {
      isDeaf = isDeaf;
      constructor() {
        channels.push(this);
      }
      postMessage(data: unknown) {
        for (const other of channels) if (other !== this && !other.isDeaf) other.onmessage?.({ data });
      }
    },
  );
  vi.resetModules();
  const store = {
    ...(await import('@/store/character')),
    ...(await import('@/store/notices')),
    ...(await import('@/store/opening')),
    ...(await import('@/store/packs')),
    ...(await import('@/store/reminder')),
    ...(await import('@/store/roster')),
    ...(await import('@/store/shelves')),
    ...(await import('@/store/storage')),
  };
  const firstScreen = new EventTarget();
  const opened = store.openLastCharacter(new Promise((resolve) => firstScreen.addEventListener('shown', resolve)));
  return {
    ...store,
    /** Lets the rest of the app load. */
    load: () => (firstScreen.dispatchEvent(new Event('shown')), opened),
    /** Whether the event was let through. */
    fire: (type: string) => window.dispatchEvent(new Event(type, { cancelable: true })),
    open: () => store.useOpenCharacter.getState().character,
    rename: (name: string) => store.dispatch({ type: 'describe', name }),
    names: () =>
      store.useRoster
        .getState()
        .characters.map(({ name }) => name)
        .sort(),
    failure: () => store.useShelves.getState().failure,
    saved: () =>
      vi.waitFor(() => expect(store.useShelves.getState().unsaved.size).toBe(0), { interval: 2, timeout: 20_000 }),
  };
}

/** A tab that has loaded all of the app. */
export async function openTab(options?: { isDeaf: boolean }) {
  const tab = await startTab(options);
  await tab.load();
  return tab;
}

/** The database as another program would see it. */
export const database = () => openDB('haversack');

export const storedNames = async (shelf = 'characters'): Promise<string[]> =>
  (await (await database()).getAll(shelf)).map(({ value }): string => value.name).sort();

/** Makes every write fail as it does when there is no room, until the spy is restored. */
export const fillStorage = () =>
  vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(() => {
    throw new DOMException('No room', 'QuotaExceededError');
  });

export const expectEventually = <T>(read: () => T) => expect.poll(read, { interval: 2, timeout: 20_000 });
