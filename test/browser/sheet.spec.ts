import { readdirSync } from 'node:fs';
import type { Locator, Page } from '@playwright/test';
import { builderOn, readJson } from './builder';
import { expect, expectAccessible, PHONE, test } from './support';

const WIZARD = {
  name: 'Ilsa',
  classes: [{ class: 'wizard', level: 5 }],
  innate: { intelligence: { score: 16 } },
  held: [{ item: 'quarterstaff' }],
  carried: [{ item: 'potion-of-healing' }, { item: 'healers-kit' }],
  powers: ['fire-bolt', 'burning-hands', 'haste', 'shield', 'find-familiar'].map((power) => ({ power })),
};

async function openSheet(page: Page) {
  const app = builderOn(page);
  await app.open();
  await app.load(WIZARD);
  await page.getByRole('link', { name: 'Sheet', exact: true }).click();
  await expect(page.getByRole('heading', { level: 1, name: 'Ilsa' })).toBeVisible();
  const tabs = page.getByRole('navigation', { name: 'Parts of the sheet' });
  return { ...app, show: (name: string) => app.button(name, tabs).click() };
}

async function pageCount(page: Page, format: string) {
  return (await page.pdf({ format })).toString('latin1').match(/\/Type \/Page\b/g)?.length;
}

test('a fight and a rest, from the keyboard and the mouse', async ({ page }) => {
  const { button, region, dialog } = await openSheet(page);
  await button('Cast Haste').press('Enter');
  await expect(region('Tray')).toBeFocused();
  await expect(button('Armor Class: 12')).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(page.getByRole('main').locator(':focus')).toHaveCount(1);

  await button('Damage').press('Enter');
  await page.keyboard.type('7');
  await expectAccessible(page);
  await page.keyboard.press('Enter');
  await expect(region('Tray')).toContainText('15 of 22 hit points left.');
  await expect(button('Roll the DC 10 save')).toBeVisible();

  await button('Cast Fire Bolt, +6').click({ modifiers: ['Shift'] });
  await expect(region('Tray').getByRole('img', { name: /^d20/ })).toHaveCount(2);
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await expect(button('Cast Fire Bolt, +6')).toBeFocused();

  await button('Long rest').click();
  await expect(dialog).toContainText('15 → 22');
  await button('Finish the rest').click();
  await expect(button('Armor Class: 10')).toBeVisible();
});

const OPENERS = {
  Actions: ['Armor Class: 10', /XP$/, 'Short rest', 'Long rest', 'Pass time', '+ Effect', /^Slots and uses/],
  Spells: ['Find anything', 'Prepare spells', 'Copy a spell', 'Level up'],
  Features: ['Every number', /10 of 10 left$/],
  Gear: ['Buy or take gear', /^Money/, 'Potion of Healing'],
  About: ['Add a card'],
};

test("axe finds nothing in the sheet's dialogs, and each hands the focus back", async ({ page }) => {
  test.slow();
  const { button, dialog, show } = await openSheet(page);
  await show('Spells');
  await expectAccessible(page);
  for (const [tab, names] of Object.entries(OPENERS)) {
    await show(tab);
    for (const name of names) {
      await button(name).press('Enter');
      await expect(dialog).toBeVisible();
      await expectAccessible(page);
      await page.keyboard.press('Escape');
      await expect(button(name)).toBeFocused();
    }
  }
});

test('axe finds nothing in a cast that asks, its result, a warning or a search, and the casts are announced', async ({
  page,
}) => {
  const { button, dialog, region } = await openSheet(page);
  const spoken = page.locator('[role=status].sr-only').last();
  await button('Cast Burning Hands').press('Enter');
  await expectAccessible(page);
  await button(/^Level 3 slot/).press('Enter');
  await expect(spoken).toContainText(/Burning Hands\..*5d6/);
  await expectAccessible(page);
  await button('Cast Haste').press('Enter');
  await button('Cast Haste').press('Enter');
  await expect(spoken).toContainText('This ends your concentration on Haste.');
  await expect(region('Tray')).toContainText('This ends your concentration on Haste.');
  await expectAccessible(page);
  await button('Find anything').press('Enter');
  await dialog.getByRole('searchbox').fill('wolf');
  await expect(dialog).toContainText('Pack Tactics');
  await expectAccessible(page);
});

