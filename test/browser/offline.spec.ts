import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Page } from '@playwright/test';
import { beyond } from '../files/imports/samples';
import { launchOptions } from './chromium';
import { appOn, v1 } from './saving';
import { test as base, expect, expectAccessible } from './support';

const FOLDER = '/tables/our%20game/';

/** A static host that has the app in a folder and nothing outside it. It can publish a release, and go down. */
async function startHost(source: string) {
  const strays: string[] = [];
  let release = '';
  const server = createServer(async ({ url = '' }, response) => {
    const file = url.startsWith(FOLDER) ? await fetch(source + url.slice(FOLDER.length)) : undefined;
    if (!file?.ok) return void (strays.push(url), response.writeHead(404).end());
    response.setHeader('Content-Type', file.headers.get('Content-Type') ?? '');
    response.write(Buffer.from(await file.arrayBuffer()));
    response.end(url.endsWith('/sw.js') ? release : '');
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    address: `http://127.0.0.1:${(server.address() as AddressInfo).port}${FOLDER}`,
    strays,
    publish: () => (release += '\n// Another release.'),
    stop: () => server.close().closeAllConnections(),
  };
}

const test = base.extend<{ host: Awaited<ReturnType<typeof startHost>> }>({
  host: async ({ baseURL }, run) => {
    const host = await startHost(baseURL!);
    await run(host);
    host.stop();
    expect(host.strays).toEqual([]);
  },
});

// Only a whole browser judges whether an app can be installed.
test.use({ serviceWorkers: 'allow', launchOptions });

const keptOffline = (page: Page) =>
  page.waitForFunction(() => navigator.serviceWorker.controller, null, { timeout: 90_000 });

test('after one visit under a sub-path, the app can be installed and every route opens offline', async ({
  page,
  context,
  host,
}) => {
  test.slow();
  const app = appOn(page);
  await page.goto(host.address);
  await app.button('Load an example').click();
  await keptOffline(page);
  const browser = await context.newCDPSession(page);
  const { installabilityErrors } = await browser.send('Page.getInstallabilityErrors');
  expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);
  const { data } = await browser.send('Page.getAppManifest');
  expect(new URL(JSON.parse(data!).start_url, host.address).href).toBe(host.address);
  await app.status.click();
  await expect(app.dialog).toContainText('Haversack works offline here.');

  host.stop();
  await browser.send('Network.clearBrowserCache');
  const headings = {
    '#/sheet': 'Mira Thornfield',
    '#/characters': 'Characters',
    '#/print': 'Nobody is chosen to print',
    '#/homebrew': 'Homebrew',
    '#/games': 'Games',
    '#/adventure': /adventure/i,
    '#/storm': 'Shape Storm',
    '#/about': /About/,
    [`?from=chat${v1('link.txt').trim()}`]: 'Shared with you',
  };
  for (const [route, heading] of Object.entries(headings)) {
    await page.goto('about:blank');
    await page.goto(host.address + route);
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(heading);
  }
  await app.go('Build');
  await app.add('Gear', 'Candle');
  await app.rename('Mira Offline');
  const { name } = await app.downloaded(() => app.button('Export').click());
  expect(name).toBe('mira-offline.json');
});

test('a few dozen files bring icons, the 2014 rules, PDFs, importers, the party and games offline', async ({
  page,
  context,
  host,
}) => {
  test.slow();
  const app = appOn(page);
  await page.goto(host.address);
  await keptOffline(page);
  const kept = await page.evaluate(async () => {
    const [name] = await caches.keys();
    return (await (await caches.open(name!)).keys()).length;
  });
  expect(kept).toBeLessThanOrEqual(60);
  host.stop();
  await (await context.newCDPSession(page)).send('Network.clearBrowserCache');
  await page.reload();

  await app.button('2024 rules').click();
  await app.button('Use the 2014 rules').click();
  await app.button(/^Make one for me/).click();
  await expect(app.notice).toContainText('A new character');
  await app.rename('Ada');
  await expect((await app.find('Gear', 'Lantern')).locator('svg path').first()).toHaveAttribute('d', /.{100}/);

  await app.button('PDF and other formats').click();
  const [download] = await Promise.all([page.waitForEvent('download'), app.button('Download an A4 PDF').click()]);
  const buffer = readFileSync(await download.path());
  await page.keyboard.press('Escape');
  await app.go('Characters');
  await app.more('Ada', 'Move to the bin');
  await page.getByLabel('Files to import').setInputFiles({ name: 'ada.pdf', mimeType: 'application/pdf', buffer });
  await expect(app.notice).toContainText('Ada was in the bin, and is back.');

  await app.pick(beyond({ overrideHitPoints: 99, removedHitPoints: 0 }));
  await expect(app.dialog).toContainText('99 in D&D Beyond');
  await app.button('Done').click();

  await page.goto(`${host.address}#/storm`);
  await expect(page.getByText(/shapes to start/)).toBeVisible();
  await app.button('Start').click();
  await expect(page.locator('dt:text-is("Shapes") + dd')).toHaveText(/[1-9]/);

  await app.go('Party');
  await app.button('Start a party').click();
  await app.dialog.getByLabel('Name').fill('The Company');
  await app.button('Start it').click();
  await app.button('Roll loot').click();
  await app.button('Roll').click();
  await expect(page.getByRole('region', { name: 'Stash' })).toContainText('Gold Piece');
});

test('a new release waits for the player’s say, and reloads no other tab', async ({ page, context, host }) => {
  test.slow();
  const app = appOn(page);
  await page.goto(host.address);
  await app.rename('Ada');
  await keptOffline(page);
  const other = await context.newPage();
  await other.goto(host.address);
  for (const tab of [page, other]) await tab.evaluate(() => (document.body.dataset.release = 'old'));
  const isWaiting = () => page.evaluate(async () => Boolean((await navigator.serviceWorker.ready).waiting));

  host.publish();
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await expect(app.region('Update')).toBeVisible({ timeout: 60_000 });
  await app.rename('Ada II');
  await app.go('Games');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Games');
  await expectAccessible(page);
  await app.go('Build');
  expect(await isWaiting()).toBe(true);
  await expect(page.locator('body')).toHaveAttribute('data-release', 'old');

  await Promise.all([page.waitForEvent('load'), app.button('Update and reload').click()]);
  await expect(app.name).toHaveValue('Ada II');
  expect(await isWaiting()).toBe(false);
  await expect(other.locator('body')).toHaveAttribute('data-release', 'old');
});
