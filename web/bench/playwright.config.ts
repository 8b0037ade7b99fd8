import { defineConfig } from '@playwright/test';
import base from '../playwright.config';
import { WHOLE_BROWSER } from '../tests/support/chromium';

export default defineConfig({
  ...base,
  // Timed in the whole browser, as visitors have it.
  use: { ...base.use, launchOptions: WHOLE_BROWSER },
  testDir: '.',
  testMatch: '*.bench.ts',
  outputDir: `../${base.outputDir}`,
  workers: 1,
});