test('the focus stays near when what had it is gone, and a rest that changes nothing is told', async ({ page }) => {
  const { button, dialog, notice, region, show } = await openSheet(page);
  await button('Skip to Actions').press('Enter');
  await expect(button('Actions')).toBeFocused();
  await button('Cast Haste').press('Enter');
  await button('End: Haste').press('Enter');
  await expect(page.getByRole('main').locator(':focus')).toHaveCount(1);
  await button('Short rest').press('Enter');
  await expect(dialog).toContainText('Arcane Recovery');
  await button('Finish the rest').press('Enter');
  await expect(notice).toContainText('Took a short rest.');
  await button('Dismiss').press('Enter');
  await expect(page.getByRole('main')).toBeFocused();

  await show('Gear');
  await button('Potion of Healing').press('Enter');
  await button('Use one up').press('Enter');
  await expect(region('Gear').locator(':focus')).toHaveCount(1);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('hit points are within reach on every tab, and death saves come into view', async ({ page }) => {
    const { button, region, show } = await openSheet(page);
    for (const name of ['Features', 'Gear', 'About', 'Spells', 'Stats', 'Actions']) {
      await show(name);
      await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
      await expect(button('Hit points: 22 / 22')).toBeInViewport();
      await page.evaluate(() => scrollTo(0, 0));
      if (['Stats', 'Actions'].includes(name)) await expectAccessible(page);
    }
    await button('Hit points: 22 / 22').tap();
    await region('Tray').getByRole('textbox').fill('25');
    await expectAccessible(page);
    await button('Take 25').tap();
    await expect(button('Roll a death save')).toBeInViewport();
    await expectAccessible(page);
  });

  test('with text at 200%, no tab is wider than the screen', async ({ page }) => {
    const { show } = await openSheet(page);
    await (await page.context().newCDPSession(page)).send('Page.setFontSizes', { fontSizes: { standard: 32 } });
    for (const name of ['Stats', 'Spells', 'Gear', 'Features', 'About', 'Actions']) {
      await show(name);
      expect(await page.evaluate(() => document.documentElement.scrollWidth), name).toBe(PHONE.viewport.width);
    }
  });

  test('the report of an import shows over the sheet, and the filters and the die keep to one line', async ({
    page,
  }) => {
    await page.setViewportSize({ width: 360, height: 740 });
    const { button, dialog } = await openSheet(page);
    const file = { format: 'haversack-character', version: 1, ...WIZARD, name: 'Odd', mood: 'glum' };
    await page
      .getByLabel('Files to import')
      .setInputFiles({ name: 'odd.json', mimeType: 'application/json', buffer: Buffer.from(JSON.stringify(file)) });
    await expect(dialog).toBeInViewport();
    await button('Done').tap();
    await button('Cast Haste').tap();
    await expect(button('Free')).toBeVisible();
    expect((await button('Dice and log').boundingBox())!.y).toBe((await button('All').boundingBox())!.y);
  });

  test("the menu brings back the app's header", async ({ page }) => {
    const { button } = await openSheet(page);
    await expect(button('Undo')).toBeHidden();
    await button('Menu').tap();
    await expect(button('Undo')).toBeInViewport();
  });
});

const boxOf = async (locator: Locator) => (await locator.boundingBox())!;

