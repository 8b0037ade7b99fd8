import { type BrowserContext, test as base, expect } from '@playwright/test';
import { Server } from './server';

export { binary } from './server';

/** For a wait on the engine or the service worker, which a busy machine stretches. */
export const SLOW = { timeout: 40_000 };

/** Collects a context's console errors and policy violations into `errors`. */
export async function watchErrors(context: BrowserContext, errors: string[]) {
  context.on('console', (message) => {
    if (message.type() === 'error') errors.push(message.text());
  });
  context.on('weberror', (error) => errors.push(String(error.error())));
  await context.addInitScript(() =>
    addEventListener('securitypolicyviolation', (event) =>
      console.error(`Policy violation: ${event.violatedDirective} ${event.blockedURI}`),
    ),
  );
}

/** Each worker has its own server. A console error or a policy violation fails the test. */
export const test = base.extend<
  { expectedErrors: RegExp | null; errors: string[] },
  { server: string }
>({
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
  baseURL: ({ server }, use) => use(server),
  expectedErrors: [null, { option: true }],
  errors: [
    async ({ context, expectedErrors }, use) => {
      const errors: string[] = [];
      await watchErrors(context, errors);
      await use(errors);
      expect(errors.filter((error) => !expectedErrors?.test(error))).toEqual([]);
    },
    { auto: true },
  ],
});

export { expect };
