// A first visit and a return visit, each until a click works.
import { chromium, type Browser, type Page } from '@playwright/test';
import { builderOn } from '../browser/builder';
import { launchOptions } from '../browser/chromium';
import { inNewProfile, SLOWER, viewport } from './profile';

const NETWORK = { offline: false, latency: 150, downloadThroughput: 1_600_000 / 8, uploadThroughput: 750_000 / 8 };

/** A button, by its label or its words, and the words or the label that it brings. */
interface Click {
  button: string;
  answer: string;
}

/** Runs in the page: clicks a button in the frame after it shows, and notes when the answer has been painted. */
function clickWhenThere({ button, answer }: Click) {
  const painted = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  const labelled = (label: string) => document.querySelector<HTMLElement>(`[aria-label="${label}"]`);
  const find = () =>
    labelled(button) ?? [...document.querySelectorAll('button')].find(({ textContent }) => textContent === button);
  window.worked = (async () => {
    while (!find()) await new Promise(requestAnimationFrame);
    await new Promise((resolve) => setTimeout(resolve));
    find()!.click();
    do await painted();
    while (!labelled(answer) && !document.body.textContent.includes(answer));
    const ms = performance.now();
    const arrived = [...performance.getEntriesByType('navigation'), ...performance.getEntriesByType('resource')];
    const sizeOf = (entries: PerformanceEntry[]) =>
      entries.reduce((sum, entry) => sum + (entry as PerformanceResourceTiming).transferSize, 0);
    return { ms, bytes: sizeOf(arrived), font: sizeOf(arrived.filter(({ name }) => name.endsWith('.woff2'))) };
  })();
}

async function visit(page: Page, url: string, click: Click): Promise<{ ms: number; bytes: number; font: number }> {
  const session = await page.context().newCDPSession(page);
  await session.send('Network.enable');
  await session.send('Network.emulateNetworkConditions', NETWORK);
  await session.send('Emulation.setCPUThrottlingRate', SLOWER);
  await page.addInitScript(clickWhenThere, click);
  await page.goto(url, { waitUntil: 'commit' });
  return page.evaluate(() => window.worked);
}

export const coldLoad = (browser: Browser, url: string, click: Click) =>
  inNewProfile(browser, (page) => visit(page, url, click));

/** The times of eleven later visits to each page, in new tabs of a profile on disk that has seen both. */
export async function returnVisits(folder: string, site: { app: string; bare: string }, hero: object) {
  const context = await chromium.launchPersistentContext(folder, { ...launchOptions, viewport });
  try {
    const first = await context.newPage();
    await first.goto(site.bare);
    await first.goto(site.app);
    await builderOn(first).load(hero);
    await first.waitForFunction(() => navigator.serviceWorker.controller, null, { timeout: 90_000 });
    await first.close();
    const workers = await context.newCDPSession(context.pages()[0]!);
    await workers.send('ServiceWorker.enable');
    async function again(url: string, click: Click) {
      // A player comes back long after the browser has put the service worker to sleep.
      await workers.send('ServiceWorker.stopAllWorkers');
      const page = await context.newPage();
      const { ms } = await visit(page, url, click);
      await page.close();
      return ms;
    }
    const [bare, ours]: number[][] = [[], []];
    while (ours.length < 11) {
      bare.push(await again(site.bare, { button: 'Add one', answer: 'Count 1' }));
      ours.push(await again(`${site.app}#/sheet`, { button: 'Damage', answer: 'Amount of hit points' }));
    }
    return { ours, bare };
  } finally {
    await context.close();
  }
}
