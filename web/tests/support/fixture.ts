import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { test as base, expect } from '@playwright/test';

export const binary =
  process.env.SAMOK_BIN ?? fileURLToPath(new URL('../../../target/debug/samok', import.meta.url));

function addressOf(server) {
  return new Promise<string>((resolve, reject) => {
    createInterface({ input: server.stdout }).on('line', (line) => {
      const address = line.match(/http:\/\/127\.0\.0\.1:\d+/);
      if (address) resolve(address[0]);
    });
    server.on('error', reject);
    server.on('exit', (code) => reject(new Error(`${binary} exited with ${code}`)));
  });
}

/** Each worker has its own server. A console error or a policy violation fails the test. */
export const test = base.extend<
  { expectedErrors: RegExp | null; errorWatch: undefined },
  { server: string }
>({
  server: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads dependencies from the pattern
    async ({}, use) => {
      const server = spawn(binary, ['serve', '--listen', '127.0.0.1:0'], {
        stdio: ['ignore', 'pipe', 'inherit'],
      });
      await use(await addressOf(server));
      if (server.kill('SIGKILL')) await once(server, 'exit');
    },
    { scope: 'worker' },
  ],
  baseURL: ({ server }, use) => use(server),
  expectedErrors: [null, { option: true }],
  errorWatch: [
    async ({ context, expectedErrors }, use) => {
      const errors: string[] = [];
      context.on('console', (message) => {
        if (message.type() === 'error') errors.push(message.text());
      });
      context.on('weberror', (error) => errors.push(String(error.error())));
      await context.addInitScript(() =>
        addEventListener('securitypolicyviolation', (event) =>
          console.error(`Policy violation: ${event.violatedDirective} ${event.blockedURI}`),
        ),
      );
      await use(undefined);
      expect(errors.filter((error) => !expectedErrors?.test(error))).toEqual([]);
    },
    { auto: true },
  ],
});

export { expect };
