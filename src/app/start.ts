import type { App } from '@/store/app';
import { noteKey } from '@/store/notes';
import { keepOffline } from '@/store/offline';
import { openLastCharacter } from '@/store/opening';
import { runDeferred, tellMissing } from '@/ui/Deferred';
import { loadIcons } from '@/ui/iconPaths';
import { firstScreen } from './firstScreen';
import { SCREENS } from './routes';

/** Leaves the network to the icons and the screen that has just opened. */
const OFFLINE_DELAY_MS = 1500;

/** Only a browser that has opened a host's link has keys, and only it fetches the code that talks to one. */
function goLive(app: App): void {
  const visit = (): void => {
    if (app.notes.read('keys')) runDeferred(app, async () => (await import('@/store/party/visits')).visitsOf(app));
  };
  app.notes.watch(noteKey('keys'), visit);
  visit();
}

/** Fetches what the first screen can do without: the rules and saving, and last of all the rest, for offline use. */
export async function start(app: App): Promise<void> {
  const screen = SCREENS.find(({ path }) => path === (location.hash.slice(1) || '/'));
  try {
    await openLastCharacter(app, firstScreen(), screen?.fetch);
  } catch {
    return tellMissing(app, 'The rest of the rules did not arrive.');
  }
  void firstScreen().then(loadIcons);
  goLive(app);
  // Without a service worker, as on a plain-HTTP host, the app runs all the same, and "Saving and backups" says so.
  if (import.meta.env.PROD) setTimeout(() => keepOffline(app).catch(() => undefined), OFFLINE_DELAY_MS);
}
