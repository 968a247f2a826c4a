import type { Page } from '@playwright/test';
import { takesStep, WALKTHROUGH } from '../features/adventure/walkthrough';
import { v1 } from './saving';
import { drag, expect, expectAccessible, PHONE, test, touchDrag } from './support';

function tableOn(page: Page) {
  const region = (name: string | RegExp) => page.getByRole('region', { name, exact: true });
  const button = (name: string | RegExp, within = page.locator('body')) =>
    within.getByRole('button', { name, exact: true });
  const party = page.getByRole('list', { name: 'Party' });
  const journal = page.getByRole('group', { name: 'Journal entries' });
  return {
    region,
    button,
    journal,
    room: region('This room'),
    kit: region(/’s kit$/),
    notice: region('Notice'),
    map: page.getByRole('group', { name: /^Map/ }),
    seat: (name: string) => party.getByRole('listitem').filter({ hasText: name }),

    /** Opens the setup. Every game from it has the seed 1. */
    async open() {
      await page.addInitScript(() => {
        const random = crypto.getRandomValues.bind(crypto);
        crypto.getRandomValues = (array) => (array instanceof Int32Array ? array.fill(1) : random(array));
      });
      await page.goto('#/adventure');
      await expect(button('Set out')).toBeVisible();
    },

    async setOut() {
      await button('Set out').click();
      await button('Play').click();
    },

    async pressAll(presses: typeof WALKTHROUGH) {
      for (const { who, button: name } of presses) {
        do {
          while (
            !(await party.locator('[aria-current]').textContent())!.includes(who) ||
            (takesStep(name) && (await page.getByText('No steps left').count()) > 0)
          )
            await button('End turn').click();
          await button(name).click();
        } while (takesStep(name) && (await journal.locator('> :last-child').textContent())!.endsWith('failure.'));
      }
    },
  };
}

test('a party rings the bell, across a reload, and keeps its loot', async ({ page }) => {
  test.slow();
  await page.emulateMedia({ reducedMotion: 'reduce' });
  const table = tableOn(page);
  await table.open();
  await expectAccessible(page);
  await table.setOut();
  await table.pressAll(WALKTHROUGH.slice(0, 24));
  await expect(table.journal).toContainText(/Tuppence the jackdaw snatches .* from Wren!/);

  const story = await table.journal.textContent();
  await page.reload();
  await expect(table.journal).toHaveText(story!);
  await expect(table.room.getByRole('heading', { level: 2 })).toHaveText('8. Seized Goods');
  await table.button('Take Wooden Duck').click();
  await table.pressAll(WALKTHROUGH.slice(24, -7));
  await expectAccessible(page);
  await table.pressAll(WALKTHROUGH.slice(-7, -1));
  await table.button(/^Ring the bell/).click();
  await expect(page.getByRole('heading', { name: 'Every boat home' })).toBeVisible();
  await expect(page.locator('main :focus')).toBeAttached();

  await table.button('Keep the hero and the loot', table.region('Wren')).click();
  await expect(table.button('Kept')).toBeVisible();
  await expectAccessible(page);
  await table.button('Undo', table.notice).click();
  await table.button('Keep the loot').click();
  await page.getByRole('link', { name: 'Build', exact: true }).click();
  await expect(table.button(/^Wooden Duck/)).toHaveCount(1);
});

test('things and tokens are dragged, and a refused drop says why', async ({ page }) => {
  const table = tableOn(page);
  await table.open();
  await table.setOut();
  await drag(table.button(/^Box/, table.room), table.seat('Brannoch'));
  await expect(table.journal).toContainText('Brannoch takes the Box.');
  await drag(table.button(/^Candle/, table.room), table.seat('Wren'));
  await expect(table.journal).toContainText('Brannoch gives Candle ×4 to Wren.');

  await table.button('Open north').click();
  await drag(table.button('Brannoch’s token'), table.button(/^2\. Hall of Weights/));
  await expect(table.seat('Brannoch')).toContainText('Hall of Weights');
  await drag(table.button(/^Greatsword/, table.kit), table.seat('Wren'));
  await expect(table.notice).toContainText('Wren is not in this room.');
  await expect(table.button(/^Greatsword/, table.kit)).toBeVisible();
});

test('the keyboard walks and handles things, and a screen reader hears of it', async ({ page }) => {
  const table = tableOn(page);
  const heard = (text: string) => expect(page.getByRole('status').filter({ hasText: text })).toBeAttached();
  await table.open();
  await table.button('Set out').press('Enter');
  await expect(table.button('Play')).toBeFocused();
  await expectAccessible(page);
  await page.keyboard.press('Enter');
  await expect(table.map).toBeFocused();
  await page.keyboard.press('ArrowLeft');
  await heard('There is no door to the west');
  await page.keyboard.press('ArrowUp');
  await page.keyboard.press('ArrowUp');
  await heard('Brannoch enters Hall of Weights.');

  await table.button(/^Sack/, table.room).press('Enter');
  await expect(table.button('Take')).toBeFocused();
  await expectAccessible(page);
  await page.keyboard.press('Enter');
  await heard('Brannoch takes the Sack.');
  await expect(table.button(/^Sack/, table.kit)).toBeFocused();

  await page.keyboard.press('Space');
  await heard('Picked up Sack.');
  await page.keyboard.press('Escape');
  await expect(table.button(/^Sack/, table.kit)).toBeFocused();
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a version 1 saved game goes on by touch', async ({ page }) => {
    const table = tableOn(page);
    await page.addInitScript((text) => localStorage.setItem('haversack-adventure', text), v1('adventure.json'));
    await page.goto('#/adventure');
    await touchDrag(table.button(/^Wooden Duck/, table.room), table.button(/^Shortsword/, table.kit));
    await expect(table.journal).toContainText('Wren takes hold of the Wooden Duck.');
    await table.button('End turn').tap();
    await expect(table.map).toBeInViewport();
    await table.button(/^3\. Kitchen/).tap();
    await expect(table.seat('Brannoch')).toContainText('Kitchen');
    await expect(page.getByTestId('ticker')).toContainText('Here: Cook’s Note, Basket, and something to search for.');
    await expectAccessible(page);
  });
});
