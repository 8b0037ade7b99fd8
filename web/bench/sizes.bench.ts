// Prints what a first visit fetches, as sent over the wire.

import { test } from '../tests/support/fixture';
import { bytesOf } from './figures';

const PAGES = [
  { path: 'puzzles', what: 'the first puzzle', ready: '[data-position]', target: 250 },
  { path: 'learn?lesson=rules', what: 'a lesson', ready: '[data-step]', target: 150 },
];
const VISITS = ['/', '/en/'].flatMap((home) => PAGES.map((page) => ({ ...page, home })));

for (const { home, path, what, ready, target } of VISITS) {
  test(`bytes before ${what} at ${home}${path}`, async ({ page, context }) => {
    const requests = [];
    context.on('request', (request) => requests.push(request));
    await page.goto(home + path, { waitUntil: 'commit' });
    await page.locator(`${ready} [data-status]`).waitFor();
    const bytes = await bytesOf(requests);
    const figure = `${Math.ceil(bytes / 1e3)} KB in ${requests.length} requests`;
    console.log(`fetched before ${what} at ${home}${path} (target: ${target} KB): ${figure}`);
  });
}
