import type { Locator, Page } from '@playwright/test';
import { builderOn } from './builder';
import { press, tabTo } from './keyboard';
import { expect, expectAccessible, PHONE, test, touchDrag } from './support';

const spoken = (page: Page) => page.locator('[role=status].sr-only').last();

/** Picks something up with Space, and steps with the arrows until a place is announced. */
async function carry(source: Locator, place: RegExp) {
  const page = source.page();
  await tabTo(source);
  await page.keyboard.press('Space');
  await expect(spoken(page)).toContainText('Picked up');
  // dnd-kit starts to listen on the next turn of the event loop.
  await page.evaluate(() => new Promise((resolve) => setTimeout(resolve)));
  for (let steps = 0; steps < 50 && !place.test(await spoken(page).innerText()); steps++)
    await page.keyboard.press('ArrowDown');
  await expect(spoken(page)).toContainText(place);
  await page.keyboard.press('Space');
  await expect(page.getByTestId('ghost')).not.toBeAttached();
}

function expectComplete(json) {
  expect(json.sheet.problems).toEqual([]);
  expect(Object.keys(json.innate)).toHaveLength(6);
}

test('a whole character is built and exported by keyboard alone, and the focus is never lost', async ({ page }) => {
  const builder = builderOn(page);
  await builder.open();
  await carry(builder.row('Fighter'), /Class and origin/);
  await expect(spoken(page)).toContainText('Now a Fighter. Hit point maximum 0 → 10');
  await expect(builder.row('Fighter')).toBeFocused();

  await press(builder.button('Abilities', builder.catalog));
  await carry(builder.row('Burly'), /Dexterity socket\. Not allowed\. Burly is a word for Strength/);
  await page.keyboard.press('Alt+Enter');
  await expect(builder.ability('Strength')).toContainText('Burly');

  await press(builder.button('Gear', builder.catalog));
  await tabTo(builder.catalog.getByRole('searchbox'));
  await page.keyboard.type('satchel');
  await press(builder.button('Add Satchel'));
  await tabTo(builder.catalog.getByRole('searchbox'));
  await page.keyboard.type('bread');
  await carry(builder.row('Bread'), /Satchel\. Put Bread in the Satchel/);
  await carry(builder.carried('Bread'), /Main hand socket/);
  await expect(builder.socket('Main hand').getByRole('button')).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(page.getByRole('menu')).toBeVisible();
  await page.keyboard.press('End');
  await expect(page.getByRole('menuitem', { name: 'Discard' })).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(builder.button('Main hand')).toBeFocused();

  const skills = builder.button(/^2 Fighter skills/);
  await press(skills);
  await press(builder.button(/^Athletics/, builder.dialog));
  await page.keyboard.press('Escape');
  await expect(builder.button(/^1 more Fighter skill/)).toBeFocused();
  await press(builder.button('Choose for me'));
  await expect(page.locator('body')).not.toBeFocused();
  await press(builder.button('Take the starting kit'));
  await tabTo(page.getByRole('textbox', { name: 'Name' }));
  await page.keyboard.type('Keyes');

  const { json } = await builder.downloaded(() => press(builder.button('Export')));
  expect(json).toMatchObject({
    name: 'Keyes',
    classes: [{ class: 'fighter', level: 1 }],
    innate: { strength: { word: 'burly' } },
  });
  expectComplete(json);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a whole character is built and exported by touch', async ({ page }) => {
    const builder = builderOn(page);
    await builder.open();
    await touchDrag(builder.row('Barbarian'), page.getByTestId('identity'));
    await expect(builder.keyNumber('Hit points')).toHaveText('12 Hit points');
    await builder.ability('Strength').tap();
    await builder.button('Add Burly').tap();
    await builder.socket('Cloak').getByRole('button').tap();
    await expect(builder.row('Satchel')).toHaveCount(0);
    await builder.button('Add Wool Cloak').tap();
    await expect(builder.socket('Cloak')).toContainText('Wool Cloak');
    await touchDrag(builder.socket('Cloak').getByRole('button'), builder.stash);
    await expect(builder.stash).toContainText('Wool Cloak');
    await expect(builder.keyNumber('Armor')).toBeInViewport();

    await builder.keyNumber('to choose').tap();
    await builder.button('Add Slim').tap();
    // The notice lies on the drawer, and leaves the abilities in view.
    expect((await builder.notice.boundingBox())!.y).toBeGreaterThan((await builder.catalog.boundingBox())!.y);
    await builder.button('Abilities', builder.catalog).tap();
    await builder.button('Choose for me').tap();
    await builder.button('Take the starting kit').tap();
    await builder.button('File').tap();
    const { json } = await builder.downloaded(() => page.getByRole('menuitem', { name: 'Export' }).tap());
    expect(json).toMatchObject({
      classes: [{ class: 'barbarian' }],
      innate: { strength: { word: 'burly' }, dexterity: { word: 'slim' } },
    });
    expectComplete(json);
  });

  test('with text at 200%, no page is wider than the screen', async ({ page }) => {
    const builder = builderOn(page);
    await builder.open();
    await builder.button('Load an example').tap();
    await expect(builder.carried('Satchel')).toBeAttached();
    await (await page.context().newCDPSession(page)).send('Page.setFontSizes', { fontSizes: { standard: 32 } });
    const pages = { characters: 'Characters', homebrew: 'Homebrew', 'homebrew/new/items': 'New item', games: 'Games' };
    for (const [route, name] of Object.entries(pages)) {
      await page.goto(`./#/${route}`);
      await expect(page.getByRole('heading', { level: 1, name })).toBeVisible();
      expect(await page.evaluate(() => document.documentElement.scrollWidth), route).toBe(PHONE.viewport.width);
    }
  });

  test('every target of the builder is 44 px, and axe finds nothing', async ({ page }) => {
    await page.setViewportSize({ width: 360, height: 740 });
    const builder = builderOn(page);
    await builder.open();
    await builder.button('Load an example').tap();
    await builder.find('Gear', 'r');
    await expect(builder.carried('Satchel')).toBeAttached();
    const small = await page.locator('button, a, input, select').evaluateAll((controls) =>
      controls.flatMap((control) => {
        const { width, height } = control.getBoundingClientRect();
        return width > 0 && Math.min(width, height) < 43.5
          ? `${control.textContent || control.ariaLabel}: ${width} × ${height}`
          : [];
      }),
    );
    expect(small).toEqual([]);
    await builder.button('Gear', builder.catalog).tap();
    await page.evaluate(() => scrollTo(0, 0));
    await expectAccessible(page);
  });
});

