import { readFileSync } from 'node:fs';
import { builderOn, readJson } from './builder';
import { expect, expectAccessible, test } from './support';

test('a PDF’s code is fetched on asking, and the PDF brings the character to another browser', async ({
  page,
  browser,
}) => {
  test.slow();
  const fetched: string[] = [];
  page.on('request', (request) => fetched.push(request.url()));
  const builder = builderOn(page);
  await builder.open();
  await builder.load({ ...readJson('src/content/examples/mira.json'), name: 'Łucja Їжак' });
  await builder.button('PDF and other formats').click();
  await builder.button('Show the attacks for Avrae').click();
  await expect(page.getByRole('textbox', { name: /^Message 1/ })).toHaveValue(/^!a import /);
  await expectAccessible(page);
  expect(fetched.filter((url) => url.includes('pdfWriter'))).toEqual([]);
  const [download] = await Promise.all([page.waitForEvent('download'), builder.button('Download an A4 PDF').click()]);
  const name = download.suggestedFilename();
  expect(name).toBe('łucja-їжак.pdf');

  const other = await browser.newPage();
  await builderOn(other).open();
  const buffer = readFileSync(await download.path());
  await other.getByLabel('Files to import').setInputFiles({ name, mimeType: 'application/pdf', buffer });
  await expect(other.getByRole('textbox', { name: 'Name', exact: true })).toHaveValue('Łucja Їжак');
  await other.close();
});
