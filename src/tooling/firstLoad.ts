import type { Plugin, Rolldown } from 'vite';

/** The page itself stays out of both. Left with nothing but imports, it gets a script tag for each, and they run apart. */
const SCRIPTS = [
  { name: 'rules', tags: ['$initial'], test: /[\\/]src[\\/](engine|content)[\\/]/ },
  { name: 'app', tags: ['$initial'], test: (id) => !id.endsWith('.html') },
] satisfies Rolldown.CodeSplittingGroup[];

/** Has Chromium compile a script while it downloads, off the main thread. It works only on the first line. */
const COMPILE_HINT = '//# allFunctionsCalledOnLoad\n';

/** Splits the first load in two, so that the smaller part, the rules, runs while the larger is still downloading. */
export const firstLoad = (): Plugin => ({
  name: 'first-load',
  config: () => ({
    build: { modulePreload: { polyfill: false }, rolldownOptions: { output: { codeSplitting: { groups: SCRIPTS } } } },
  }),
  generateBundle: {
    order: 'post',
    handler(_, bundle) {
      for (const file of Object.values(bundle))
        if (file.type === 'chunk' && SCRIPTS.some(({ name }) => name === file.name))
          file.code = COMPILE_HINT + file.code;
    },
  },
});