test('axe finds nothing on the first screen, in the catalog, or on the plain pages', async ({ page }) => {
  const builder = builderOn(page);
  await builder.open();
  for (const tab of ['Class', 'Origin', 'Abilities', 'Powers']) {
    await builder.tab(tab);
    await expect(builder.catalog.locator('[data-drag]').first()).toBeVisible();
    await expectAccessible(page);
  }
  for (const route of ['games', 'about', 'nowhere']) {
    await page.goto(`./#/${route}`);
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(/Games|About|no such page/);
    await expectAccessible(page);
  }
});

test("axe finds nothing in the builder's dialogs, and each hands the focus back", async ({ page }) => {
  test.slow();
  const builder = builderOn(page);
  await builder.open();
  await builder.button('Load an example').click();
  const openers = [
    builder.row('Monk'),
    builder.button('Level up'),
    builder.button('Class and level'),
    builder.button('Other ways'),
    builder.ability('Wisdom'),
    builder.button('Equip armor'),
    builder.button('Change the look'),
    builder.button('See kits'),
    builder.button(/^Purse/),
    builder.button('Summon Wolf'),
    builder.button(/^Prepared Ranger spells/),
    builder.keyNumber('Armor'),
  ];
  for (const opener of openers) {
    await opener.click();
    await expect(builder.dialog).toBeVisible();
    await expectAccessible(page);
    await page.keyboard.press('Escape');
    await expect(opener).toBeFocused();
  }
  await builder.carried('Rations').click();
  await expect(page.getByRole('menu')).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('menuitem', { name: /^Details/ }).click();
  await expect(builder.dialog).toBeVisible();
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await expect(builder.carried('Rations')).toBeFocused();
  await builder.button('Find loot').click();
  await builder.button('Table').click();
  await expect(page.getByRole('table')).toBeVisible();
  await expectAccessible(page);
});