/** Quick builds a character, and shows its sheet as it prints on A4, less the margins. */
async function onPaper(page: Page, className: string, level: number) {
  const app = builderOn(page);
  await page.goto('./');
  await app.row(className).click();
  await page.getByLabel('Level to build').selectOption(`Level ${level}`);
  await app.button('Quick build').click();
  await page.getByRole('link', { name: 'Sheet', exact: true }).click();
  const paper = page.getByTestId('paper');
  await expect(paper).toBeEmpty();
  // Printing from the screen, as Ctrl+P does, is what draws it.
  expect(await pageCount(page, 'A4')).toBeGreaterThan(0);
  await expect(paper).toContainText(`level ${level}`);
  await page.setViewportSize({ width: 710, height: 1040 });
  await page.emulateMedia({ media: 'print', colorScheme: 'dark' });
  const part = (name: string) => paper.getByRole('region', { name, exact: true });
  return { paper, part };
}

for (const [className, level, pages] of [
  ['Fighter', 1, { A4: 1, Letter: 1 }],
  ['Wizard', 20, { A4: 6, Letter: 6 }],
] as const)
  test(`a level ${level} ${className} keeps to its pages, with no row too wide`, async ({ page }) => {
    const { paper } = await onPaper(page, className, level);
    for (const [format, most] of Object.entries(pages)) expect(await pageCount(page, format)).toBeLessThanOrEqual(most);
    await expect(paper.getByText('Unarmed Strike', { exact: true })).toHaveCSS('color', 'rgb(0, 0, 0)');
    await expect(page.getByRole('navigation')).toHaveCount(0);
    const tooWide = await paper
      .locator('li')
      .evaluateAll((rows) => rows.filter((row) => row.scrollWidth > row.clientWidth + 1).map((row) => row.textContent));
    expect(tooWide).toEqual([]);
  });

test('the printed sheet stands side by side with no CSS columns and no filter, which WebKit cannot print', async ({
  page,
}) => {
  const { paper, part } = await onPaper(page, 'Wizard', 1);
  const unprintable = await paper.locator('*').evaluateAll((elements) =>
    elements
      .filter((element) => {
        const { columnCount, columnWidth, filter } = getComputedStyle(element);
        return columnCount !== 'auto' || columnWidth !== 'auto' || filter !== 'none';
      })
      .map((element) => element.getAttribute('class')),
  );
  expect(unprintable).toEqual([]);

  const abilities = await boxOf(part('Abilities and saves'));
  const attack = await boxOf(part('Attacks').getByRole('listitem').first());
  expect(attack.x).toBeGreaterThan(abilities.x + abilities.width);
  expect(attack.y).toBeLessThan(abilities.y + abilities.height);

  const spell = part('Cantrips').getByRole('listitem').first();
  const [facts, text] = await Promise.all((await spell.getByRole('paragraph').all()).map(boxOf));
  expect(text.x).toBeGreaterThan(facts.x + facts.width);
  expect(text.y).toBeLessThan(facts.y);
});

test('every spell and magic item fits its cards, nine to a page', async ({ page }) => {
  const app = builderOn(page);
  const idsIn = (folder: string, list: string): string[] =>
    readdirSync(`src/content/srd/${folder}`).flatMap((file) =>
      (readJson(`src/content/srd/${folder}/${file}`)[list] ?? []).map(({ id }) => id),
    );
  await page.addInitScript(() => (window.print = () => {}));
  await app.open();
  await app.load({
    ...WIZARD,
    options: { ignoreWeight: true },
    powers: idsIn('spells', 'powers').map((power) => ({ power })),
    carried: idsIn('magic', 'items').map((item) => ({ item })),
  });
  await page.getByRole('link', { name: 'Sheet', exact: true }).click();
  for (const deck of ['Spell cards', 'Item cards']) {
    await app.button('Print').click();
    await page.getByRole('menuitem', { name: deck }).click();
    const texts = page.getByTestId('card-text');
    await expect.poll(() => texts.count()).toBeGreaterThan(100);
    await page.emulateMedia({ media: 'print' });
    const overfull = await texts.evaluateAll((all) =>
      all.filter((one) => one.scrollHeight > one.clientHeight + 1).map((one) => one.textContent),
    );
    expect(overfull).toEqual([]);
    const pages = Math.ceil((await texts.count()) / 9);
    expect(await pageCount(page, 'Letter')).toBe(pages);
    await page.emulateMedia({ media: 'screen' });
  }
});
