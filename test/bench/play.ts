// What is measured beyond the builder: a roll and damage on the sheet, and a large roster.
import type { Browser, Locator } from '@playwright/test';
import { hoard } from '../browser/builder';
import { appOn } from '../browser/saving';
import { median } from './bench';
import { heapOf, inNewProfile, SLOWER, untilPainted } from './profile';

const TRAY = '[aria-label="Tray"]';
const HIT_POINTS = '.sheet-banner [aria-label="Hit points"]';

async function timeClick(button: Locator, shown: string): Promise<number> {
  await button.hover();
  await button.page().mouse.down();
  return untilPainted(button.page(), shown, 100);
}

/** The times of eleven attack rolls until the tray shows each, and of eleven hits until the hit points have changed. */
export const playTimes = (browser: Browser, url: string, hero: object) =>
  inNewProfile(browser, async (page, session) => {
    const app = appOn(page);
    await page.goto(url);
    await app.load({ ...hero, held: [{ item: 'longsword' }] });
    await app.go('Sheet');
    await app.button('Damage').waitFor();
    await page.waitForLoadState('networkidle');
    await session.send('Emulation.setCPUThrottlingRate', SLOWER);
    const [rolls, hits]: number[][] = [[], []];
    while (rolls.length < 11) {
      rolls.push(await timeClick(page.locator('button[aria-label*="Longsword"][aria-label*="+"]').first(), TRAY));
      await page.keyboard.press('Escape');
      await page.locator('button:text-is("Damage")').first().click();
      await page.keyboard.type('1');
      hits.push(await timeClick(page.locator('button:text-is("Take 1")'), HIT_POINTS));
      await page.keyboard.press('Escape');
    }
    return { rolls, hits };
  });

/** The time from picking a backup until its characters are listed and saved, and the heap that they add, in kB. */
const restoring = (browser: Browser, url: string, size: number) =>
  inNewProfile(browser, async (page, session) => {
    const app = appOn(page);
    const backup = (name: string, length: number) => ({
      format: 'haversack-backup',
      version: 1,
      savedAt: '2026-01-01T00:00:00.000Z',
      characters: Array.from({ length }, (_, index) => ({
        format: 'haversack-character',
        version: 1,
        ...hoard(20),
        id: `${name}-${index}`,
        name: `${name} ${index}`,
      })),
    });
    async function restore(name: string, length: number) {
      const file = JSON.stringify(backup(name, length));
      const start = performance.now();
      await app.pick(file);
      await page.waitForFunction(
        (told) => document.querySelector('[aria-label="Notice"]')?.textContent.includes(told),
        `Imported ${length.toLocaleString('en-US')} characters`,
        { timeout: 120_000 },
      );
      await page.waitForFunction(() => document.querySelector('header')!.textContent.includes('Saved'), null, {
        timeout: 120_000,
      });
      return performance.now() - start;
    }
    await page.goto(`${url}#/characters`);
    // A small one first, so that neither fetching nor compiling the code is counted.
    await restore('First', 2);
    await page.waitForLoadState('networkidle');
    const before = await heapOf(session);
    const ms = await restore('Hero', size);
    return { ms, kB: ((await heapOf(session)) - before) / 1000 };
  });

/** The median of three restorings at each size. */
export async function rosterCosts(browser: Browser, url: string, sizes: number[]) {
  const costs = sizes.map((): { ms: number; kB: number }[] => []);
  for (let round = 0; round < 3; round++)
    for (const [index, size] of sizes.entries()) costs[index]!.push(await restoring(browser, url, size));
  const medians = (field: 'ms' | 'kB') => costs.map((some) => median(some.map((cost) => cost[field])));
  return { ms: medians('ms'), kB: medians('kB') };
}
