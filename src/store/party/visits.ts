import { memo } from '@/engine';
import type { App } from '../app';
import { loadStorage } from '../opening';
import { useKeys } from './keys';
import { setPresence, usePresence } from './presence';
import { stockUp } from './stocking';
import { Visit } from './Visit';

/** Visits every party that this browser has a pass to, from now on, and gives the visits by party. */
export const visitsOf = memo(async (app: App): Promise<ReadonlyMap<string, Visit>> => {
  const [saving] = await Promise.all([loadStorage(app), app.loadLibrary()]);
  const visits = new Map<string, Visit>();
  function follow(): void {
    const passes = new Map(Object.entries(useKeys.of(app).getState().passes));
    for (const [party, visit] of visits) {
      if (passes.get(party)?.key === visit.pass.key) continue;
      visit.end();
      visits.delete(party);
      usePresence.of(app).setState({ [party]: undefined });
    }
    for (const [party, pass] of passes) {
      if (!saving) setPresence(app, party, { status: 'offline', reason: 'This browser cannot store the party.' });
      else if (!visits.has(party)) visits.set(party, new Visit(app, saving, party, pass));
    }
  }
  useKeys.of(app).subscribe(follow);
  follow();
  if (import.meta.env.PROD && !app.browser.navigator.serviceWorker?.controller) stockUp(app).catch(() => undefined);
  return visits;
});
