import { join } from 'node:path';
import tailwindcss from '@tailwindcss/vite';
import react from '@vitejs/plugin-react';
import { dts } from 'rolldown-plugin-dts';
import type { UserConfig } from 'vite';
import { defineConfig } from 'vitest/config';
import { bundledEngine } from './src/tooling/bundledEngine.ts';
import { firstLoad } from './src/tooling/firstLoad.ts';
import { firstStyles } from './src/tooling/firstStyles.ts';
import { iconFiles } from './src/tooling/iconFiles.ts';
import { licenses } from './src/tooling/licenses.ts';
import { offline, WORKER_PACKAGES } from './src/tooling/offline.ts';
import { typeComments } from './src/tooling/typeComments.ts';

/** Packages that reach the app through no import: Tailwind's CSS, Vite's loader of chunks, and the service worker. */
const APP_EXTRAS = ['tailwindcss', 'vite', ...WORKER_PACKAGES];

/** The library is one script and one file of types, each with all that it needs inside. */
const library = (): UserConfig => ({
  plugins: [dts(), typeComments(), licenses()],
  oxc: { exclude: [/\.js$/, /\.d\.[cm]?ts$/] },
  build: {
    outDir: 'dist/library',
    copyPublicDir: false,
    lib: { entry: { index: 'src/library/index.ts' }, formats: ['es'] },
  },
});

/** The command line has its libraries inside, but for native ones, and lies beside the app that it serves. */
const commandLine = (): UserConfig => ({
  plugins: [licenses()],
  ssr: { noExternal: true, external: ['libsql', 'bufferutil', 'utf-8-validate'] },
  build: {
    outDir: 'dist/cli',
    copyPublicDir: false,
    rolldownOptions: { output: { chunkFileNames: '[name]-[hash].js' } },
  },
});

const app = (): UserConfig => ({
  plugins: [
    bundledEngine(),
    firstStyles(),
    react(),
    tailwindcss(),
    iconFiles(),
    firstLoad(),
    offline(),
    licenses(APP_EXTRAS),
  ],
  build: { outDir: 'dist/app', manifest: 'files.json', chunkSizeWarningLimit: 1200 },
});

export default defineConfig(({ isSsrBuild, mode }) => ({
  ...(isSsrBuild ? commandLine : mode === 'library' ? library : app)(),
  base: './',
  resolve: { alias: { '@': join(import.meta.dirname, 'src') } },
  test: {
    setupFiles: ['test/setup.ts'],
    testTimeout: 60_000,
    maxWorkers: '100%',
    // All state is in the app that a test makes, so files can share one load of the code and the rules.
    isolate: false,
    restoreMocks: true,
    unstubGlobals: true,
    // Sheets are many and short-lived, and with room for them the collector seldom runs.
    execArgv: ['--max-semi-space-size=64'],
    // Otherwise Testing Library prints the whole page for each try of a query that is still waiting.
    env: { DEBUG_PRINT_LIMIT: process.env.DEBUG_PRINT_LIMIT ?? '0' },
    // A worker starts afresh whenever the environment changes, so those that need a page run together.
    projects: [
      { extends: true, test: { name: 'components', include: ['test/**/*.test.tsx'], environment: 'jsdom' } },
      { extends: true, test: { name: 'plain', include: ['test/**/*.test.ts'] } },
    ],
  },
}));
