import AxeBuilder from '@axe-core/playwright';
import { test as base, expect, type Locator, type Page } from '@playwright/test';

/** Fails any test in which the page throws, logs an error, or asks another host for anything. */
export const test = base.extend({
  page: async ({ page }, run) => {
    const faults: string[] = [];
    page.on('pageerror', (error) => faults.push(String(error)));
    page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
    page.on(
      'request',
      (request) => /^https?:\/\/(?!127\.0\.0\.1[:/])/.test(request.url()) && faults.push(request.url()),
    );
    await run(page);
    expect(faults).toEqual([]);
  },
});

export { expect };

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

async function middleOf(locator: Locator) {
  await locator.scrollIntoViewIfNeeded();
  const box = (await locator.boundingBox())!;
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

/** Picks something up with the mouse and holds it over a target. `dragTo()` would drop nothing and raise no error. */
export async function holdOver(source: Locator, target: Locator) {
  const { mouse } = source.page();
  const from = await middleOf(source);
  await mouse.move(from.x, from.y);
  await mouse.down();
  await mouse.move(from.x + 12, from.y, { steps: 3 });
  await expect(source.page().getByTestId('ghost')).toBeAttached();
  const to = await middleOf(target);
  await mouse.move(to.x, to.y, { steps: 5 });
}

/** dnd-kit swallows clicks for 50 ms after a drop, and is ready for another drag after the next frame. */
async function settle(page: Page) {
  await expect(page.getByTestId('ghost')).not.toBeAttached();
  await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve, 60))));
}

export async function letGo(page: Page) {
  await page.mouse.up();
  await settle(page);
}

export async function drag(source: Locator, target: Locator) {
  await holdOver(source, target);
  await letGo(source.page());
}

/** A long press, a slide and a lift, as real touch events. */
export async function touchDrag(source: Locator, target: Locator) {
  const page = source.page();
  const session = await page.context().newCDPSession(page);
  const from = await middleOf(source);
  await session.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [from] });
  await expect(page.getByTestId('ghost')).toBeAttached();
  await session.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: [{ x: 195, y: 400 }] });
  await target.evaluate((element) => element.scrollIntoView({ block: 'center' }));
  const to = await middleOf(target);
  for (const touch of [{ x: to.x + 30, y: to.y }, to])
    await session.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: [touch] });
  await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  await settle(page);
}

/** Holds what is on screen to WCAG 2.2 AA in both themes, and to not scrolling sideways. */
export async function expectAccessible(page: Page) {
  for (const colorScheme of ['light', 'dark'] as const) {
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
    const { violations } = await new AxeBuilder({ page })
      // There are no frames, so axe needs no second page to join their results.
      .setLegacyMode()
      .withTags(['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa', 'best-practice'])
      .analyze();
    expect(
      violations.flatMap(({ id, nodes }) =>
        nodes.map((node) => `${colorScheme} ${id}: ${node.html.slice(0, 160)} ${node.failureSummary}`),
      ),
    ).toEqual([]);
  }
  expect(await page.evaluate(() => document.documentElement.scrollWidth - document.documentElement.clientWidth)).toBe(
    0,
  );
}
