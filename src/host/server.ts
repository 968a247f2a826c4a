import { createServer, type RequestListener, type Server } from 'node:http';
import { WebSocketServer } from 'ws';
import { HOST_LIMITS, newKey, REQUEST_PATH, SOCKET_PATH } from '@/live/protocol';
import { createQueue } from '@/store/queue';
import type { CardMaker } from './cards';
import { Database } from './Database';
import { Host } from './Host';
import { requestListener } from './requests';
import { hashOf, isOwnOrigin } from './rights';
import { createSockets, type Sockets } from './sockets';

const TIDY_EVERY_MS = 10_000;

/** A host that is ready to listen. */
export interface Hosting {
  server: Server;
  /** Where the others in the room can reach it. Whoever makes it listen fills this in. */
  addresses: string[];
  /** Makes the key of the host's own link. Only its hash is kept, so the last one stops working. */
  renewKey: () => string;
  close: () => void;
}

/** Makes a server for the parties in a folder. Any other request goes to `serveApp`. */
export async function createHosting(folder: string, serveApp: RequestListener, makeCard: CardMaker): Promise<Hosting> {
  const database = await Database.open(folder, HOST_LIMITS.storageBytes);
  const addresses: string[] = [];
  const host = new Host({
    database,
    addresses,
    makeCard,
    enqueue: createQueue(),
    isHere: (seat) => sockets.isHere(seat),
  });
  const sockets: Sockets = createSockets(host);
  const answer = requestListener(host, sockets.recheck);
  const upgrader = new WebSocketServer({ noServer: true, maxPayload: HOST_LIMITS.messageBytes });
  const server = createServer((request, response) =>
    request.url === `/${REQUEST_PATH}` ? void answer(request, response) : serveApp(request, response),
  );
  server.on('upgrade', (request, socket, head) => {
    if (request.url === `/${SOCKET_PATH}` && isOwnOrigin(request.headers))
      return upgrader.handleUpgrade(request, socket, head, sockets.accept);
    socket.on('error', () => undefined).end('HTTP/1.1 403 Forbidden\r\nConnection: close\r\n\r\n');
  });
  const tidying = setInterval(() => (sockets.tidy(), host.tidy()), TIDY_EVERY_MS).unref();
  return {
    server,
    addresses,
    renewKey() {
      const key = newKey();
      database.setKey({ role: 'host' }, hashOf(key));
      return key;
    },
    close() {
      clearInterval(tidying);
      server.close().closeAllConnections();
      sockets.close();
      host.close();
    },
  };
}
