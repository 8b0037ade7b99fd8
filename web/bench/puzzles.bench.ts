// Prints what a first visit fetches, as sent over the wire.

import { test } from '../tests/support/fixture';

for (const home of ['/', '/en/']) {
  test(`bytes before the first puzzle at ${home}puzzles`, async ({ page, context }) => {
    const requests = [];
    context.on('request', (request) => requests.push(request));
    await page.goto(`${home}puzzles`, { waitUntil: 'commit' });
    await page.locator('[data-position] [data-status]').waitFor();
    let bytes = 0;
    for (const request of [...requests]) {
      const { responseBodySize, responseHeadersSize } = await request.sizes();
      bytes += responseBodySize + responseHeadersSize;
    }
    const figure = `${Math.ceil(bytes / 1e3)} KB in ${requests.length} requests`;
    console.log(`fetched before the first puzzle at ${home}puzzles (target: 250 KB): ${figure}`);
  });
}
