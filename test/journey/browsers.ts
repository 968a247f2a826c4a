import { mkdirSync, writeFileSync } from 'node:fs';
import { test as base } from '@playwright/test';
import { Builder, type WebDriver } from 'selenium-webdriver';
import remote from 'selenium-webdriver/remote/index.js';
import { playerAt, type Player } from './player';

/** Each browser's driver, found on PATH, and its settings. Both browsers put what they download in `home`. */
const BROWSERS = {
  firefox: (home: string) => ({
    program: 'geckodriver',
    capabilities: {
      browserName: 'firefox',
      'moz:firefoxOptions': {
        args: ['-headless'],
        prefs: { 'browser.download.folderList': 2, 'browser.download.dir': home },
      },
    },
  }),
  webkit: () => ({ program: 'WebKitWebDriver', capabilities: { browserName: 'MiniBrowser' } }),
};

/** `newPlayer` opens the app in a browser of its own, with nothing stored. */
export const test = base.extend<{ newPlayer: (at?: string) => Promise<Player> }>({
  newPlayer: async ({ baseURL }, run, info) => {
    const services: remote.DriverService[] = [];
    const drivers: WebDriver[] = [];

    await run(async (at = baseURL) => {
      const home = info.outputPath(`home-${services.length}`);
      mkdirSync(home);
      const { program, capabilities } = BROWSERS[info.project.name](home);
      // Given a driver that is already running, Selenium never looks for one to download.
      const service = new remote.DriverService.Builder(program)
        .setLoopback(true)
        .setEnvironment({ ...process.env, HOME: home, XDG_CONFIG_HOME: home })
        .build();
      services.push(service);
      const address = await service.start().catch((cause) => {
        throw new Error(`${program} did not start. It must be on PATH: see docs/contributing.md.`, { cause });
      });
      const builder = new Builder().disableEnvironmentOverrides().usingServer(address);
      const driver = await builder.withCapabilities(capabilities).build();
      drivers.push(driver);
      await driver.manage().window().setRect({ width: 1440, height: 1200 });
      await driver.get(at);
      return playerAt(driver, home);
    });

    if (info.status !== info.expectedStatus)
      await Promise.allSettled(
        drivers.map(async (driver, index) =>
          writeFileSync(info.outputPath(`failed-${index}.png`), await driver.takeScreenshot(), 'base64'),
        ),
      );
    await Promise.allSettled(drivers.map((driver) => driver.quit()));
    await Promise.all(services.map((service) => service.kill()));
  },
});
