import type { App } from '../app';
import { addressOf } from './post';

/** The build's list of its files. */
type Manifest = Record<string, { file: string; css?: string[] }>;

/**
 * Plain HTTP allows no service worker, so a screen that is first opened while the host is away would not arrive. This
 * fetches every part into the browser's own cache, where the host lets it stay.
 */
export async function stockUp(app: App): Promise<void> {
  const { browser } = app;
  const manifest = (await (await browser.fetch(addressOf(app, 'files.json'))).json()) as Manifest;
  const files = new Set(Object.values(manifest).flatMap(({ file, css = [] }) => [file, ...css]));
  for (const file of files) await (await browser.fetch(addressOf(app, file), { priority: 'low' })).blob();
}
