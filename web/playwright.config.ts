import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { defineConfig } from '@playwright/test';

const BROWSERS = ['chromium', 'chromium-browser', 'google-chrome'];
const OFFLINE_TESTS = 'offline*.spec.ts';

/** Launches `$CHROMIUM`, or else the first of these programs that is on PATH. */
function launching(names: string[]) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const found =
    process.env.CHROMIUM ??
    names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
  if (!found) throw new Error('Chromium is not on PATH. Install it, or set CHROMIUM to its path.');
  return { executablePath: found, args: ['--disable-gpu', '--disable-quic'] };
}

export default defineConfig({
  testDir: 'tests',
  testMatch: '*.spec.ts',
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
    launchOptions: launching(BROWSERS),
  },
  projects: [
    // Only the whole browser installs an app.
    { name: 'offline', testMatch: OFFLINE_TESTS },
    // The headless shell draws no window around each page, which halves the time.
    {
      name: 'pages',
      testIgnore: OFFLINE_TESTS,
      use: { launchOptions: launching(['chromium-headless-shell', ...BROWSERS]) },
    },
  ],
});
