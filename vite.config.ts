import { join } from 'node:path';
import tailwindcss from '@tailwindcss/vite';
import react from '@vitejs/plugin-react';
import { dts } from 'rolldown-plugin-dts';
import type { UserConfig } from 'vite';
import { defineConfig } from 'vitest/config';
import { firstLoad } from './src/tooling/firstLoad.ts';
import { firstStyles } from './src/tooling/firstStyles.ts';
import { iconFiles } from './src/tooling/iconFiles.ts';
import { licenses } from './src/tooling/licenses.ts';
import { offline, WORKER_PACKAGES } from './src/tooling/offline.ts';
import { typeComments } from './src/tooling/typeComments.ts';

/** Tests of code that keeps no state can share one load of the rules. */
const PURE_TESTS = ['test/{engine,files,content,fuzz}/**/*.test.ts'];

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

/** The command line is one file with its libraries inside, beside the app that it serves. */
const commandLine = (): UserConfig => ({
  plugins: [licenses()],
  ssr: { noExternal: true },
  build: { outDir: 'dist/cli', copyPublicDir: false },
});

const app = (): UserConfig => ({
  plugins: [firstStyles(), react(), tailwindcss(), iconFiles(), firstLoad(), offline(), licenses(APP_EXTRAS)],
  build: { outDir: 'dist/app', chunkSizeWarningLimit: 1200 },
});

export default defineConfig(({ isSsrBuild, mode }) => ({
  ...(isSsrBuild ? commandLine : mode === 'library' ? library : app)(),
  base: './',
  resolve: { alias: { '@': join(import.meta.dirname, 'src') } },
  test: {
    setupFiles: ['test/setup.ts'],
    testTimeout: 60_000,
    maxWorkers: '100%',
    projects: [
      { extends: true, test: { name: 'pure', include: PURE_TESTS, isolate: false } },
      { extends: true, test: { name: 'stateful', include: ['test/**/*.test.{ts,tsx}'], exclude: PURE_TESTS } },
    ],
  },
}));
