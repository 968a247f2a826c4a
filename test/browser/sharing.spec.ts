import type { Page } from '@playwright/test';
import { appOn, databaseOf, hero, v1 } from './saving';
import { expect, expectAccessible, PHONE, test } from './support';

const LINK = v1('link.txt').trim();
const LUCJA = JSON.parse(v1('character.json'));

test('a share link is a read-only preview, which stores nothing until a copy is saved', async ({
  page,
  browser,
  context,
}) => {
  const senderBrowser = await browser.newContext({ permissions: ['clipboard-read', 'clipboard-write'] });
  const senderPage = await senderBrowser.newPage();
  const sender = appOn(senderPage);
  await sender.open();
  await sender.load(LUCJA);
  await sender.button('Share').click();
  await sender.button('Copy link').click();
  await expect(sender.button('Copied')).toBeVisible();
  await expectAccessible(senderPage);
  const link = await senderPage.evaluate(() => navigator.clipboard.readText());
  await senderBrowser.close();

  const app = appOn(page);
  await app.open();
  await app.rename('Ada');
  await page.goto(link);
  await page.reload();
  await expect(page.getByRole('heading', { name: 'Łucja Żelazna' })).toBeVisible();
  await expect(app.button('Long rest')).toBeHidden();
  await expect(app.status).toBeHidden();
  await expectAccessible(page);
  const database = await databaseOf(context);
  expect(await database.names()).toEqual(['Ada']);
  await app.go('Build');
  await expect(app.name).toHaveValue('Ada');

  await page.goBack();
  await app.button('Save a copy').click();
  await expect(app.name).toHaveValue('Łucja Żelazna');
  await expect(app.status).toHaveText('Saved');
  expect(await database.names()).toEqual(['Ada', 'Łucja Żelazna']);
  const { json } = await app.downloaded(() => app.button('Export').click());
  expect({ ...json, sheet: null }).toEqual({ ...LUCJA, sheet: null });
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a link that was cut short says so, and the whole version 1 link can be pasted', async ({ page }) => {
    const app = appOn(page);
    await page.goto(`./${LINK.slice(0, 2000)}`);
    await expect(page.getByRole('alert')).toContainText('It was cut short');
    await expectAccessible(page);
    await app.button('Paste the whole link').tap();
    await app.dialog.getByRole('textbox').fill('{"format":');
    await app.button('Import', app.dialog).tap();
    await expect(app.dialog).toContainText('It is not JSON');
    await expectAccessible(page);
    await app.dialog.getByRole('textbox').fill(`Here she is: https://example.org/haversack/${LINK}.`);
    await app.button('Import', app.dialog).tap();
    await expect(page.getByRole('heading', { name: 'Łucja Żelazna' })).toBeVisible();
    await expectAccessible(page);
  });
});

test('a character who is already here is shown with both dates, to update or to keep beside', async ({ page }) => {
  const app = appOn(page);
  const version = (name: string, month: string) => hero(name, { id: 'ada', editedAt: `2026-${month}-15T12:00:00Z` });
  await app.open();
  await app.load(version('Ada', '03'));
  await app.pick(version('Ada the Elder', '01'));
  await expect(app.dialog.getByRole('group', { name: 'Mine' })).toContainText(/Newer.*Mar 1[56], 2026/);
  await expect(app.dialog.getByRole('group', { name: 'The file' })).toContainText(/Jan 1[56], 2026/);
  await expectAccessible(page);
  await app.button('Keep both').click();
  await expect(app.name).toHaveValue('Ada the Elder (copy)');

  await app.pick(version('Ada the Younger', '05'));
  await app.button('Update mine').click();
  await expect(app.name).toHaveValue('Ada the Younger');
  await page.getByRole('banner').getByRole('button', { name: 'Undo' }).click();
  await app.go('Characters');
  await expect(app.names).toHaveText(['Ada', 'Ada the Elder (copy)']);
});

const filesOf = (page: Page, files: Record<string, string>) =>
  page.evaluateHandle((texts) => {
    const transfer = new DataTransfer();
    for (const [name, text] of Object.entries(texts)) transfer.items.add(new File([text], name));
    return transfer;
  }, files);

test('files are imported by dropping, where a bad one holds back no other, and text by pasting', async ({
  page,
  context,
}) => {
  const app = appOn(page);
  await app.open();
  await expect(app.button('Import')).toBeVisible();
  const items = Array.from({ length: 10 }, (_, at) => ({ id: `charm-${at}`, name: `Charm ${at}`, weight: at || 'a' }));
  const dataTransfer = await filesOf(page, {
    'ada.json': `\uFEFF${JSON.stringify(hero('Ada'), undefined, 2).replaceAll('\n', '\r\n')}`,
    'charms.json': JSON.stringify({ format: 'haversack-pack', version: 1, id: 'charms', name: 'Charms', items }),
    'photo.png': 'PNG',
  });
  await page.dispatchEvent('main', 'dragenter', { dataTransfer });
  await expect(page.getByText('Drop to import')).toBeVisible();
  await page.dispatchEvent('main', 'drop', { dataTransfer });
  await expect(app.dialog).toContainText('Imported 1 character and 1 homebrew pack.');
  await expect(app.dialog.getByRole('listitem')).toHaveText([/"Charm 0".*weight should be a number/, /not JSON/]);
  await expectAccessible(page);
  await app.button('Done').click();
  await expect(app.name).toHaveValue('Ada');

  await context.grantPermissions(['clipboard-write']);
  await page.evaluate((text) => navigator.clipboard.writeText(text), JSON.stringify(hero('Bo')));
  await page.getByRole('main').press('ControlOrMeta+v');
  await expect(app.name).toHaveValue('Bo');
});
