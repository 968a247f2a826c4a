import type { Plugin, Rolldown } from 'vite';

/** The page itself stays out of both. Left with nothing but imports, it gets a script tag for each, and they run apart. */
const SCRIPTS = [
  { name: 'rules', tags: ['$initial'], test: /[\\/]src[\\/](engine|content)[\\/]/ },
  { name: 'app', tags: ['$initial'], test: (id) => !id.endsWith('.html') },
] satisfies Rolldown.CodeSplittingGroup[];

/**
 * The scripts that come later, by the paths under `src` that begin them. Each takes along whatever it imports that none
 * above it has, so it needs only those above it. What is in none gets scripts of its own from the bundler.
 */
const LATER = {
  styles: 'ui/later.css',
  fileBar: 'features/characters/FileBar',
  content: 'store/wholeRules',
  storage: 'store/storage/',
  creatures: 'content/withCreatures',
  rules2014: 'content/library',
  menu: 'ui/MenuPopup',
  common: 'engine/|store/(?!party/)|ui/(?!forms/|printed/|packs/)|files/(?!imports/|exports/|pdf/|jsonSchemas)',
  sheet: 'features/sheet/SheetPage',
  forms: 'ui/',
  characters: 'features/characters/',
  builder: 'features/builder/',
  exports: 'files/exports/',
  importers: 'files/imports/',
  pdfReader: 'files/pdf/readPdf',
  pdfWriter: 'files/pdf/writePdf',
  sheetDialogs: 'features/sheet/',
  homebrew: 'features/homebrew/',
  party: 'features/party/|store/party/rolls',
  live: 'store/party/',
  adventure: 'features/adventure/',
  storm: 'features/storm/',
  pages: 'app/(About|NotFound)Page',
  sheetPages: 'app/(Print|RestorePoint|Shared)Page',
};

const GROUPS = [
  ...SCRIPTS,
  ...Object.entries(LATER).map(([name, paths]) => ({
    name,
    test: new RegExp(`^(?!.*node_modules).*/src/(${paths})`.replaceAll('/', '[\\\\/]')),
  })),
];

/** Has Chromium compile a script while it downloads, off the main thread. It works only on the first line. */
const COMPILE_HINT = '//# allFunctionsCalledOnLoad\n';

/**
 * Splits the first load in two, so that the smaller part, the rules, runs while the larger is still downloading, and
 * joins the rest into a few scripts. The page goes without its comments.
 */
export const firstLoad = (): Plugin => ({
  name: 'first-load',
  config: () => ({
    // The router asks for a stand-in for a hook that React has had since version 18.
    resolve: { alias: { 'use-sync-external-store/shim/index.js': 'react' } },
    build: { modulePreload: { polyfill: false }, rolldownOptions: { output: { codeSplitting: { groups: GROUPS } } } },
  }),
  transformIndexHtml: { order: 'pre', handler: (html) => html.replaceAll(/\s*(<!--.*-->|^ *\/\/ .*)/gm, '') },
  generateBundle: {
    order: 'post',
    handler(_, bundle) {
      for (const file of Object.values(bundle))
        if (file.type === 'chunk' && SCRIPTS.some(({ name }) => name === file.name))
          file.code = COMPILE_HINT + file.code;
    },
  },
});
