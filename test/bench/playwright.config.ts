import { defineConfig } from '@playwright/test';
import { launchOptions } from '../browser/chromium';

export default defineConfig({
  testMatch: '*.bench.ts',
  outputDir: '../../test-results',
  timeout: 300_000,
  workers: 1,
  reporter: [['list'], ['./table.ts']],
  use: { launchOptions, actionTimeout: 20_000 },
});
