// Builds what is measured: the app and the bare page, served gzipped as a static host would, and the engine.
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import { hash } from 'node:crypto';
import sirv from 'sirv';

/** The commit whose engine sets the pace for deriving. */
export const BASELINE = '829242a';

const build = (outDir: string, options: string[] = [], cwd = '.') =>
  execFileSync('npx', ['vite', 'build', ...options, '--outDir', outDir, '--emptyOutDir', '--logLevel', 'error'], {
    cwd,
  });

export async function serveBoth(folder: string) {
  build(join(folder, 'app'));
  build(join(folder, 'bare'), ['test/bench/bare', '--base', './']);
  for (const name of readdirSync(folder, { recursive: true, encoding: 'utf8' })) {
    const path = join(folder, name);
    if (/\.(js|css|html|svg|json)$/.test(name)) writeFileSync(`${path}.gz`, gzipSync(readFileSync(path)));
  }
  const server = createServer(
    sirv(folder, {
      gzip: true,
      etag: true,
      setHeaders: (response, path) =>
        response.setHeader('Cache-Control', path.includes('/assets/') ? 'max-age=31536000, immutable' : 'no-cache'),
    }),
  );
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const root = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return { app: `${root}/app/`, bare: `${root}/bare/`, close: () => server.close() };
}

/** The address of `timers.ts`, bundled with the baseline's engine and rules out of git. It is kept for later runs. */
export function baselineTimers(folder: string): string {
  const timers = readFileSync('test/bench/timers.ts');
  const cache = resolve('node_modules/.cache/haversack-bench', `${BASELINE}-${hash('sha1', timers).slice(0, 8)}`);
  if (!existsSync(join(cache, 'timers.js'))) {
    const source = join(folder, BASELINE);
    mkdirSync(source, { recursive: true });
    execFileSync('git', ['archive', BASELINE, '--output', `${source}.tar`]);
    execFileSync('tar', ['-xf', `${source}.tar`, '-C', source]);
    symlinkSync(resolve('node_modules'), join(source, 'node_modules'), 'junction');
    writeFileSync(join(source, 'test/bench/timers.ts'), timers);
    build(cache, ['--ssr', 'test/bench/timers.ts'], source);
    writeFileSync(join(cache, 'package.json'), '{ "type": "module" }');
  }
  return pathToFileURL(join(cache, 'timers.js')).href;
}

/** Bundles `engine.ts`, and gives a function that runs one of its tasks in a process of its own. */
export function engineIn(folder: string) {
  build(folder, ['--ssr', 'test/bench/engine.ts']);
  writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
  return (...task: string[]) =>
    JSON.parse(execFileSync('node', ['--expose-gc', join(folder, 'engine.js'), ...task]).toString());
}
