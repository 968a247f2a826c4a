// A campaign's work from an empty browser, by keyboard alone.
import type { Locator, Page } from '@playwright/test';
import { beyond } from '../files/imports/samples';
import { press, tabTo } from './keyboard';
import { appOn } from './saving';
import { expect, test } from './support';

function keyboardOn(page: Page) {
  const app = appOn(page);
  const hit = (name: string | RegExp, within?: Locator) => press(app.button(name, within).first());
  async function choose(line: string) {
    const item = page.getByRole('menuitem', { name: line, exact: true });
    await expect(page.getByRole('menu').locator(':scope:focus-within')).toBeVisible();
    await expect(async () => {
      if (!(await item.evaluate((node) => node === document.activeElement))) await page.keyboard.press('ArrowDown');
      await expect(item).toBeFocused({ timeout: 100 });
    }).toPass({ intervals: [0] });
    await page.keyboard.press('Enter');
  }
  const isPhone = page.viewportSize()!.width < 768;
  return {
    ...app,
    hit,
    choose,
    /** Types into the field that a dialog opens on, and sends it. */
    async answer(text: string) {
      await expect(app.dialog.locator('input:focus')).toBeVisible();
      await page.keyboard.type(text);
      await page.keyboard.press('Enter');
      await expect(app.dialog).toHaveCount(0);
    },
    go: async (screen: string) => {
      if (isPhone && page.url().endsWith('#/sheet')) await hit('Menu');
      await press(page.getByRole('navigation', { name: 'Screens' }).getByRole('link', { name: screen }));
      await expect(page).toHaveTitle(new RegExp(screen === 'Build' ? '' : screen));
    },
    /** One of the header's ways in and out, which a phone has in a menu. */
    file: async (name: string) => (isPhone ? (await hit('File'), choose(name)) : hit(name, page.getByRole('banner'))),
    /** What a wide sheet has at its side, a phone has under Stats. */
    aside: async (name: string) => (isPhone && (await hit('Stats')), hit(name)),
    async bringIn(file: object) {
      await this.file('Import');
      const [chooser] = await Promise.all([page.waitForEvent('filechooser'), hit('Choose files')]);
      const buffer = Buffer.from(JSON.stringify(file));
      await chooser.setFiles({ name: 'file.json', mimeType: 'application/json', buffer });
    },
  };
}

for (const viewport of [
  { width: 1440, height: 900 },
  { width: 390, height: 844 },
]) {
  test(`at ${viewport.width} px, a campaign is begun, played, printed and restored by keyboard alone`, async ({
    page,
    browser,
  }) => {
    test.slow();
    await page.setViewportSize(viewport);
    const app = keyboardOn(page);
    const { hit, go, dialog } = app;
    const main = page.getByRole('main');

    await test.step('import a hero', async () => {
      await app.open();
      await app.bringIn(beyond());
      await expect(dialog).toContainText('Brunna', { timeout: 30_000 });
      await hit('Done');
    });

    await test.step('guide another', async () => {
      await go('Characters');
      await press(page.getByRole('link', { name: 'New character' }));
      await hit(/^Guide me/);
      for (const name of [
        'Add Cleric',
        'Add Dwarf',
        'Add Acolyte',
        'Use suggested words',
        'Hearth Priest',
        'Use suggested picks',
      ])
        await hit(name);
      await tabTo(app.name);
      await page.keyboard.type('Osk');
      await press(app.region('Guide').getByRole('link', { name: 'Play' }));
      // A d8, 2 for Constitution and a dwarf's 1.
      await expect(page.getByTestId('hit-points')).toHaveText('11');
    });

    await test.step('form a party', async () => {
      await go('Party');
      await hit('Start a party');
      await app.answer('The Company');
      for (const name of ['Add members', 'Add Osk', 'Add Brunna', 'Done']) await hit(name);
      await expect(page.getByRole('article')).toHaveCount(2);
    });

    await test.step('play a fight', async () => {
      await hit('Add foes');
      await app.answer('Wolf');
      for (const name of ['Roll initiative', 'Begin', 'End turn', 'Damage']) await hit(name);
      await hit('Osk', dialog);
      await tabTo(dialog.getByLabel('Amount'));
      await app.answer('7');
      await expect(page.getByRole('article', { name: 'Osk' })).toContainText('4 / 11');
    });

    await test.step('cast a spell', async () => {
      await go('Sheet');
      await hit('Cast Guiding Bolt');
      await expect(app.region('Tray')).toContainText('Guiding Bolt');
      await expect(app.button(/^Slots and uses: Level 1 slots 1 \/ 2/)).toBeVisible();
    });

    await test.step('rest', async () => {
      await page.keyboard.press('Escape');
      await app.aside('Long rest');
      await hit('Finish the rest');
      await expect(page.getByTestId('hit-points')).toHaveText('11');
    });

    await test.step('earn loot and a level on the next evening', async () => {
      await go('Party');
      await expect(app.status).toContainText('Saved');
      await page.reload();
      await hit('Roll loot');
      await app.answer('');
      await hit('Experience');
      await app.answer('300');
      await expect(app.region('Stash')).toContainText('Piece');
    });

    await test.step('level up', async () => {
      await go('Sheet');
      await app.aside('Level up');
      await hit('Gain a level');
      await hit('Use suggested', dialog);
      await hit('Done', dialog);
      await expect(dialog).toHaveCount(0);
      await expect(page.getByTestId('hit-points')).toHaveText('19');
    });

    await test.step('add homebrew', async () => {
      await go('Homebrew');
      await press(page.getByRole('link', { name: /^Item/ }));
      await expect(page.getByLabel('Name', { exact: true }).first()).toBeFocused();
      await page.keyboard.type('Lucky Pebble');
      await hit(/^Save/, main);
      await go('Build');
      await hit('Gear', app.catalog);
      await tabTo(app.catalog.getByRole('searchbox'));
      await page.keyboard.type('pebble');
      await hit('Add Lucky Pebble');
      await expect(app.notice).toContainText('Lucky Pebble');
    });

    await test.step('print', async () => {
      await go('Sheet');
      await page.evaluate(() => (window.print = () => void (document.title = 'Printed')));
      await app.aside('Print');
      await app.choose('The sheet');
      await expect(page).toHaveTitle('Printed');
    });

    await test.step('export, and restore in another browser', async () => {
      await go('Characters');
      const { json: osk } = await app.downloaded(() => app.file('Export'));
      expect([osk.name, osk.classes[0].level, osk.sheet.problems]).toEqual(['Osk', 2, []]);
      const { json: backup } = await app.downloaded(() => hit('Back up everything'));
      const otherPage = await browser.newPage({ viewport });
      const other = keyboardOn(otherPage);
      await other.open();
      await other.bringIn(backup);
      await expect(other.notice).toContainText('1 party');
      await other.go('Party');
      await expect(otherPage.getByRole('article', { name: 'Osk' })).toContainText('19 / 19');
      await otherPage.close();
    });
  });
}
