import { readFileSync } from 'node:fs';
import type { BrowserContext, Page } from '@playwright/test';
import { builderOn } from './builder';
import { expect } from './support';

/** The text of a file that version 1 wrote. */
export const v1 = (name: string) => readFileSync(new URL(`../fixtures/v1/${name}`, import.meta.url), 'utf8');

export const hero = (name: string, fields = {}) => ({ format: 'haversack-character', version: 1, name, ...fields });

/** The header and the roster, as a player would name their parts. */
export function appOn(page: Page) {
  const builder = builderOn(page);
  const roster = page.getByRole('list', { name: 'Characters' });
  return {
    ...builder,
    name: page.getByRole('textbox', { name: 'Name', exact: true }),
    status: page.getByRole('banner').getByRole('button', { name: /^(Saved|Saving|Not saved)/ }),
    names: roster.getByRole('heading'),
    card: (name: string) => roster.getByRole('link', { name, exact: true }),
    go: (screen: string) => page.getByRole('navigation').getByRole('link', { name: screen }).click(),
    async rename(name: string) {
      await this.name.fill(name);
      await expect(this.status).toHaveText('Saved');
    },
    more: (name: string, line: string) => builder.choose(builder.button(`More for ${name}`), line),
    pick: (content: string | object, name = 'file.json') =>
      page.getByLabel('Files to import').setInputFiles({
        name,
        mimeType: 'application/json',
        buffer: Buffer.from(typeof content === 'string' ? content : JSON.stringify(content)),
      }),
  };
}

/** The app's database, from a tab of the same site that does not run the app. */
export async function databaseOf(context: BrowserContext) {
  const page = await context.newPage();
  await page.goto('./shapes.json');
  const connect = (version?: number) =>
    page.evaluateHandle(
      (wanted) =>
        new Promise<IDBDatabase>((resolve) => {
          const request = indexedDB.open('haversack', wanted);
          request.onsuccess = () => resolve(request.result);
        }),
      version,
    );
  const database = await connect();
  return {
    records: () =>
      database.evaluate(
        (opened) =>
          new Promise<{ value: { name: string } }[]>((resolve) => {
            const request = opened.transaction('characters').objectStore('characters').getAll();
            request.onsuccess = () => resolve(request.result);
          }),
      ),
    async names() {
      return (await this.records()).map(({ value }) => value.name).sort();
    },
    put: (id: string, record: unknown) =>
      database.evaluate(
        (opened, [key, value]) =>
          new Promise((resolve) => {
            const writing = opened.transaction('characters', 'readwrite');
            writing.objectStore('characters').put(value, key);
            writing.oncomplete = () => resolve(undefined);
          }),
        [id, record] as const,
      ),
    /** Makes every other tab's reads and writes wait, until the returned function is called. */
    async stall() {
      const hold = await database.evaluateHandle(async (opened) => {
        const state = { isHeld: true };
        const store = opened.transaction('characters', 'readwrite').objectStore('characters');
        const spin = () => state.isHeld && (store.count().onsuccess = spin);
        await new Promise((resolve) => (store.count().onsuccess = () => resolve(spin())));
        return state;
      });
      return () => hold.evaluate((state) => (state.isHeld = false));
    },
    async upgrade() {
      await database.evaluate((opened) => opened.close());
      await connect(3);
    },
  };
}
