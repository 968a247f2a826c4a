import { defineConfig } from '@playwright/test';
import { shellOptions } from './chromium';

const port = process.env.PORT ?? '4748';

// The production build, served by the command line. APP_DIR names another build's `app` folder to serve instead.
const command = process.env.APP_DIR
  ? `npx vite build --ssr src/cli/main.ts --outDir "$APP_DIR/../cli" && node "$APP_DIR/../cli/main.js" --port ${port}`
  : `node dist/cli/main.js --port ${port}`;

export default defineConfig({
  testMatch: '*.spec.ts',
  outputDir: '../../test-results',
  timeout: 120_000,
  expect: { timeout: 15_000 },
  workers: process.env.APP_DIR ? 1 : 2,
  fullyParallel: true,
  forbidOnly: true,
  reporter: 'list',
  use: {
    baseURL: `http://127.0.0.1:${port}/`,
    viewport: { width: 1440, height: 900 },
    serviceWorkers: 'block',
    actionTimeout: 20_000,
    launchOptions: shellOptions,
  },
  webServer: { command, cwd: '../..', url: `http://127.0.0.1:${port}/` },
});
