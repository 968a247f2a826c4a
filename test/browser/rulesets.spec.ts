import type { Page } from '@playwright/test';
import { builderOn } from './builder';
import { expect, expectAccessible, test } from './support';

/** Whether the page has fetched the script that holds the 2014 rules. */
function watch(page: Page) {
  const seen = { hasFetched: false };
  page.on('response', async (response) => {
    const text = response.url().endsWith('.js') ? await response.text().catch(() => '') : '';
    seen.hasFetched ||= text.includes('Shelter of the Faithful');
  });
  return seen;
}

test.use({ serviceWorkers: 'block' });

test('the 2014 rules come only when asked for, and outlast a reload, for the next character too', async ({ page }) => {
  const seen = watch(page);
  const app = builderOn(page);
  await app.open();
  await app.button(/^Make one for me/).click();
  await page.getByRole('link', { name: 'Characters', exact: true }).click();
  await expect(page.getByRole('listitem').getByText('2024 rules')).toBeVisible();
  expect(seen.hasFetched).toBe(false);

  await page.getByRole('link', { name: /New character/ }).click();
  await app.button('2024 rules').click();
  await expect(app.button('Use the 2014 rules')).toBeVisible();
  await expectAccessible(page);
  await app.button('Use the 2014 rules').click();
  await app.button(/^Make one for me/).click();
  await expect(app.notice).toContainText('A new character');
  expect(seen.hasFetched).toBe(true);
  await page.getByRole('link', { name: 'Sheet', exact: true }).click();
  await page.reload();
  await expect(page.getByText(/· 2014 rules/).first()).toBeAttached();
  await expect(page.getByText('does not have the ruleset')).toHaveCount(0);

  await page.getByRole('link', { name: 'Characters', exact: true }).click();
  await page.getByRole('link', { name: /New character/ }).click();
  await expect(app.button('2014 rules')).toBeVisible();
});

test('a 2014 hero is guided, printed and taken on the adventure', async ({ page }) => {
  const app = builderOn(page);
  const guide = app.region('Guide');
  await app.open();
  await app.button('2024 rules').click();
  await app.button('Use the 2014 rules').click();
  await app.button(/^Guide me/).click();
  await app.button('Add Cleric').click();
  const play = guide.getByRole('link', { name: 'Play' });
  // The gold button is each step's recommendation.
  await expect(async () => {
    if (!(await play.isVisible())) await guide.locator('button.bg-gold').first().click({ timeout: 2000 });
    await expect(play).toBeVisible({ timeout: 700 });
  }).toPass({ timeout: 40_000 });
  await expect(app.sheet).toContainText('Every choice is made.');
  await expect(app.region('Problems')).toHaveCount(0);
  await page.getByRole('textbox', { name: 'Name', exact: true }).fill('Hedda');
  await expect(page.getByText('Saved', { exact: true })).toBeVisible();
  await play.click();
  await page.getByRole('button', { name: 'Features', exact: true }).click();
  await expect(app.region('Class features')).toContainText('Disciple of Life');

  await page.goto('./#/adventure');
  await page.reload();
  await page.getByRole('checkbox', { name: /Hedda/ }).check();
  await app.button('Set out').click();
  await app.button('Play').click();
  await expect(page.getByRole('list', { name: 'Party' })).toContainText('Hedda');
  await app.button('Take Box').click();
  await expect(app.region(/’s kit$/)).toContainText('Box');
});

test('"Bring my character" leads to the help on other builders\' files', async ({ page }) => {
  const app = builderOn(page);
  await app.open();
  await app.button(/^Bring my character/).click();
  await page.getByRole('menuitem', { name: /^From a file/ }).click();
  await expect(app.dialog).toContainText('D&D Beyond');
});
