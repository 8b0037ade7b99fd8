// Prints how the first screen of each review fits a phone, in both languages.
//
// SAMOK_GAMES names a file with one game's digits at the start of each line.

import { readFileSync } from 'node:fs';
import { test } from '../tests/support/fixture';
import { firstScreen, takeaway } from '../tests/support/review';

const file = process.env.SAMOK_GAMES;

test.use({ viewport: { width: 390, height: 664 } });

for (const home of ['/', '/en/']) {
  test(`the first screens under ${home}`, async ({ context }) => {
    test.skip(!file, 'SAMOK_GAMES names no file');
    test.setTimeout(0);
    const counts = {};
    for (const game of readFileSync(file, 'utf8').match(/^[1-7]+/gm)) {
      // A tab of its own, since Chromium runs out of WebAssembly memory after many quick loads in one.
      const page = await context.newPage();
      await page.goto(`${home}review?pos=${game}`);
      await takeaway(page).waitFor();
      const fit = JSON.stringify(await firstScreen(page));
      counts[fit] = (counts[fit] ?? 0) + 1;
      await page.close();
    }
    console.log(home, counts);
  });
}
