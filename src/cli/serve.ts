import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import sirv from 'sirv';
import { CommandError } from './CommandError';

const HOST = '127.0.0.1';

const REASONS: Record<string, string> = {
  EADDRINUSE: 'is already in use',
  EACCES: 'needs more rights than this user has',
};

/** Serves the built app, which lies beside the built command, and gives its address. */
export async function serve(port: number): Promise<string> {
  const folder = fileURLToPath(new URL(/* @vite-ignore */ '../app', import.meta.url));
  const server = createServer(sirv(folder, { etag: true, maxAge: 0 }));
  try {
    await once(server.listen(port, HOST), 'listening');
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    throw new CommandError(
      `Port ${port} ${REASONS[code] ?? `cannot be used (${message})`}. Choose another with --port.`,
    );
  }
  return `http://${HOST}:${(server.address() as AddressInfo).port}/`;
}
