import fs, { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { serve } from '@/cli/serve';

/** Serves a folder that a test can build again. It lies in a hidden one, as packages do under `~/.nvm`. */
async function site(files: Record<string, string>) {
  const parent = mkdtempSync(join(tmpdir(), '.haversack site '));
  onTestFinished(() => rmSync(parent, { recursive: true }));
  const folder = join(parent, 'app');
  const clear = () => rmSync(folder, { recursive: true, force: true });
  function build(built: Record<string, string>) {
    clear();
    mkdirSync(folder);
    for (const [name, text] of Object.entries(built)) writeFileSync(join(folder, name), text);
  }
  build(files);
  const address = await serve(0, folder);
  // In its default mode, fetch adds `no-cache` to a conditional request.
  const get = (path: string, headers = {}) => fetch(address + path, { headers, cache: 'force-cache' });
  const read = (path: string) => get(path).then((response) => (response.ok ? response.text() : response.status));
  return { parent, build, clear, get, read };
}

test('a rebuild is served whole: changed files, new ones, and none that are gone', async () => {
  const { build, clear, read } = await site({ 'index.html': 'first', 'old.js': 'old' });
  expect([await read(''), await read('old.js')]).toEqual(['first', 'old']);
  clear();
  expect(await read('')).toBe(404);
  build({ 'index.html': 'the second, longer', 'new.js': 'new' });
  expect([await read(''), await read('old.js'), await read('new.js')]).toEqual(['the second, longer', 404, 'new']);
});

test('a browser asks again each time, and keeps its copy only until the file changes', async () => {
  const { build, get } = await site({ 'sw.js': 'first' });
  const { headers } = await get('sw.js');
  expect(headers.get('cache-control')).toContain('max-age=0');
  expect(headers.get('content-type')).toContain('javascript');
  const kept = { 'if-none-match': headers.get('etag') };
  expect((await get('sw.js', kept)).status).toBe(304);
  build({ 'sw.js': 'the second' });
  expect(await (await get('sw.js', kept)).text()).toBe('the second');
});

test('a file that vanishes between being found and being read is a 404, and the server goes on', async () => {
  const { build, read } = await site({ 'old.js': 'old' });
  const { createReadStream } = fs;
  const opening = vi.spyOn(fs, 'createReadStream').mockImplementationOnce((...args) => {
    build({ 'new.js': 'new' });
    return createReadStream(...args);
  });
  onTestFinished(() => opening.mockRestore());
  expect([await read('old.js'), await read('new.js')]).toEqual([404, 'new']);
});

test('nothing outside the folder is served, and a malformed address stops nothing', async () => {
  const { parent, read } = await site({ 'index.html': 'page' });
  writeFileSync(join(parent, 'beside.txt'), 'private');
  expect([await read('..%2Fbeside.txt'), await read('%E0%A4%A'), await read('')]).toEqual([404, 404, 'page']);
});

test('a file whose name holds a hash is kept for good', async () => {
  const { parent, get } = await site({});
  mkdirSync(join(parent, 'app/assets'));
  writeFileSync(join(parent, 'app/assets/menu-a1b2.js'), 'menu');
  expect((await get('assets/menu-a1b2.js')).headers.get('cache-control')).toContain('immutable');
});
