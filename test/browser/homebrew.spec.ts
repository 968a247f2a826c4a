import type { Locator, Page } from '@playwright/test';
import { builderOn, readJson } from './builder';
import { drag, expect, expectAccessible, PHONE, test } from './support';

const MIRA = readJson('src/content/examples/mira.json');
const SANITY = { id: 'sanity', name: 'Sanity', formula: '10 + modifier.wisdom' };

const link = (page: Page, name: string | RegExp) => page.getByRole('link', { name });
const field = (within: Page | Locator, name: string) => within.getByLabel(name, { exact: true }).first();

async function withMira(page: Page) {
  const builder = builderOn(page);
  await builder.open();
  await builder.load(MIRA);
  return builder;
}

/** Counts presses of the mouse from now on. A drag is one. A menu is set without any, and costs a person two. */
async function countPresses(page: Page) {
  const counter = await page.evaluateHandle(() => {
    const seen = { presses: 0 };
    addEventListener('pointerdown', () => seen.presses++, true);
    addEventListener('change', ({ target }) => (seen.presses += target instanceof HTMLSelectElement ? 2 : 0), true);
    return seen;
  });
  return async () => (await counter.jsonValue()).presses;
}

test('from the builder, the word "invincible" is made and dropped in seven presses', async ({ page }) => {
  const builder = await withMira(page);
  const presses = await countPresses(page);
  await builder.tab('Abilities');
  await link(page, 'Make your own word').click();
  await expect(field(page, 'Name')).toBeFocused();
  await page.keyboard.type('Invincible');
  await field(page, 'Ability').selectOption('Constitution');
  await field(page, 'Score').click();
  await page.keyboard.type('20');
  // A level 1 Ranger has 10 hit points and the Constitution modifier.
  await expect(page.getByRole('list', { name: 'Changes' })).toContainText('Hit point maximum 11 → 15');
  await builder.button('Save').click();
  await expect(builder.row('Invincible')).toBeInViewport();
  await expect(builder.row('Invincible')).toContainText('Homebrew');
  await drag(builder.row('Invincible'), builder.ability('Constitution'));
  await expect(builder.keyNumber('Hit points')).toContainText('15');
  expect(await presses()).toBe(7);
});

test('from the builder, a tabard over armor is made and worn in six presses, and travels with Mira', async ({
  page,
  browser,
}) => {
  const builder = await withMira(page);
  const shapes = builder.figure.locator('path');
  const drawn = await shapes.count();
  const presses = await countPresses(page);
  await builder.tab('Gear');
  await link(page, 'Make your own item').click();
  await link(page, 'Clothing type').click();
  await expect(page.getByRole('form', { name: 'New clothing type' })).toBeVisible();
  await expect(field(page, 'Name')).toBeFocused();
  await page.keyboard.type('Tabard');
  await builder.button('Armor', page.getByRole('group', { name: 'Must go over' })).click();
  await builder.button('Save').click();
  await expect(builder.row('Tabard')).toContainText('Homebrew');
  await drag(builder.row('Tabard'), builder.figure);
  await expect(builder.button(/Tabard/, builder.socket('Tabard'))).toBeVisible();
  expect(await presses()).toBe(6);
  await expect.poll(() => shapes.count()).toBeGreaterThan(drawn);

  const { json } = await builder.downloaded(() => builder.button('Export').click());
  const friend = builderOn(await (await browser.newContext()).newPage());
  await friend.open();
  await friend.load({ ...json, worn: [{ item: 'plain-clothes' }] });
  await drag(await friend.find('Gear', 'Tabard'), friend.socket('Tabard'));
  await expect(friend.notice).toContainText(/Tabard.*armor/i);
});

test('a new stat is built with suggestions, and its pack is exported', async ({ page }) => {
  const builder = await withMira(page);
  await link(page, /^Homebrew$/).click();
  await builder.button('New pack').click();
  await field(builder.dialog, 'Name').fill('Dread');
  await expectAccessible(page);
  await builder.button('Create pack').click();
  await expect(page.getByRole('heading', { name: 'Dread' })).toBeVisible();
  await link(page, /^New stat/).click();
  await expect(page.getByRole('form', { name: 'New stat' })).toBeVisible();
  await field(page, 'Name').fill('Sanity');
  await field(page, 'Formula').pressSequentially('10 + wis');
  await expect(page.locator('mark')).toHaveText('wis');
  await expectAccessible(page);
  await page.getByRole('option', { name: /^Wisdom modifier/ }).click();
  await expect(page.getByText('Reads as: 10 + Wisdom modifier')).toBeVisible();
  await builder.button('Save').click();
  await expect(link(page, /^Sanity/)).toContainText('used by Mira Thornfield');
  await expectAccessible(page);
  const { json } = await builder.downloaded(() => builder.button('Export pack').click());
  expect(json.stats).toEqual([SANITY]);
});

test('an imported pack is switched on, and its stat and written rule are on the sheet', async ({ page }) => {
  const builder = await withMira(page);
  const rules = [{ id: 'horror', name: 'Horror', summary: 'Roll against it at midnight.' }];
  const pack = { format: 'haversack-pack', version: 1, id: 'dread', name: 'Dread', stats: [SANITY], rules };
  await link(page, /^Homebrew$/).click();
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), builder.button('Import a pack').click()]);
  await chooser.setFiles({
    name: 'dread.json',
    mimeType: 'application/json',
    buffer: Buffer.from(JSON.stringify(pack)),
  });
  await page.getByRole('switch', { name: /^Dread/ }).click();
  await expectAccessible(page);
  await link(page, /^Sheet$/).click();
  // Mira's Wisdom is 12.
  await expect(builder.button('Sanity: 11')).toBeVisible();
  await page.emulateMedia({ media: 'print' });
  await expect(page.getByText('Roll against it at midnight.').filter({ visible: true })).toHaveCount(1);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a built-in item is copied and changed', async ({ page }) => {
    const builder = await withMira(page);
    await link(page, /^Homebrew$/).tap();
    await builder.button('Copy a built-in entry').tap();
    await field(builder.dialog, 'Search').fill('ring of protection');
    await expectAccessible(page);
    await link(page, /^Copy Ring of Protection/).tap();
    await field(page, 'Amount').fill('3');
    await expect(page.getByRole('list', { name: 'Changes' })).toContainText('Armor Class 13 → 16');
    await builder.button('More options').tap();
    await expectAccessible(page);
    await builder.button('Save').tap();
    await expect(link(page, /^Ring of Protection \(copy\)/)).toBeVisible();
  });
});

test('"Write your own" fills a choice', async ({ page }) => {
  const builder = await withMira(page);
  await builder.button(/^3 Ranger skills/).click();
  await builder.button('Write your own').click();
  await builder.button('Add an effect').click();
  await field(builder.dialog, 'Stat').selectOption('Initiative');
  await builder.button('Add it').click();
  await expect(field(builder.dialog, 'Name')).toBeFocused();
  await expectAccessible(page);
  await page.keyboard.type('Sailing');
  await page.keyboard.press('Enter');
  await expect(builder.dialog).toContainText('1 of 3 chosen');
  await expect(builder.button('Write your own')).toBeFocused();
  await page.keyboard.press('Escape');
  await expect(builder.keyNumber('Initiative')).toContainText('+2');
});
