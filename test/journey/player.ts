import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { Key, type WebDriver, type WebElement } from 'selenium-webdriver';

const LIBRARY = createRequire(import.meta.url).resolve('@testing-library/dom/dist/@testing-library/dom.umd.min.js');

/** WebDriver finds nothing by role, so Testing Library does that, in the page. */
const FINDER = `${readFileSync(LIBRARY, 'utf8')}
  TestingLibraryDom.configure({ getElementError: (message) => new Error(message.slice(0, 300)) });
  window.findTarget = (role, source) => role
    ? TestingLibraryDom.getByRole(document.body, role, { name: new RegExp(source) })
    : TestingLibraryDom.getByLabelText(document.body, new RegExp(source));`;

/** The one thing with this role and name. With no role, it is the field with that label, even a hidden one. */
export type Target = [role: string | undefined, name: RegExp];

/** Tries again until the page has caught up. */
async function soon<Result>(attempt: () => Promise<Result> | Result): Promise<Result> {
  let result: Result;
  await expect(async () => void (result = await attempt())).toPass({ timeout: 30_000 });
  return result!;
}

/** What a player can do and see in one browser. */
export function playerAt(driver: WebDriver, downloads: string) {
  async function find([role, name]: Target): Promise<WebElement> {
    // Firefox gives a driver's scripts globals of their own, so the finder is made by the page's `eval`.
    if (await driver.executeScript('return !window.findTarget'))
      await driver.executeScript('window.eval(arguments[0])', FINDER);
    return driver.executeScript('return window.findTarget(...arguments)', role, name.source);
  }
  const shown = (target: Target) => soon(() => find(target));

  return {
    press: (...target: Target) => soon(async () => (await find(target)).click()),
    type: async (target: Target, text: string) => (await shown(target)).sendKeys(text),
    submit: async (target: Target, text: string) => (await shown(target)).sendKeys(text, Key.ENTER),

    async drag(source: Target, target: Target) {
      const [from, to] = [await shown(source), await shown(target)];
      const held = driver.actions().move({ origin: from }).press().move({ origin: from, x: 12 });
      await held.move({ origin: to }).move({ origin: to, x: 4 }).release().perform();
    },

    /** Waits until a field holds this text, or anything else shows it, and gives all that it says. */
    expectText: (target: Target, text: RegExp) =>
      soon(async () => {
        const script = 'return arguments[0].matches("input") ? arguments[0].value : arguments[0].innerText.trim()';
        const said = await driver.executeScript<string>(script, await find(target));
        expect(said).toMatch(text);
        return said;
      }),

    /** The path of the one file that was downloaded, once all of it is there. */
    downloaded: () =>
      soon(() => {
        const paths = readdirSync(downloads).flatMap((name) => (name.endsWith('.json') ? join(downloads, name) : []));
        expect(paths).toHaveLength(1);
        JSON.parse(readFileSync(paths[0], 'utf8'));
        return paths[0];
      }),

    visit: (address: string) => driver.get(address),
    reload: () => driver.navigate().refresh(),

    /** Opens this address again in a new tab, and gives the way to the first and to the second. */
    async openSecondTab() {
      const [address, first] = [await driver.getCurrentUrl(), await driver.getWindowHandle()];
      await driver.switchTo().newWindow('tab');
      await driver.get(address);
      return [first, await driver.getWindowHandle()].map((tab) => () => driver.switchTo().window(tab));
    },
  };
}

export type Player = ReturnType<typeof playerAt>;
