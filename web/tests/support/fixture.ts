import { type BrowserContext, test as base, expect, type Page } from '@playwright/test';
import { Server } from './server';

export { binary } from './server';

/** For a wait on the engine or the service worker, which a busy machine stretches. */
export const SLOW = { timeout: 40_000 };

/** Collects a context's console errors and policy violations into `errors`. */
async function watchErrors(context: BrowserContext, errors: string[]) {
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

/** Each worker has its own server. */
export const withServer = base.extend<object, { server: string }>({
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
});

interface Fixtures {
  expectedErrors: RegExp | null;
  errors: string[];
  /** Opens a page in a browser that shares nothing with the others. */
  stranger(options?): Promise<Page>;
  /** The page of a stranger who needs no options. */
  guest: Page;
  /** A server for one test to start and kill. */
  ownServer: Server;
}

/** A console error or a policy violation fails the test. */
export const test = withServer.extend<Fixtures>({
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
  stranger: async ({ browser, errors }, use) => {
    const contexts = [];
    await use(async (options) => {
      const context = await browser.newContext(options);
      contexts.push(context);
      await watchErrors(context, errors);
      return context.newPage();
    });
    for (const context of contexts) await context.close();
  },
  guest: async ({ stranger }, use) => use(await stranger()),
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads dependencies from the pattern
  ownServer: async ({}, use) => {
    const server = new Server();
    await use(server);
    await server.discard();
  },
});

export { expect };
