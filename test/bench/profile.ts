// What the parts that run in a browser share.
import type { Browser, CDPSession, Page } from '@playwright/test';

export const SLOWER = { rate: 4 };
export const viewport = { width: 1440, height: 900 };

export async function inNewProfile<T>(
  browser: Browser,
  run: (page: Page, session: CDPSession) => Promise<T>,
): Promise<T> {
  const context = await browser.newContext({ viewport, serviceWorkers: 'block' });
  try {
    const page = await context.newPage();
    return await run(page, await context.newCDPSession(page));
  } finally {
    await context.close();
  }
}

/** The page's heap in bytes, after a collection. */
export async function heapOf(session: CDPSession): Promise<number> {
  await session.send('HeapProfiler.collectGarbage');
  return (await session.send('Runtime.getHeapUsage')).usedSize;
}

/** Runs in the page: the time from the button's next release until a frame has no ghost, and shows something else there. */
function timeRelease(selector: string) {
  const shown = () => {
    const element = document.querySelector(selector);
    return element?.ariaValueText ?? element?.textContent;
  };
  const before = shown();
  window.released = new Promise((resolve, reject) => {
    async function onRelease({ timeStamp }: Event) {
      setTimeout(() => reject(new Error(`${selector} did not change.`)), 20_000);
      // What a frame shows is read as it starts, and the clock once it is painted.
      for (let isDone = false; !isDone;) {
        isDone = await new Promise((painted) =>
          requestAnimationFrame(() =>
            setTimeout(painted, 0, shown() !== before && !document.querySelector('[data-testid="ghost"]')),
          ),
        );
      }
      resolve(performance.now() - timeStamp);
    }
    addEventListener('mouseup', onRelease, { capture: true, once: true });
  });
}

/** Lets go of the mouse's button after a rest, and gives the time until what is at `selector` is painted with a change. */
export async function untilPainted(page: Page, selector: string, restMs: number): Promise<number> {
  await page.evaluate(timeRelease, selector);
  await page.waitForTimeout(restMs);
  await page.mouse.up();
  const time: number = await page.evaluate(() => window.released);
  await page.waitForTimeout(400);
  return time;
}
