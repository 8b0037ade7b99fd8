import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { defineConfig } from '@playwright/test';

function findChromium(): string {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const found =
    process.env.CHROMIUM ??
    ['chromium', 'chromium-browser', 'google-chrome']
      .flatMap((name) => folders.map((folder) => join(folder, name)))
      .find(existsSync);
  if (!found) throw new Error('Chromium is not on PATH. Install it, or set CHROMIUM to its path.');
  return found;
}

export default defineConfig({
  testDir: 'tests',
  // A folder for each run, so that two runs at once do not empty each other's.
  outputDir: `test-results/${process.env.TEST_WORKER_INDEX ? process.ppid : process.pid}`,
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  timeout: 60_000,
  reporter: 'list',
  use: {
    viewport: { width: 1366, height: 768 },
    // Only the tests of offline use wait for a service worker to install.
    serviceWorkers: 'block',
    launchOptions: { executablePath: findChromium(), args: ['--disable-gpu', '--disable-quic'] },
  },
});
