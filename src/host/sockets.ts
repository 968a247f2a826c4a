import type { IncomingMessage } from 'node:http';
import { Hocuspocus, type Connection, type Document } from '@hocuspocus/server';
import type { WebSocket } from 'ws';
import { Refused } from '@/engine';
import { HOST_LIMITS, UNKNOWN_KEY, type Access } from '@/live/protocol';
import { isFull } from './Database';
import { Device, readMessage } from './Device';
import type { Host } from './Host';
import { FULL } from './requests';
import { hashOf, openedBy, type Opened } from './rights';
import type { Room } from './Room';

/** What Hocuspocus keeps for one document of one socket. */
interface Context {
  device: Device;
  party: string;
  part: Opened;
}

/** Hocuspocus tells the device an error's `reason`, and logs only one that has a message. */
const refusal = (reason: string): Error => Object.assign(new Error(), { reason, code: 4403 });

/** Of more devices than this that have shown no key yet, the one that came first is let go. */
const MOST_STRANGERS = 256;

/** Whose devices are counted together. */
const holderOf = (access: Exclude<Access, { role: 'host' }>): string =>
  access.role === 'seat' ? access.seat : access.party;

/** The live side of a host. */
export interface Sockets {
  accept: (socket: WebSocket, request: IncomingMessage) => void;
  /** Closes whatever a party's devices may no longer have open. */
  recheck: (party: string) => void;
  isHere: (seat: string) => boolean;
  /** Lets go of devices that are lost. */
  tidy: () => void;
  close: () => void;
}

/** Carries the parties' documents with Hocuspocus. Its own saving comes two seconds late, so it is not used. */
export function createSockets(host: Host): Sockets {
  const [devices, strangers] = [new Set<Device>(), new Set<Device>()];
  const connections = new Map<string, Set<Connection>>();
  const present = new Map<string, number>();
  const roomOf = ({ party }: Context): Room => host.room(party) as Room;

  function admit(device: Device, token: string, name: string): Context {
    const hash = hashOf(token);
    const access = host.database.accessOf(hash);
    if (!access || access.role === 'host' || (device.key && device.key.hash !== hash)) throw refusal(UNKNOWN_KEY);
    const room = host.room(access.party);
    const part = room && !device.isDismissed && openedBy(access, room.state, name);
    if (!part) throw refusal('Your link does not allow that.');
    if (!device.key) {
      const holder = holderOf(access);
      const count = present.get(holder) ?? 0;
      if (count >= HOST_LIMITS.devices) throw refusal(`One link can be open in ${HOST_LIMITS.devices} tabs at most.`);
      present.set(holder, count + 1);
      device.key = { hash, access };
      strangers.delete(device);
      room.publishSoon();
    }
    device.opened.add(name);
    return { device, party: access.party, part };
  }

  function leave(device: Device): void {
    devices.delete(device);
    strangers.delete(device);
    const access = device.key?.access;
    if (!access || access.role === 'host') return;
    const holder = holderOf(access);
    const count = (present.get(holder) ?? 1) - 1;
    if (count > 0) present.set(holder, count);
    else present.delete(holder);
    if (connections.has(access.party)) host.room(access.party)?.publishSoon();
  }

  function load(document: Document, context: Context): void {
    const [room, { part }] = [roomOf(context), context];
    if ('view' in part) room.openView(part.view, document);
    else room.member(part.member)?.goLive(document);
  }

  /** An update is stored before Hocuspocus applies, passes on or acknowledges it. */
  async function receive(data: Uint8Array, context: Context): Promise<void> {
    const { device, part } = context;
    // Its message waits for ever, and so is dropped. Refusing each one of a flood would fill the log.
    if (device.isDismissed) return new Promise(() => undefined);
    const { update } = readMessage(data);
    if (!update || 'view' in part) return;
    const room = roomOf(context);
    try {
      room.member(part.member)?.receive(update);
    } catch (error) {
      throw refusal(
        error instanceof Refused ? error.message : isFull(error) ? FULL : 'The host cannot read that change.',
      );
    }
    room.publishSoon();
  }

  const hocuspocus = new Hocuspocus({
    quiet: true,
    debounce: 0,
    async onAuthenticate({ token, documentName, context, connectionConfig }) {
      const admitted = admit((context as Context).device, token, documentName);
      connectionConfig.readOnly = 'view' in admitted.part;
      return admitted;
    },
    onLoadDocument: async ({ document, context }) => load(document, context as Context),
    beforeHandleMessage: ({ update, context }) => receive(update, context as Context),
    async connected({ connection, context }) {
      const { party, device, part } = context as Context;
      const open = connections.get(party) ?? new Set();
      connections.set(party, open.add(connection));
      connection.onClose(({ name }) => {
        device.opened.delete(name);
        if (open.delete(connection) && open.size === 0) connections.delete(party);
      });
      if ('view' in part && part.view === 'seat')
        for (const news of host.room(party)?.showcase?.news() ?? []) connection.sendStateless(news);
    },
  });

  return {
    accept(socket, request) {
      const device = new Device(socket);
      devices.add(device);
      strangers.add(device);
      const [first] = strangers;
      if (first && strangers.size > MOST_STRANGERS && strangers.delete(first)) first.drop();
      socket.on('close', () => leave(device));
      hocuspocus.handleConnection(socket, request, { device });
    },
    recheck(party) {
      const state = connections.has(party) ? host.room(party)?.state : undefined;
      for (const connection of connections.get(party) ?? []) {
        const { device } = connection.context as Context;
        const access = host.database.accessOf(device.key?.hash ?? '');
        if (access && state && openedBy(access, state, connection.document.name)) continue;
        connection.close({ code: 4403, reason: access ? 'This character is no longer yours.' : UNKNOWN_KEY });
        if (!access) device.dismiss(4401, UNKNOWN_KEY);
      }
    },
    isHere: (seat) => present.has(seat),
    tidy: () => devices.forEach((device) => device.checkOn()),
    close() {
      connections.clear();
      for (const device of devices) device.drop();
    },
  };
}
