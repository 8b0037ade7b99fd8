import { writeFileSync } from 'node:fs';
import type { WebDriver } from 'selenium-webdriver';
import { withServer } from '../tests/support/fixture';
import { BROWSERS } from './browsers';
import { Tab } from './tab';

export interface Options {
  engine: keyof typeof BROWSERS;
}

/** A browser is slow to start, so its tests share it, and one server. */
export const test = withServer.extend<{ tab: Tab }, Options & { driver: WebDriver }>({
  engine: ['firefox', { option: true, scope: 'worker' }],
  driver: [
    async ({ engine }, use) => {
      const driver = await BROWSERS[engine]();
      await use(driver);
      await driver.quit();
    },
    { scope: 'worker' },
  ],
  tab: async ({ driver, server }, use, info) => {
    await use(new Tab(driver, server));
    if (info.status === info.expectedStatus) return;
    const path = info.outputPath('failure.png');
    writeFileSync(path, await driver.takeScreenshot(), 'base64');
    await info.attach('screenshot', { path });
  },
});
