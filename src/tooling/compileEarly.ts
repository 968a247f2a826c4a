import type { Plugin } from 'vite';

/** Has Chromium compile the first load while it downloads, off the main thread. The hint works only on the first line. */
export const compileEarly = (): Plugin => ({
  name: 'compile-early',
  generateBundle: {
    order: 'post',
    handler(_, bundle) {
      for (const file of Object.values(bundle))
        if (file.type === 'chunk' && file.isEntry) file.code = `//# allFunctionsCalledOnLoad\n${file.code}`;
    },
  },
});
