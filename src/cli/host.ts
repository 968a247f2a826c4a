import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import { join, resolve } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import envPaths from 'env-paths';
import { cardThread } from '@/host/cards';
import { DataError } from '@/host/Database';
import { createHosting } from '@/host/server';
import { linkTo } from '@/live/protocol';
import { CommandError } from './CommandError';
import { appListener, listen, LOOPBACK, urlOf } from './serve';
import { printableLines, type Terminal } from './terminal';

/** The built command, whose parts all lie beside it. */
const PROGRAM = new URL(/* @vite-ignore */ 'main.js', import.meta.url);

const EVERYWHERE = ['0.0.0.0', '::'];

/** The addresses at which other machines reach a server. */
function roomAddresses({ address, port }: AddressInfo): string[] {
  if (/^(127\.|::1$)/.test(address)) return [];
  const own = Object.values(networkInterfaces()).flatMap((some) => some ?? []);
  const outward = own.filter(({ internal, family }) => !internal && family === 'IPv4').map((one) => one.address);
  return (EVERYWHERE.includes(address) ? outward : [address]).map((one) => urlOf(one, port));
}

/** Serves the app with live parties, until the process is stopped. */
export async function hostCommand(
  { port, listen: address = LOOPBACK, data }: { port: number; listen?: string; data?: string },
  terminal: Terminal,
): Promise<number> {
  // On a machine with memory to spare, V8 would let the heap grow to four times what is in use before it collects.
  setFlagsFromString('--heap-growing-percent=30');
  const folder = resolve(data ?? join(envPaths('haversack', { suffix: '' }).data, 'host'));
  const hosting = await createHosting(folder, appListener(), cardThread(PROGRAM)).catch((error: unknown) => {
    throw error instanceof DataError ? new CommandError(error.message) : error;
  });
  const at = await listen(hosting.server, port, address).catch((error: unknown) => {
    hosting.close();
    throw error;
  });
  hosting.addresses.push(...roomAddresses(at));
  const own = urlOf(EVERYWHERE.includes(at.address) ? LOOPBACK : at.address, at.port);
  const [room] = hosting.addresses;
  terminal.out(
    printableLines([
      `The host’s own link is ${linkTo(own, hosting.renewKey())}`,
      'Open it to start a party. Keep it to yourself: it creates and deletes parties, until the host next starts.',
      room
        ? `Players on this network reach the host at ${hosting.addresses.join(' or ')}`
        : 'Only this computer can reach the host. To open it to the room, start it with --listen 0.0.0.0',
      `The parties are kept in ${folder}`,
      'Press Ctrl+C to stop. Nothing is lost.',
    ]),
  );
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, hosting.close);
  return 0;
}
