// What only a real browser can show of the ways in which work was lost, or a click counted twice.
import { appOn, databaseOf, hero, v1 } from './saving';
import { expect, expectAccessible, holdOver, letGo, PHONE, test } from './support';

const FIGHTER = hero('Ada', { classes: [{ class: 'fighter', level: 3 }] });

async function openWith(page, file: object = FIGHTER) {
  const app = appOn(page);
  await app.open();
  await app.load(file);
  await expect(app.status).toHaveText('Saved');
  return app;
}

test('two tabs that change different things at once merge, and Undo takes back only its own', async ({
  page,
  context,
}) => {
  const one = await openWith(page);
  const otherPage = await context.newPage();
  const two = appOn(otherPage);
  await otherPage.goto('./#/sheet');
  await two.button('Damage').click();
  await otherPage.getByLabel('Amount of hit points').fill('7');
  await one.find('Gear', 'Rope');
  const database = await databaseOf(context);
  const release = await database.stall();
  await one.button('Add Rope').click();
  await two.button('Take 7').click();
  await release();
  await expect
    .poll(() => database.records())
    .toMatchObject([{ value: { carried: [{ item: 'rope' }], play: { damage: 7 } } }]);
  await one.button('Undo', page.getByRole('banner')).click();
  await expect(one.notice).toContainText('Took back your own edit to Ada.');
  await expect.poll(() => database.records()).toMatchObject([{ value: { carried: [], play: { damage: 7 } } }]);
});

test('a double click adds one, and leaves open the dialog or the menu that it opened', async ({ page }) => {
  const app = await openWith(page);
  await app.find('Gear', 'Rope');
  await app.button('Add Rope').dblclick();
  await expect(app.carried('Rope')).not.toContainText('×2');
  await app.carried('Rope').dblclick({ delay: 80 });
  await expect(page.getByRole('menu')).toBeVisible();
  await page.keyboard.press('Escape');
  await app.button('Level up').dblclick({ delay: 80 });
  await expect(app.dialog).toBeVisible();
  await page.mouse.click(5, 5);
  await expect(app.dialog).toBeHidden();
});

test('a screen that cannot be fetched says so by itself, and comes once it is tried again online', async ({
  context,
}) => {
  const page = await context.newPage();
  const app = await openWith(page);
  await context.setOffline(true);
  await app.go('Homebrew');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('This screen did not arrive');
  await expectAccessible(page);
  await app.button('Try again').click();
  await expect(app.notice).toContainText('There is still no connection.');
  await app.go('Build');
  await app.button('More about gear').click();
  await expect(app.notice).toContainText('That part of Haversack did not arrive.');
  await expect(page.locator('body')).not.toContainText('TypeError');
  await app.rename('Ada Offline');
  await app.go('Homebrew');
  await context.setOffline(false);
  await app.button('Try again', page.getByRole('main')).click();
  await expect(page.getByRole('switch').first()).toContainText('Ada Offline');
});

test('a restore point outlasts a reload, can be looked at, and comes back as a copy', async ({ page }) => {
  const app = await openWith(page);
  await app.button('Add Fighter').click();
  await app.button('Gain a Fighter level').click();
  await expect(app.status).toContainText('Saved');
  await app.go('Characters');
  await app.more('Ada', 'History');
  await expectAccessible(page);
  await page.getByRole('link', { name: /^Look at At level 3/ }).click();
  await page.reload();
  await expect(page.getByRole('heading', { level: 1 })).toContainText('At level 3');
  await expectAccessible(page);
  await app.button('Restore as a copy').click();
  await expect(app.names).toHaveText(['Ada (level 3)', 'Ada']);
});

test('a drag goes on when the window is resized', async ({ page }) => {
  const app = await openWith(page);
  await holdOver(await app.find('Gear', 'Rope'), app.loose);
  await page.evaluate(() => dispatchEvent(new Event('resize')));
  await letGo(page);
  await expect(app.carried('Rope')).toBeVisible();
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a double tap ends one turn', async ({ page }) => {
    await page.addInitScript((saved) => localStorage.setItem('haversack-adventure', saved), v1('adventure.json'));
    await page.goto('./#/adventure');
    const { x, y } = (await page.getByRole('button', { name: 'End turn' }).boundingBox())!;
    await Promise.all([1, 2].map(() => page.touchscreen.tap(x + 20, y + 20)));
    expect(await page.evaluate(() => JSON.parse(localStorage['haversack-adventure']))).toMatchObject({
      round: 3,
      turn: 0,
    });
  });

  for (const [way, viewport, insets] of [
    ['upright', { width: 390, height: 844 }, { top: 47, bottom: 34, left: 0, right: 0 }],
    ['sideways', { width: 740, height: 360 }, { top: 0, bottom: 21, left: 47, right: 47 }],
  ] as const) {
    test(`held ${way}, no control rests under the notch or the home indicator`, async ({ page, context }) => {
      await page.setViewportSize(viewport);
      await (await context.newCDPSession(page)).send('Emulation.setSafeAreaInsetsOverride', { insets });
      await page.addInitScript((saved) => localStorage.setItem('haversack-adventure', saved), v1('adventure.json'));
      const app = await openWith(page);
      const hidden = () =>
        page.evaluate(({ top, bottom, left, right }) => {
          const isPinned = (element: Element | null): boolean =>
            !!element && (getComputedStyle(element).position === 'fixed' || isPinned(element.parentElement));
          return [...document.querySelectorAll('button, a, input')].flatMap((control) => {
            const box = control.getBoundingClientRect();
            // What is scrolled out of a dialog's body is cut off at its edge.
            const edge = control.closest('dialog > [role=group]')?.getBoundingClientRect().bottom ?? Infinity;
            const isUnder =
              box.top < top ||
              box.left < left ||
              box.right > innerWidth - right ||
              (isPinned(control) && Math.min(box.bottom, edge) > innerHeight - bottom);
            return box.width > 1 && isUnder ? control.outerHTML.slice(0, 100) : [];
          });
        }, insets);
      await expect.poll(hidden).toEqual([]);
      for (const [route, landmark] of [
        ['sheet', '+ Effect'],
        ['adventure', 'End turn'],
        ['characters', 'Paste'],
      ]) {
        await page.goto(`./#/${route}`);
        await expect(page.getByRole('button', { name: landmark }).first()).toBeAttached();
        await expect.poll(hidden, route).toEqual([]);
      }
      await app.button('Paste').tap();
      await expect(app.dialog).toBeVisible();
      await expect.poll(hidden).toEqual([]);
    });
  }
});
