import type { HostRequest, Reply } from '@/live/protocol';
import type { App } from '@/store/app';

/** The code that talks to a host. Nobody without one fetches it. */
export const hosted = (): Promise<typeof import('@/store/party/hosted')> => import('@/store/party/hosted');

/** Shows why a host would not do something, or what it did. */
export function told(app: App, reply: Reply): Reply {
  if (!reply.ok) app.notify({ tone: 'refused', message: reply.message, detail: reply.hint });
  else if (reply.message) app.notify({ tone: 'done', message: reply.message });
  return reply;
}

/** Asks a party's host for something, and shows the answer. */
export const tellReply = async (app: App, party: string, request: HostRequest): Promise<Reply> =>
  told(app, await (await hosted()).ask(app, party, request));
