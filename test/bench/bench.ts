// What every part of the benchmark starts from. A part fails only if it cannot measure.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from '@playwright/test';
import { engineIn, serveBoth } from './site';

interface Built {
  folder: string;
  site: Awaited<ReturnType<typeof serveBoth>>;
  engine: ReturnType<typeof engineIn>;
}

const ONCE = { scope: 'worker', timeout: 300_000 } as const;

/** Declares a part. What it asks for is built once for the whole run. */
export const bench = test.extend<object, Built>({
  folder: [
    // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
    async ({}, run) => {
      const folder = mkdtempSync(join(tmpdir(), 'haversack-bench-'));
      await run(folder);
      rmSync(folder, { recursive: true });
    },
    ONCE,
  ],
  site: [
    async ({ folder, browser }, run) => {
      console.log(`Chromium ${browser.version()}`);
      const site = await serveBoth(join(folder, 'site'));
      await run(site);
      site.close();
    },
    ONCE,
  ],
  engine: [({ folder }, run) => run(engineIn(join(folder, 'engine'))), ONCE],
});

/** Adds a row to the table that ends the run. */
export function report(measure: string, result: string, target: string, met: boolean): void {
  const cells = [measure, result, target, met ? 'Yes' : '**No**'];
  bench.info().annotations.push({ type: 'row', description: JSON.stringify(cells) });
}

export const percentile = (values: number[], share: number) =>
  values.toSorted((one, other) => one - other)[Math.min(values.length - 1, Math.floor(values.length * share))]!;

export const median = (values: number[]) => percentile(values, 0.5);
