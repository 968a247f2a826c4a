import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const FOLDERS = (process.env.PATH ?? '').split(delimiter);
const onPath = (...names: string[]) =>
  FOLDERS.flatMap((folder) => names.map((name) => join(folder, name))).find(existsSync);

/** The Chromium named by the CHROMIUM setting, or the one on PATH, or else Playwright's own. */
export const launchOptions = {
  executablePath: process.env.CHROMIUM ?? onPath('chromium', 'chromium-browser', 'google-chrome'),
};

/** The same without a browser's own windows, if that is on PATH. Those take longer to open than the app does. */
export const shellOptions = {
  executablePath: process.env.CHROMIUM ?? onPath('chromium-headless-shell') ?? launchOptions.executablePath,
};
