import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { normalizePath, type Plugin, type Rolldown } from 'vite';

const SOURCE = join(import.meta.dirname, '..');
const inSource = (path: string): string => normalizePath(join(SOURCE, path));

/** What the first screen draws: the app, and the file bar that follows it. */
const ROOTS = ['app/main.tsx', 'features/characters/FileBar.tsx'];

/** The source files that these import at once, to any depth. The engine and the content name no classes. */
function filesUnder(roots: string[]): Set<string> {
  const files = new Set(roots.map(inSource));
  for (const file of files) {
    const imports = readFileSync(file, 'utf8').matchAll(
      /^(?:import|export) (?!type )[^;']*from '((?:\.|@\/)[^']*)';/gm,
    );
    for (const [, name = ''] of imports) {
      if (/^@\/(engine|content)/.test(name)) continue;
      const path = name.startsWith('@/') ? inSource(name.slice(2)) : normalizePath(join(dirname(file), name));
      const found = ['.ts', '.tsx', '/index.ts'].map((ending) => path + ending).find(existsSync);
      if (found) files.add(found);
    }
  }
  return files;
}

/** The line is idle while the browser asks for the scripts, so styles that come inside the page take no time. */
function withStylesInside(html: string, bundle: Rolldown.OutputBundle): string {
  const [link = '', name = ''] = /<link rel="stylesheet"[^>]* href="\.\/([^"]+)">/.exec(html) ?? [];
  const { source } = bundle[name] as Rolldown.OutputAsset;
  // A later script would otherwise fetch them again, and lay them over `later.css`.
  delete bundle[name];
  for (const file of Object.values(bundle)) if (file.type === 'chunk') file.viteMetadata?.importedCss.delete(name);
  return html.replace(link, () => `<style>${String(source).replaceAll('url(./', 'url(./assets/')}</style>`);
}

/**
 * Leaves in `theme.css` only the utilities that the first screen names. Every other component waits for `later.css`,
 * which has them all again, since a utility wins by its place among the others.
 */
export function firstStyles(): Plugin {
  let first = new Set<string>();
  return {
    name: 'first-styles',
    apply: 'build',
    enforce: 'pre',
    transformIndexHtml: { order: 'post', handler: (html, { bundle = {} }) => withStylesInside(html, bundle) },
    buildStart: () => void (first = filesUnder(ROOTS)),
    transform: {
      filter: { id: /(\.tsx|\/theme\.css)$/ },
      handler(code, id) {
        if (id.endsWith('.tsx'))
          return first.has(id) ? undefined : { code: `${code}\nimport '@/ui/later.css';`, map: null };
        const sources = [...first].map((file) => `@source ${JSON.stringify(file)};`);
        return { code: [code.replace("source('..')", 'source(none)'), ...sources].join('\n'), map: null };
      },
    },
  };
}
