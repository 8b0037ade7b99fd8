import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  resolve: {
    alias: {
      '#wasm/game': fileURLToPath(new URL('tests/logic/support/rules.ts', import.meta.url)),
    },
  },
  // No test is timed, and a busy machine may stretch any of them.
  test: { include: ['tests/logic/*.test.ts'], testTimeout: 60_000, hookTimeout: 60_000 },
});
