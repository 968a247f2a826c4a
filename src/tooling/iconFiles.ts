import { icons as gameIcons } from '@iconify-json/game-icons';
import { optimize } from 'svgo';
import type { Plugin } from 'vite';
import { iconsByFile, namedIcons } from './namedIcons.ts';

/** The first screen's icons: its own, each layer's, and each class's, which is the first that its file names. */
function firstIcons(): string[] {
  const icons = iconsByFile().flatMap(([file, named]) => {
    if (/\bclasses\b/.test(file)) return named.slice(0, 1);
    return /\b(builder|Header|Crest|layers\.json)\b/.test(file) ? named : [];
  });
  return [...new Set(icons)];
}

/** The icons that a new player meets next: those of words and origins. */
const earlyIcons = (): Set<string> =>
  new Set(iconsByFile().flatMap(([file, named]) => (/\b(first|origins|older|ui)\b/.test(file) ? named : [])));

/** Rounding to an icon's grid of 512 halves its size and does not show, so long as no curve is turned into an arc. */
const ROUNDING = { floatPrecision: 0, makeArcs: { threshold: 0, tolerance: 0 }, smartArcRounding: false };

/** An icon's outline. Each is one path. */
function pathOf(name: string, isRounded: boolean): string {
  const body = gameIcons.icons[name]?.body;
  if (!body) throw new Error(`There is no game icon named "${name}".`);
  const exact = `<svg>${body}</svg>`;
  const svg = isRounded ? optimize(exact, { plugins: [{ name: 'convertPathData', params: ROUNDING }] }).data : exact;
  const [, path] = /^<svg><path fill="currentColor" d="([^"]+)"\/><\/svg>$/.exec(svg) ?? [];
  if (!path) throw new Error(`The icon "${name}" is more than one path.`);
  return path;
}

/** Publishes the icons in use: the first screen's in the page itself, and the others as two scripts that come later. */
export function iconFiles(): Plugin {
  let isBuild = false;
  const paths = (areEarly: boolean): Record<string, string> => {
    const [first, early] = [firstIcons(), earlyIcons()];
    const names = namedIcons().filter((name) => !first.includes(name) && early.has(name) === areEarly);
    return Object.fromEntries(names.map((name) => [name, pathOf(name, isBuild)]));
  };
  const modules: Record<string, () => unknown> = {
    'virtual:icon-names': namedIcons,
    'virtual:icons-in-page': firstIcons,
    'virtual:icons-early': () => paths(true),
    'virtual:icons-late': () => paths(false),
  };
  return {
    name: 'icon-files',
    configResolved: ({ command }) => void (isBuild = command === 'build'),
    resolveId: { filter: { id: /^virtual:icon/ }, handler: (id) => `\0${id}` },
    load: {
      // oxlint-disable-next-line no-control-regex -- the mark of a module that is no file
      filter: { id: /^\0virtual:icon/ },
      handler: (id) => `export default ${JSON.stringify(modules[id.slice(1)]?.())};`,
    },
    transformIndexHtml() {
      const inPage = firstIcons().map((name) => `<path id="icon-${name}" d="${pathOf(name, isBuild)}"/>`);
      return [{ tag: 'div', attrs: { hidden: true }, children: `<svg>${inPage.join('')}</svg>`, injectTo: 'body' }];
    },
  };
}
