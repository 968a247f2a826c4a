#!/usr/bin/env node
import { parentPort } from 'node:worker_threads';
import { run } from './run';

// A reader that stops early, such as `head`, is no failure.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
});

// `haversack host` starts this program again, as the thread that makes the members' cards.
if (parentPort) (await import('@/host/cards')).takeOrders(parentPort);
else
  process.exitCode = await run(process.argv.slice(2), {
    out: (text) => process.stdout.write(text),
    error: (text) => process.stderr.write(text),
  });
