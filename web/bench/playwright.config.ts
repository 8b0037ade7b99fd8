import { defineConfig } from '@playwright/test';
import base from '../playwright.config';

export default defineConfig({
  ...base,
  // Timed in the whole browser, as visitors have it.
  projects: [{ name: 'bench' }],
  testDir: '.',
  testMatch: '*.bench.ts',
  outputDir: `../${base.outputDir}`,
  workers: 1,
});
