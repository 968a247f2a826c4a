import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { format } from 'prettier';
import { expect, test } from 'vitest';
import { PAGES } from './pages';

test.each(Object.entries(PAGES))('docs/reference/%s.md is up to date (npm run schemas)', async (name, write) => {
  await expect(await format(write(), { parser: 'markdown' })).toMatchFileSnapshot(`../../docs/reference/${name}.md`);
});

test.each(['moves', 'functions'] as const)('each of the %s has a comment that says what it does', (name) => {
  expect(PAGES[name]().match(/^.*\| +\|$/gm)).toBeNull();
});

const anchorsOf = (file: string) =>
  [...readFileSync(file, 'utf8').matchAll(/^#+ (.*)/gm)].map(([, title]) =>
    title
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );

test('every link in the manual leads to a file and a heading', () => {
  const pagesIn = (folder: string) =>
    readdirSync(folder).flatMap((name) => (name.endsWith('.md') ? join(folder, name) : []));
  const broken = ['README.md', ...pagesIn('docs'), ...pagesIn('docs/reference')].flatMap((page) =>
    [...readFileSync(page, 'utf8').matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g)].flatMap(([link, path, anchor]) => {
      const file = path ? join(dirname(page), path) : page;
      return existsSync(file) && (!anchor || anchorsOf(file).includes(anchor)) ? [] : `${page}: ${link}`;
    }),
  );
  expect(broken).toEqual([]);
});
