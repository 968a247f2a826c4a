import { MessageType } from '@hocuspocus/server';
import { createDecoder, readVarString, readVarUint, readVarUint8Array } from 'lib0/decoding';
import type { WebSocket } from 'ws';
import { HOST_LIMITS, type Access } from '@/live/protocol';
import { Allowance } from './Allowance';

/** Hocuspocus holds whatever is sent for a document until its key is accepted. This much is enough for a greeting. */
const MOST_UNCLAIMED = 256_000;
/** A device that has shown no good key after this long is let go. A tab in the background speaks once a minute. */
const PATIENCE_MS = 20_000;

/** Presence and messages between devices are no part of a party, and would go round the host's checks. */
const ALLOWED: ReadonlySet<number> = new Set([
  MessageType.Sync,
  MessageType.SyncReply,
  MessageType.Auth,
  MessageType.CLOSE,
]);

/** In Yjs's sync protocol, only the first step carries no update. */
const FIRST_STEP = 0;

/** The head of one of Hocuspocus's messages, and any Yjs update in it. */
export function readMessage(data: Uint8Array): { name: string; type: number; update?: Uint8Array } {
  const decoder = createDecoder(data);
  const [name, type] = [readVarString(decoder), readVarUint(decoder)];
  const isSync = type === Number(MessageType.Sync) || type === Number(MessageType.SyncReply);
  return { name, type, update: isSync && readVarUint(decoder) !== FIRST_STEP ? readVarUint8Array(decoder) : undefined };
}

/** One WebSocket, held to the host's limits. All of its documents are opened with one key. */
export class Device {
  key?: { hash: string; access: Access };
  /** The names of the documents that it has been allowed. */
  readonly opened = new Set<string>();
  /** Set once it is sent away. What is still on its way from it is then dropped. */
  isDismissed = false;
  private readonly socket: WebSocket;
  private readonly messages = new Allowance(HOST_LIMITS.messages);
  private readonly bytes = new Allowance(HOST_LIMITS.bytes);
  private unclaimed = 0;
  private heardAt = Date.now();
  private readonly cameAt = Date.now();

  constructor(socket: WebSocket) {
    this.socket = socket;
    socket.on('message', (data: Buffer) => this.hear(data));
    // A message over the size limit is an error, after which `ws` closes the socket itself.
    socket.on('error', () => undefined);
  }

  private hear(data: Buffer): void {
    this.heardAt = Date.now();
    if (!this.messages.take() || !this.bytes.take(data.length))
      return this.dismiss(4429, 'This device sent too much at once. It will try again in a moment.');
    try {
      const { name, type } = readMessage(data);
      if (!this.opened.has(name)) this.unclaimed += data.length + 1000;
      if (ALLOWED.has(type) && this.unclaimed <= MOST_UNCLAIMED) return;
    } catch {
      // It is sent away below.
    }
    this.dismiss(4400, 'The host cannot use what this device sent.');
  }

  /** Closes the socket, with a reason that the player will read. */
  dismiss(code: number, reason: string): void {
    this.isDismissed = true;
    this.socket.removeAllListeners('message');
    this.socket.close(code, reason);
  }

  /** Lets the device go if it has no key by now, has fallen silent, or does not read what it is sent. */
  checkOn(): void {
    const isLost = this.key ? Date.now() - this.heardAt > 9 * PATIENCE_MS : Date.now() - this.cameAt > PATIENCE_MS;
    if (isLost || this.socket.bufferedAmount > HOST_LIMITS.bytes) this.drop();
  }

  /** Ends the connection at once. */
  drop(): void {
    this.isDismissed = true;
    this.socket.terminate();
  }
}
