// The costs that are the same on every machine: bytes, renders and mounted rows. Times are in test/bench.
import { gzipSync } from 'node:zlib';
import type { Page } from '@playwright/test';
import { builderOn, hoard } from './builder';
import { drag, expect, holdOver, letGo, test } from './support';

test('the first screen works on 170 kB, gzipped, and its typeface takes 16 kB more', async ({ page }) => {
  const [sizes, fonts]: Promise<number>[][] = [[], []];
  page.on('response', (response) => {
    const size = response.ok() && response.body().then((body) => gzipSync(body).length);
    if (size) (response.url().endsWith('.woff2') ? fonts : sizes).push(size);
  });
  // The rest is fetched after the first paint, which a stopped clock never reports.
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(1000);
  const builder = builderOn(page);
  await page.goto('./', { waitUntil: 'networkidle' });
  await builder.button('Add Ranger').dispatchEvent('click');
  await expect(builder.keyNumber('Hit points')).toHaveText('10 Hit points');
  const total = async (list: Promise<number>[]) => (await Promise.all(list)).reduce((sum, size) => sum + size);
  expect(await total(sizes)).toBeLessThanOrEqual(170_000);
  expect(await total(fonts)).toBeLessThanOrEqual(16_000);
});

test('while the app downloads, the page says so in its middle, and fetches no font', async ({ page }) => {
  const requested: string[] = [];
  page.on('request', (request) => requested.push(request.url()));
  await page.route('**/assets/app-*.js', (route) => route.fulfill({ contentType: 'text/javascript', body: '' }));
  await page.goto('./', { waitUntil: 'networkidle' });
  const { y } = (await page.getByText('Unpacking Haversack…').boundingBox())!;
  expect(Math.abs(y - page.viewportSize()!.height / 2)).toBeLessThan(60);
  expect(requested.filter((url) => /\/rules-.*\.js$/.test(url))).toHaveLength(1);
  expect(requested.filter((url) => url.includes('.woff'))).toEqual([]);
});

/** Runs in the page. Counts the components that React renders, through the hook that it offers its developer tools. */
function countRenders() {
  const COMPONENT_TAGS = [0, 1, 11, 15];
  const PERFORMED_WORK = 1;
  const rendersUnder = (fiber) => {
    let count = Number(COMPONENT_TAGS.includes(fiber.tag) && (fiber.flags & PERFORMED_WORK) > 0);
    if (fiber.child !== fiber.alternate?.child)
      for (let child = fiber.child; child; child = child.sibling) count += rendersUnder(child);
    return count;
  };
  Object.assign(window, {
    commits: [],
    __REACT_DEVTOOLS_GLOBAL_HOOK__: {
      supportsFiber: true,
      inject: () => 1,
      onCommitFiberRoot: (_, root) => window.commits.push(rendersUnder(root.current)),
    },
  });
}

async function rendersDuring(page: Page, action: () => Promise<unknown>) {
  const drained = () =>
    page.evaluate(async () => {
      await new Promise((resolve) => requestIdleCallback(() => requestAnimationFrame(resolve), { timeout: 2000 }));

      return window.commits.splice(0).reduce((sum, count) => sum + count, 0);
    });
  await drained();
  await action();
  return drained();
}

async function costsWith(page: Page, items: number) {
  const builder = builderOn(page);
  await builder.load({ ...hoard(items), name: `Hoarder of ${items}` });
  await builder.tab('Gear');
  await builder.catalog.getByRole('searchbox').fill('');
  await expect(builder.carried('Satchel 2')).toBeVisible();
  const mounted = await page.locator('[data-drag]').count();

  await holdOver(await builder.find('Gear', 'Dagger'), builder.carried('Satchel 1'));
  const { x, y, height } = (await builder.carried('Satchel 1').boundingBox())!;
  await expect(page.getByTestId('ghost')).toContainText('Put Dagger in the Satchel 1.');
  const slide = await rendersDuring(page, async () => {
    for (let step = 0; step < 20; step++) await page.mouse.move(x + 40 + step * 4, y + height / 2);
  });
  const drop = await rendersDuring(page, () => letGo(page));
  await expect(builder.notice).toContainText('Dagger');
  return { mounted, slide, drop };
}

test('a drag renders little, and no more with 1,000 items than with 100', async ({ page }) => {
  await page.addInitScript(countRenders);
  await builderOn(page).open();
  const few = await costsWith(page, 100);
  const many = await costsWith(page, 1000);

  for (const { mounted, slide, drop } of [few, many]) {
    expect(mounted).toBeLessThanOrEqual(100);
    expect(slide).toBe(0);
    expect(drop).toBeGreaterThan(0);
    expect(drop).toBeLessThanOrEqual(330);
  }
  expect(many.drop).toBeLessThanOrEqual(few.drop * 1.1);
});

test('the last of 1,000 items can be scrolled to, and dragged out', async ({ page }) => {
  const builder = builderOn(page);
  await builder.open();
  await builder.load(hoard(1000));
  await builder.carried('Satchel 1').hover();
  await page.mouse.wheel(0, 100_000);
  await drag(builder.carried('Satchel 100'), builder.stash);
  await expect(builder.button(/^Satchel 100/, builder.stash)).toBeVisible();
});
