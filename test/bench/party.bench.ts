// 200 parties of 6 on loopback, against the host and against a bare Hocuspocus server.
import { execFile, execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { promisify } from 'node:util';
import { expect } from '@playwright/test';
import { hostProcess } from '../support/hostProcess';
import { bench, percentile, report } from './bench';

/** Inside the project, so that the host finds SQLite. */
const OUT = 'test-results/party-bench';

function built(entry: string, name: string) {
  execFileSync('npx', ['vite', 'build', '--ssr', entry, '--outDir', `${OUT}/${name}`, '--logLevel', 'error']);
  return `${OUT}/${name}/${name}.js`;
}

/** One process plays 1,400 devices. With Node's usual young heap, its own collections would be timed as the server's. */
const ROOMY = ['--min-semi-space-size=128', '--max-semi-space-size=128'];

const ms = (times: number[]) => `${percentile(times, 0.95).toFixed(1)} ms`;

bench('party', async () => {
  bench.setTimeout(900_000);
  const program = built('test/bench/partyLoad.ts', 'partyLoad');
  const load = async (...given: string[]) =>
    JSON.parse((await promisify(execFile)('node', [...ROOMY, program, ...given], { maxBuffer: 1e8 })).stdout);

  const server = spawn('node', [program]);
  const [address] = await once(server.stdout, 'data');
  const bare = await load(String(address).trim(), String(server.pid)).finally(() => server.kill());
  const host = await hostProcess(built('src/cli/main.ts', 'main'));
  const ours = await load(host.address, String(host.pid()), host.key()).finally(() => host.remove());
  expect([bare.lost, ours.lost]).toEqual([0, 0]);

  const ratio = percentile(ours.sheets, 0.95) / percentile(bare.sheets, 0.95);
  const delivery = `${ms(ours.sheets)}, ${ratio.toFixed(1)}× a bare server’s ${ms(bare.sheets)}; to the cards, ${ms(ours.cards)}`;
  report('95th percentile delivery, 200 parties of 6', delivery, '3×', ratio <= 3);
  const { memory } = ours;
  const isLevel = memory.at(-1) < 1.1 * memory[0];
  const sizes = `${memory.map(Math.round).join(', ')} MB`;
  report('The host’s memory, every 30 s', sizes, '1 GB, and level', Math.max(...memory) < 1000 && isLevel);
});
