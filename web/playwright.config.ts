import { defineConfig } from '@playwright/test';
import { HEADLESS_SHELL } from './tests/support/chromium';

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
    permissions: ['clipboard-read', 'clipboard-write'],
    launchOptions: HEADLESS_SHELL,
  },
});
