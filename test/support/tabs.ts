import 'fake-indexeddb/auto';
import { IDBFactory } from 'fake-indexeddb';
import { wrap, type IDBPDatabase } from 'idb';
import { expect, vi } from 'vitest';
import { DEFAULT_RULESET, seededDice, type Character } from '@/engine';
import { createApp } from '@/store/app';
import { topicOf } from '@/store/character';
import { loadStorage, openLastCharacter } from '@/store/opening';
import { updateOf } from '@/store/records';
import { packsOf, rosterOf } from '@/store/roster';

function newStorage(onWrite = (_key: string) => {}) {
  const items: Record<string, string> = Object.create({
    getItem: (key: string) => items[key] ?? null,
    setItem: (key: string, text: string) => ((items[key] = text), onWrite(key)),
    removeItem: (key: string) => key in items && (delete items[key], onWrite(key)),
  });
  return items;
}

interface TabOptions {
  /** It hears nothing from the others, as when it is frozen. */
  isDeaf?: boolean;
  /** Its own storage, to reload a tab. */
  sessionStorage?: Record<string, string>;
  /** In place of parts of the browser. */
  browser?: object;
}

/** One browser's storage and clock, in which any number of tabs can be opened. */
export function newBrowser(idStem = 'id') {
  const indexedDB = new IDBFactory();
  const listeners = new Set<{
    window: EventTarget;
    channel?: { onmessage?: (event: object) => void };
    isDeaf: boolean;
  }>();
  const localStorage = newStorage((key) => {
    for (const { window, isDeaf } of listeners)
      if (!isDeaf) queueMicrotask(() => window.dispatchEvent(Object.assign(new Event('storage'), { key })));
  });
  let time = Date.parse('2026-03-04T12:00');
  let ids = 0;

  /** A tab of the app, up to its first screen. */
  function startTab({ isDeaf = false, sessionStorage = newStorage(), browser }: TabOptions = {}) {
    const self = { window: new EventTarget(), isDeaf, channel: undefined as object | undefined };
    const document = new EventTarget();
    const faces: number[] = [];
    const dice = seededDice(++ids);
    listeners.add(self);
    const app = createApp({
      browser: {
        indexedDB,
        localStorage,
        sessionStorage,
        document,
        navigator: {},
        addEventListener: self.window.addEventListener.bind(self.window),
        BroadcastChannel: class {
          constructor() {
            self.channel = this;
          }
          postMessage(data: unknown) {
            for (const other of listeners) if (other !== self && !other.isDeaf) other.channel?.onmessage?.({ data });
          }
        },
        ...browser,
      } as never,
      now: () => new Date(++time),
      newId: () => `${idStem}${++ids}`,
      newSeed: () => dice(1_000_000),
      rollDie: () => faces.shift() ?? 1,
    });
    const firstScreen = new EventTarget();
    const opened = openLastCharacter(app, new Promise((resolve) => firstScreen.addEventListener('shown', resolve)));
    const character = () => app.open.getState().character;
    const onSheet = () => app.history.setState({ topic: topicOf(character().id) });
    /** Whether the event was let through. */
    const fire = (type: string) => self.window.dispatchEvent(new Event(type, { cancelable: true }));
    return {
      ...app,
      app,
      sessionStorage,
      character,
      fire,
      /** Lets the rest of the app load. */
      load: () => (firstScreen.dispatchEvent(new Event('shown')), opened),
      /** Makes the next dice fall on these faces, and any later ones on 1. */
      loadDice: (...next: number[]) => void faces.push(...next),
      /** Ctrl+Z and Ctrl+Shift+Z, on the open character's screen. */
      pressUndo: () => (onSheet(), app.undo()),
      pressRedo: () => (onSheet(), app.redo()),
      rename: (name: string) => app.dispatch({ type: 'describe', name }),
      keep: (...values: object[]) => app.put(values.map((value) => updateOf(value))),
      roster: () => rosterOf(app.records.getState()),
      packs: () => packsOf(app.records.getState()),
      names: () =>
        rosterOf(app.records.getState())
          .map(({ name }) => name)
          .sort(),
      notice: () => app.notices.getState().notice,
      failure: () => app.records.getState().failure,
      /** Reads storage afresh, as on coming back into view. */
      catchUp: async () => (await loadStorage(app))!.catchUp(),
      saved: () => expectEventually(() => app.records.getState().unsaved.size).toBe(0),
      close() {
        fire('pagehide');
        listeners.delete(self);
      },
    };
  }

  /** The database as another program would see it. */
  const database = async (version?: number) => (await wrap(indexedDB.open('haversack', version))) as IDBPDatabase;
  async function stored(collection = 'characters') {
    const connection = await database();
    const records = await connection.getAll(collection);
    connection.close();
    return records;
  }

  return {
    indexedDB,
    localStorage,
    startTab,
    database,
    stored,
    storedNames: async (collection?: string) =>
      (await stored(collection)).map(({ value }): string => value.name).sort(),
    nextDay: () => void (time += 24 * 3600 * 1000),
    /** A tab that has loaded all of the app. */
    async openTab(options?: TabOptions) {
      const tab = startTab(options);
      await tab.load();
      return tab;
    },
  };
}

export type Browser = ReturnType<typeof newBrowser>;
export type Tab = ReturnType<Browser['startTab']>;

/** The only tab of a new browser, with this character open. */
export async function tabOn(character: Character, browser = newBrowser()) {
  const tab = await browser.openTab();
  if (character.ruleset !== DEFAULT_RULESET) await tab.app.loadRulesets();
  tab.showCharacter(character);
  await tab.saved();
  return tab;
}

/** Makes every write fail with this error, until the spy is restored. */
export const failWrites = (name = 'QuotaExceededError') =>
  vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(() => {
    throw new DOMException('It failed', name);
  });

export const expectEventually = <T>(read: () => T) => expect.poll(read, { interval: 2, timeout: 20_000 });
