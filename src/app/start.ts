import type { App } from '@/store/app';
import { keepOffline } from '@/store/offline';
import { openLastCharacter } from '@/store/opening';
import { tellMissing } from '@/ui/Deferred';
import { loadIcons } from '@/ui/iconPaths';
import { firstScreen } from './firstScreen';
import { SCREENS } from './routes';

/** Leaves the network to the icons and the screen that has just opened. */
const OFFLINE_DELAY_MS = 1500;

/** Fetches what the first screen can do without: the rules and saving, and last of all the rest, for offline use. */
export async function start(app: App): Promise<void> {
  const screen = SCREENS.find(({ path }) => path === (location.hash.slice(1) || '/'));
  try {
    await openLastCharacter(app, firstScreen(), screen?.fetch);
  } catch {
    return tellMissing(app, 'The rest of the rules did not arrive.');
  }
  void firstScreen().then(loadIcons);
  // Without a service worker, as on a plain-HTTP host, the app runs all the same, and "Saving and backups" says so.
  if (import.meta.env.PROD) setTimeout(() => keepOffline(app).catch(() => undefined), OFFLINE_DELAY_MS);
}
