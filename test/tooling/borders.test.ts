import { spawnSync } from 'node:child_process';
import { copyFileSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { library } from '@/content/library';

const importing = (path: string) => `export * from '${path}';`;

const CROSSINGS = [
  ['engine/gear', importing('../../store/app')],
  ['engine/gear', importing('./../../store/app')],
  ['engine/gear', importing('../../../src/store/app')],
  ['engine', importing('../files')],
  ['engine', importing('@/content/library')],
  ['engine', 'export const die = Math.random();'],
  ['engine', 'export const now = Date.now();'],
  ['features/storm/rules', 'export const die = Math.random();'],
  ['files', importing('../store/app')],
  ['store/storage', importing('../../ui/Button')],
  ['ui', importing('../features/builder/view')],
  ['features/sheet/gear', importing('../../builder/view')],
  ['features/sheet', importing('../../features/builder/view')],
  ['features/sheet', importing('../../app/routes')],
  ['cli', importing('@/store/app')],
  ['party', importing('yjs')],
  ['party', 'export const now = Date.now();'],
  ['store/party', importing('@/host/Host')],
  ['features/sheet/gear', importing('../../party/sitting')],
];
const ALLOWED = [
  ['engine/gear', importing('../sheet/features')],
  ['features/sheet/gear', importing('../features/lines')],
  ['store/storage', importing('../app')],
];

test('the linter refuses each crossing of a border, however the path is written, and nothing within one', () => {
  const folder = mkdtempSync(join(tmpdir(), 'borders-'));
  copyFileSync('.oxlintrc.json', join(folder, '.oxlintrc.json'));
  const paths = [...CROSSINGS, ...ALLOWED].map(([place, code], index) => {
    const path = `src/${place}/case${index}.ts`;
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), `${code}\n`);
    return path;
  });
  const { stdout } = spawnSync(resolve('node_modules/.bin/oxlint'), ['-f', 'json'], { cwd: folder, encoding: 'utf8' });
  rmSync(folder, { recursive: true });
  const refused = new Set(
    JSON.parse(stdout).diagnostics.flatMap(({ code, filename }) => (code.includes('no-restricted') ? filename : [])),
  );
  expect(paths.map((path) => refused.has(path))).toEqual([...CROSSINGS.map(() => true), ...ALLOWED.map(() => false)]);
});

test('the engine’s code names no class, species, feat, spell or condition', () => {
  const { classes, subclasses, species, backgrounds, feats, conditions, powers } = library({});
  const spells = [...powers.values()].filter(({ id, spell }) => spell && id.includes('-')).map(({ id }) => id);
  const ids = new Set([
    ...[classes, subclasses, species, backgrounds, feats, conditions].flatMap((list) => [...list.keys()]),
    ...spells,
  ]);
  const named = Object.keys(import.meta.glob('../../src/engine/**/*.ts')).flatMap((path) =>
    [...readFileSync(join(import.meta.dirname, path), 'utf8').matchAll(/'([a-z-]+)'/g)].flatMap(([, word]) =>
      ids.has(word) ? `${path}: ${word}` : [],
    ),
  );
  expect(ids.size).toBeGreaterThan(200);
  expect(named).toEqual([]);
});
