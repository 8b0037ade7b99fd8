import { defineConfig } from '@playwright/test';
import type { Options } from './fixture';

// Playwright only runs the tests: it cannot drive a browser that it has not patched.
export default defineConfig<object, Options>({
  testDir: '.',
  outputDir: `../test-results/smoke-${process.env.TEST_WORKER_INDEX ? process.ppid : process.pid}`,
  forbidOnly: Boolean(process.env.CI),
  // One for each browser.
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 30_000 },
  reporter: 'list',
  projects: [
    { name: 'firefox', use: { engine: 'firefox' } },
    { name: 'webkit', use: { engine: 'webkit' } },
  ],
});
