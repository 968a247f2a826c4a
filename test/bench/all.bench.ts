// `npm run bench`. It prints each figure beside its target, and fails only if it cannot measure.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { test as bench } from '@playwright/test';
import type { Row } from './derive';
import { bareDrag, builderDrag, coldLoad, dropTimes, heapSizes, percentile } from './pages';
import { build, serveBoth } from './site';
import { benchStorm } from './storm';

const folder = mkdtempSync(join(tmpdir(), 'haversack-bench-'));
let site: Awaited<ReturnType<typeof serveBoth>>;

const median = (values: number[]) => percentile(values, 0.5);
const report = (measure: string, value: string, target: string, met: boolean) =>
  console.log(`${met ? 'met   ' : 'MISSED'}  ${measure}: ${value}. Target: ${target}.`);

function reportRatio(measure: string, ours: number, bare: number, most: number) {
  const value = `${ours.toFixed(1)} ms, ${(ours / bare).toFixed(2)}× the bare page's ${bare.toFixed(1)} ms`;
  report(measure, value, `${most}×`, ours / bare <= most);
}

bench.beforeAll(async ({ browser }) => {
  site = await serveBoth(folder);
  console.log(`${cpus().length} × ${cpus()[0]?.model}, Node ${process.version}, Chromium ${browser.version()}`);
});

bench.afterAll(() => {
  site.close();
  rmSync(folder, { recursive: true });
});

bench('load', async ({ browser }) => {
  const [bare, ours] = [[], []];
  while (ours.length < 11) {
    bare.push(await coldLoad(browser, site.bare, { button: 'Add one', answer: 'Count 1' }));
    ours.push(await coldLoad(browser, site.app, { button: 'Add Ranger', answer: 'A Ranger · level 1' }));
  }
  const [time, bareTime] = [ours, bare].map((loads) => median(loads.map(({ ms }) => ms)));
  const [size, bareSize] = [ours, bare].map((loads) => Math.max(...loads.map(({ bytes }) => bytes)) / 1000);
  reportRatio('Cold load until the first click works', time, bareTime, 1.8);
  report('Transferred by then', `${size.toFixed(0)} kB (bare page ${bareSize.toFixed(0)} kB)`, '220 kB', size <= 220);
});

bench('drag', async ({ browser }) => {
  const bare = percentile(await bareDrag(browser, site.bare), 0.95);
  for (const items of [100, 1000]) {
    const frames = await builderDrag(browser, site.app, items);
    reportRatio(`95th percentile frame while dragging, ${items} items`, percentile(frames, 0.95), bare, 1.3);
    const late = frames.filter((ms) => ms > 1.3 * bare).length;
    console.log(
      `        ${late} of ${frames.length} frames were late, and the longest took ${Math.max(...frames).toFixed(0)} ms.`,
    );
  }
});

bench('drop', async ({ browser }) => {
  for (const items of [100, 1000]) {
    const times = await dropTimes(browser, site.app, items);
    const value = `${median(times).toFixed(0)} ms (slowest ${Math.max(...times).toFixed(0)} ms)`;
    report(`Drop until the sheet is painted, ${items} items`, value, '100 ms', median(times) <= 100);
  }
});

bench('derive', () => {
  build(join(folder, 'derive'), '--ssr', 'test/bench/derive.ts');
  const output = execFileSync('node', ['--experimental-default-type=module', join(folder, 'derive/derive.js')]);
  for (const { class: id, small, large } of JSON.parse(output.toString()) as Row[]) {
    report(`Deriving a level 20 ${id}, 100 items and 80 effects`, `${small.toFixed(2)} ms`, '0.59 ms', small <= 0.59);
    const value = `${large.toFixed(2)} ms, ${(large / small).toFixed(1)}×`;
    report('The same with 1,000 items and 800 effects', value, '12×', large / small <= 12);
  }
});

bench('heap', async ({ browser }) => {
  const [first, second, third] = await heapSizes(browser, site.app, 3);
  const value = [first, second, third].map((size) => `${size.toFixed(1)} MB`).join(', ');
  report(
    'Heap after 1,000, 2,000 and 3,000 moves',
    value,
    'under 50 MB, and within 0.5 MB from then on',
    first < 50 && third - first < 0.5,
  );
});

bench('storm', async ({ browser }) => {
  for (const { measure, value, target, met } of await benchStorm(browser, site.app))
    report(measure, value, target, met);
});
