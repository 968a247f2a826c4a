import { readFileSync } from 'node:fs';
import type { Locator, Page } from '@playwright/test';
import { expect } from './support';

const startsWith = (text: string) => new RegExp(`^${text.replace(/[+()]/g, '\\$&')}(?![\\w'-])`);

/** The builder, as a player would name its parts. */
export function builderOn(page: Page) {
  const catalog = page.getByRole('region', { name: 'Catalog' });
  const region = (name: string) => page.getByRole('region', { name, exact: true });
  const button = (name: string | RegExp, within: Page | Locator = page) =>
    within.getByRole('button', { name, exact: true });
  return {
    button,
    region,
    catalog,
    dialog: page.getByRole('dialog').last(),
    notice: region('Notice'),
    sheet: region('Live sheet'),
    figure: page.getByTestId('figure'),
    loose: page.getByTestId('loose'),
    stash: page.getByRole('group', { name: 'Stash' }),
    socket: (name: string) => page.getByRole('group', { name: `${name} socket`, exact: true }),
    ability: (name: string) => button(startsWith(name), region('Innate abilities')),
    carried: (name: string) => button(startsWith(name), region('Carried')),
    keyNumber: (name: string) => button(new RegExp(`${name}$`), page.getByRole('group', { name: 'Key numbers' })),
    row: (name: string) => button(startsWith(name), catalog).first(),

    async open() {
      await page.goto('./');
      await expect(page.getByText(/Still to choose/)).toBeAttached();
    },
    async tab(name: string) {
      if ((await button(name, catalog).getAttribute('aria-pressed')) !== 'true') await button(name, catalog).click();
    },
    /** Searches a long part of the catalog, and gives the row. */
    async find(tab: 'Gear' | 'Powers', name: string) {
      await this.tab(tab);
      await catalog.getByRole('searchbox').fill(name);
      return this.row(name);
    },
    async add(tab: 'Gear' | 'Powers', name: string) {
      await this.find(tab, name);
      await button(`Add ${name}`, catalog).click();
    },
    async choose(item: Locator, line: string | RegExp) {
      await item.click();
      await page.getByRole('menuitem', { name: line }).click();
    },
    async load(file: object) {
      const buffer = Buffer.from(JSON.stringify({ format: 'haversack-character', version: 1, ...file }));
      await page
        .getByLabel('Files to import')
        .setInputFiles({ name: 'hero.json', mimeType: 'application/json', buffer });
      await expect(page.getByRole('textbox', { name: 'Name', exact: true })).toHaveValue(
        (file as { name: string }).name,
      );
    },
    /** The file that an action downloads. */
    async downloaded(action: () => Promise<unknown>) {
      const [download] = await Promise.all([page.waitForEvent('download'), action()]);
      return { name: download.suggestedFilename(), json: JSON.parse(readFileSync(await download.path(), 'utf8')) };
    },
  };
}

export const readJson = (path: string) => JSON.parse(readFileSync(new URL(`../../${path}`, import.meta.url), 'utf8'));

/** A level 20 wizard's worth of clutter: `count` entries, nine to a sack. */
export function hoard(count: number) {
  const things = ['candle', 'ink-pen', 'signet-ring', 'parchment', 'needle', 'apple', 'bell', 'paper', 'string'];
  const carried = Array.from({ length: count / 10 }, (_, index) => ({
    item: 'satchel',
    name: `Satchel ${index + 1}`,
    contents: things.map((item) => ({ item })),
  }));
  return {
    name: 'Hoarder',
    classes: [{ class: 'fighter', level: 20 }],
    innate: { strength: { score: 30 } },
    worn: [{ item: 'plain-clothes' }],
    carried,
  };
}
