import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome'];
const onPath = (process.env.PATH ?? '').split(delimiter).flatMap((folder) => NAMES.map((name) => join(folder, name)));

/** The Chromium named by the CHROMIUM setting, or the one on PATH, or else Playwright's own. */
export const launchOptions = { executablePath: process.env.CHROMIUM ?? onPath.find(existsSync) };
