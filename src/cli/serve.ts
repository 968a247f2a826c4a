import { once } from 'node:events';
import { createServer, type RequestListener, type Server } from 'node:http';
import { isIPv6, type AddressInfo } from 'node:net';
import { join, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import finalhandler from 'finalhandler';
import serveStatic from 'serve-static';
import { CommandError } from './CommandError';

/** The address that only this computer can reach. */
export const LOOPBACK = '127.0.0.1';

const REASONS: Record<string, string> = {
  EADDRINUSE: 'is already in use',
  EACCES: 'needs more rights than this user has',
};

/** The built app lies beside the built command. */
const APP = fileURLToPath(new URL(/* @vite-ignore */ '../app', import.meta.url));

/** Sends a folder's files as they stand at each request, since a rebuild replaces them. */
export function appListener(folder: string = APP): RequestListener {
  const assets = join(folder, 'assets') + sep;
  // Their names hold a hash, so a browser need never ask for one again.
  const sendFile = serveStatic(folder, {
    setHeaders: (response, path) =>
      path.startsWith(assets) && response.setHeader('Cache-Control', 'public, max-age=31536000, immutable'),
  });
  // In any other `env`, an error page shows the stack.
  return (request, response) => sendFile(request, response, finalhandler(request, response, { env: 'production' }));
}

/** Has a server listen, or says why it cannot. */
export async function listen(server: Server, port: number, address: string): Promise<AddressInfo> {
  try {
    await once(server.listen(port, address), 'listening');
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    if (['EADDRNOTAVAIL', 'EAFNOSUPPORT'].includes(code))
      throw new CommandError(`${address} is not an address of this computer. With --listen 0.0.0.0 it takes them all.`);
    throw new CommandError(
      `Port ${port} ${REASONS[code] ?? `cannot be used (${message})`}. Choose another with --port.`,
    );
  }
  return server.address() as AddressInfo;
}

/** What a browser is given to reach an address. */
export const urlOf = (address: string, port: number): string =>
  `http://${isIPv6(address) ? `[${address}]` : address}:${port}/`;

/** Serves a folder on this computer alone, and gives its address. */
export async function serve(port: number, folder?: string): Promise<string> {
  return urlOf(LOOPBACK, (await listen(createServer(appListener(folder)), port, LOOPBACK)).port);
}
