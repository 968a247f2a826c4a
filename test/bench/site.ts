// Builds the app and the bare page, and serves both gzipped, as a static host would.
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import sirv from 'sirv';

export const build = (outDir: string, ...options: string[]) =>
  execFileSync('npx', ['vite', 'build', ...options, '--outDir', outDir, '--emptyOutDir', '--logLevel', 'error']);

export async function serveBoth(folder: string) {
  build(join(folder, 'app'));
  build(join(folder, 'bare'), 'test/bench/bare', '--base', './');
  for (const name of readdirSync(folder, { recursive: true, encoding: 'utf8' })) {
    const path = join(folder, name);
    if (/\.(js|css|html|svg|json)$/.test(name)) writeFileSync(`${path}.gz`, gzipSync(readFileSync(path)));
  }
  const server = createServer(sirv(folder, { gzip: true }));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const root = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return { app: `${root}/app/`, bare: `${root}/bare/`, close: () => server.close() };
}
