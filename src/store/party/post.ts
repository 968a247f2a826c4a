import { REQUEST_PATH, type HostRequest, type Reply } from '@/live/protocol';
import type { App } from '../app';

/** A host that is starting again answers a repeat of a request as it would have the first. */
const RETRY_AFTER_MS = [0, 1000, 2000, 4000];
const PATIENCE_MS = 10_000;

const NO_ANSWER = {
  ok: false,
  message: 'The host did not answer.',
  hint: 'It may have done that all the same. The party will show it once the host is back.',
} as const;

/** An address on the host that served the app. */
export const addressOf = ({ browser }: App, path: string): URL => new URL(path, browser.document.baseURI);

/** Asks the host for something. However often it has to be sent, it is done once. */
export async function post(app: App, key: string, request: HostRequest, id = app.newId()): Promise<Reply> {
  const headers = { Authorization: `Bearer ${key}`, 'Content-Type': 'application/json' };
  const body = JSON.stringify({ id, request });
  for (const delay of RETRY_AFTER_MS) {
    await new Promise((resolve) => setTimeout(resolve, delay));
    try {
      const signal = AbortSignal.timeout(PATIENCE_MS);
      const response = await app.browser.fetch(addressOf(app, REQUEST_PATH), { method: 'POST', headers, body, signal });
      if (response.headers.get('Content-Type') === 'application/json') return (await response.json()) as Reply;
      if (response.status < 500) return { ok: false, message: 'No host of parties is running at this address.' };
    } catch {
      // It is tried again.
    }
  }
  return NO_ANSWER;
}
