import { resolve } from 'node:path';
import { build, type Plugin, type Rolldown } from 'vite';

const ENGINE = resolve('src/engine/index.ts');

/**
 * Gives tests the engine as one module. Vitest turns every use of an import into a call of a getter, which slows the
 * engine's inner loops. A test that imports one of the engine's own files gets a second copy of that file.
 */
export function bundledEngine(): Plugin {
  return {
    name: 'bundled-engine',
    enforce: 'pre',
    apply: (_, { mode }) => mode === 'test',
    async load(id) {
      if (id !== ENGINE) return undefined;
      const built = await build({
        configFile: false,
        logLevel: 'error',
        build: { ssr: id, write: false, sourcemap: 'hidden' },
      });
      const [{ code, map, moduleIds }] = (built as Rolldown.RolldownOutput).output;
      for (const file of moduleIds) if (!file.startsWith('\0')) this.addWatchFile(file);
      return { code, map: map && { ...map, sources: map.sources.map((source) => resolve('dist', source ?? '')) } };
    },
  };
}
