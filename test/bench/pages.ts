// What is measured in the builder: a drag, a drop and the heap.
import type { Browser, CDPSession, Locator, Page } from '@playwright/test';
import { builderOn, hoard } from '../browser/builder';
import { heapOf, inNewProfile, SLOWER, untilPainted } from './profile';

async function pickUp(source: Locator) {
  const { mouse } = source.page();
  const { x, y, height } = (await source.boundingBox())!;
  await mouse.move(x + 60, y + height / 2);
  await mouse.down();
  await mouse.move(x + 80, y + height / 2, { steps: 3 });
}

/**
 * The times between frames while the pointer loops three times over the middle of the window. Like a hand, it keeps its
 * own pace: half a second for a quarter of a loop, and then a rest that brings up a preview. `page.mouse` would run a
 * script in the page at each move.
 */
async function framesOfDrag(page: Page, session: CDPSession, source: Locator): Promise<number[]> {
  await session.send('Emulation.setCPUThrottlingRate', SLOWER);
  await pickUp(source);
  await page.evaluate(() => {
    window.frames_ = [];
    requestAnimationFrame(function onFrame(now) {
      window.frames_.push(now);
      requestAnimationFrame(onFrame);
    });
  });
  for (let leg = 0; leg < 12; leg++) {
    const start = performance.now();
    for (let share = 0; share < 1;) {
      share = Math.min(1, (performance.now() - start) / 500);
      const angle = ((leg + share) / 4 + 1 / 6) * 2 * Math.PI;
      const [x, y] = [700 - 300 * Math.cos(angle), 480 + 180 * Math.sin(angle)];
      await session.send('Input.dispatchMouseEvent', { type: 'mouseMoved', x, y, button: 'left', buttons: 1 });
    }
    await page.waitForTimeout(300);
  }
  const times: number[] = await page.evaluate(() => window.frames_);
  await page.keyboard.press('Escape');
  await page.mouse.up();
  return times.slice(1).map((time, index) => time - times[index]!);
}

export const bareDrag = (browser: Browser, url: string) =>
  inNewProfile(browser, async (page, session) => {
    await page.goto(url);
    return framesOfDrag(page, session, page.getByText('Row 5'));
  });

async function withHoard(page: Page, url: string, items: number) {
  const builder = builderOn(page);
  await page.goto(url);
  await builder.load(hoard(items));
  await builder.tab('Gear');
  await builder.carried('Satchel 1').waitFor();
  await page.waitForLoadState('networkidle');
  return builder;
}

const firstListed = (page: Page) => builderOn(page).catalog.locator('li [data-drag]').first();

export const builderDrag = (browser: Browser, url: string, items: number) =>
  inNewProfile(browser, async (page, session) => {
    await withHoard(page, url, items);
    return framesOfDrag(page, session, firstListed(page));
  });

/** Eleven drops, each timed until what is at `shown` has changed. */
async function timesOfDrops(session: CDPSession, source: Locator, target: Locator, shown: string): Promise<number[]> {
  const page = source.page();
  await session.send('Emulation.setCPUThrottlingRate', SLOWER);
  const times: number[] = [];
  while (times.length < 11) {
    // Near the window's edge, the drag would scroll the target away.
    await target.evaluate((element) => element.scrollIntoView({ block: 'center' }));
    await pickUp(source);
    await target.hover({ force: true });
    times.push(await untilPainted(page, shown, 300));
  }
  return times;
}

export const bareDropTimes = (browser: Browser, url: string) =>
  inNewProfile(browser, async (page, session) => {
    await page.goto(url);
    return timesOfDrops(session, page.getByText('Row 5'), page.locator('output'), 'output');
  });

export const dropTimes = (browser: Browser, url: string, items: number) =>
  inNewProfile(browser, async (page, session) => {
    const builder = await withHoard(page, url, items);
    const row = await builder.find('Gear', 'Dagger');
    return timesOfDrops(session, row, builder.loose, '[aria-label="Live sheet"] [aria-label="Load"][aria-valuetext]');
  });

/** The heap in MB, after a collection, at each thousandth move. A move is a click that swaps one word for another. */
export const heapSizes = (browser: Browser, url: string, thousands: number) =>
  inNewProfile(browser, async (page, session) => {
    const builder = await withHoard(page, url, 100);
    await builder.tab('Abilities');
    const sizes: number[] = [];
    while (sizes.length < thousands) {
      await page.evaluate(async () => {
        for (let move = 0; move < 1000; move++) {
          const word = move % 2 === 0 ? 'Slim' : 'Sneaky';
          document.querySelector<HTMLElement>(`[aria-label="Add ${word}"]`)!.click();
          await new Promise(requestAnimationFrame);
          const sockets = document.querySelector('[aria-label="Live sheet"]')!.textContent;
          if (!sockets.includes(word.toLowerCase())) throw new Error(`${word} did not land.`);
        }
      });
      sizes.push((await heapOf(session)) / 1e6);
    }
    return sizes;
  });
