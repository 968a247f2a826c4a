// `npm run bench`. Each figure is set against the bare page, the baseline or a smaller size in the same run.
import { join } from 'node:path';
import { hoard } from '../browser/builder';
import { bench, median, percentile, report } from './bench';
import { coldLoad, returnVisits } from './loads';
import { bareDrag, bareDropTimes, builderDrag, dropTimes, heapSizes } from './pages';
import { playTimes, rosterCosts } from './play';
import { BASELINE, baselineTimers } from './site';
import { benchStorm } from './storm';

const ITEMS = [100, 1000];

const count = (value: number) => value.toLocaleString('en-US', { maximumFractionDigits: 0 });
const ms = (value: number) => `${value < 10 ? value.toFixed(2) : count(value)} ms`;
const times = (ratio: number) => `${ratio.toFixed(ratio < 5 ? 2 : 1)}×`;
const against = (ours: number, other: number, whose = 'the bare page’s') =>
  `${ms(ours)}, ${times(ours / other)} ${whose} ${ms(other)}`;

function reportGrowth(measure: string, costs: { ms: number[]; kB: number[] }) {
  const [time, memory] = [costs.ms, costs.kB].map(([small, large]) => large! / small!) as [number, number];
  const result = `${times(time)} the time (${ms(costs.ms[1]!)}), ${times(memory)} the memory (${(costs.kB[1]! / 1000).toFixed(1)} MB)`;
  report(measure, result, '10×', time <= 10 && memory <= 10);
}

bench('load', async ({ browser, site }) => {
  const [bare, ours] = [[], []];
  while (ours.length < 11) {
    bare.push(await coldLoad(browser, site.bare, { button: 'Add one', answer: 'Count 1' }));
    ours.push(await coldLoad(browser, site.app, { button: 'Add Ranger', answer: 'A Ranger · level 1' }));
  }
  const [time, bareTime] = [ours, bare].map((loads) => median(loads.map((load) => load.ms)));
  const [size, bareSize] = [ours, bare].map((loads) => Math.max(...loads.map(({ bytes }) => bytes)) / 1000);
  report('Cold load until the first click works', against(time, bareTime), '1.5×', time / bareTime <= 1.5);
  const { font } = ours.find(({ bytes }) => bytes / 1000 === size);
  const typeface = font > 0 ? `, of which the typeface is ${(font / 1000).toFixed(1)} kB` : '';
  const result = `${size.toFixed(1)} kB${typeface}; the bare page takes ${count(bareSize)} kB`;
  report('Transferred by then', result, '170 kB', size <= 170);
});

bench('return', async ({ site, engine, folder }) => {
  const { ours, bare } = await returnVisits(join(folder, 'profile'), site, { ...engine('hero'), name: 'Ilsa' });
  const [time, bareTime] = [median(ours), median(bare)];
  report('Return visit until the sheet takes a tap', against(time, bareTime), '1.5×', time / bareTime <= 1.5);
});

bench('drag', async ({ browser, site }) => {
  const bare = percentile(await bareDrag(browser, site.bare), 0.95);
  for (const items of ITEMS) {
    const frames = await builderDrag(browser, site.app, items);
    const slow = percentile(frames, 0.95);
    const late = (100 * frames.filter((time) => time > 1.3 * bare).length) / frames.length;
    const result = `${against(slow, bare)}; ${late.toFixed(1)}% are late`;
    report(`95th percentile drag frame, ${count(items)} items`, result, '1.3×', slow / bare <= 1.3);
  }
});

bench('drop, roll and damage', async ({ browser, site }) => {
  const bare = median(await bareDropTimes(browser, site.bare));
  const most = Math.max(50, 3 * bare);
  for (const items of ITEMS) {
    const { rolls, hits } = await playTimes(browser, site.app, hoard(items));
    const acts = { Drop: await dropTimes(browser, site.app, items), Roll: rolls, Damage: hits };
    for (const [act, all] of Object.entries(acts)) {
      const result = against(median(all), bare, 'the bare drop’s');
      report(`${act} until painted, ${count(items)} items`, result, '3×, or 50 ms', median(all) <= most);
    }
  }
});

bench('derive', ({ engine, folder }) => {
  for (const {
    id,
    ms: [ours, old],
  } of engine('derive', baselineTimers(folder)))
    report(`Deriving a level 20 ${id}`, against(ours, old, `${BASELINE}’s`), '1×', ours <= old);
});

bench('growth', async ({ browser, site, engine }) => {
  for (const costs of engine('items')) reportGrowth(`1,000 items against 100, on a ${costs.id}`, costs);
  reportGrowth('10,000 pack entries against 1,000', engine('entries'));
  reportGrowth('1,000 characters against 100', await rosterCosts(browser, site.app, [100, 1000]));
});

bench('heap', async ({ browser, site }) => {
  const [first, second, third] = await heapSizes(browser, site.app, 3);
  const result = [first, second, third].map((size) => `${size.toFixed(1)} MB`).join(', ');
  report('Heap after 1,000, 2,000 and 3,000 moves', result, '50 MB, and level', first < 50 && third - first < 0.5);
});

bench('storm', async ({ browser, site }) => {
  for (const { measure, value, target, met } of await benchStorm(browser, site.app))
    report(measure, value, target, met);
});
