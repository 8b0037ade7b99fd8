import { writeFileSync } from 'node:fs';
import { test as base } from '@playwright/test';
import type { WebDriver } from 'selenium-webdriver';
import { Server } from '../tests/support/server';
import { BROWSERS } from './browsers';
import { Tab } from './tab';

export interface Options {
  engine: keyof typeof BROWSERS;
}

/** A browser is slow to start, so its tests share it, and one server. */
export const test = base.extend<{ tab: Tab }, Options & { server: string; driver: WebDriver }>({
  engine: ['firefox', { option: true, scope: 'worker' }],
  server: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads dependencies from the pattern
    async ({}, use) => {
      const server = new Server();
      await server.start();
      await use(server.address);
      await server.discard();
    },
    { scope: 'worker' },
  ],
  driver: [
    async ({ engine }, use) => {
      const driver = await BROWSERS[engine]();
      await use(driver);
      await driver.quit();
    },
    { scope: 'worker' },
  ],
  baseURL: ({ server }, use) => use(server),
  tab: async ({ driver, server }, use, info) => {
    await use(new Tab(driver, server));
    if (info.status === info.expectedStatus) return;
    const path = info.outputPath('failure.png');
    writeFileSync(path, await driver.takeScreenshot(), 'base64');
    await info.attach('screenshot', { path });
  },
});
