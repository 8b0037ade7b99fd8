// The host's page on a projector.

import type { Page } from '@playwright/test';
import { PHONE } from './support/board';
import { expect, test } from './support/fixture';
import { action } from './support/game';
import { expectInSight, expectNoScrolling } from './support/look';
import { addPlayers, hostTournament, LED, PROJECTOR, press } from './support/tournament';

const CLOCK = { clock: { initial: 600, increment: 3 } };
const SMALL_PROJECTORS = [
  { width: 1280, height: 720 },
  { width: 1024, height: 768 },
];

/** Thirty nicknames of 24 characters, the most that there may be, so that any two may meet. */
const longest = (text: string) =>
  Array.from({ length: 30 }, (_, at) => [...`${at + 10}${text.repeat(4)}`].slice(0, 24).join(''));

/** The words on the wall that leave their card or the screen, or that something covers or clips. */
const cutWords = (page: Page) =>
  page.locator('.wall-seat :is(bdi, small, b, .wall-time)').evaluateAll((parts) =>
    parts
      .filter((part) => {
        const range = document.createRange();
        range.selectNodeContents(part);
        const card = part.closest('button').getBoundingClientRect();
        return [...range.getClientRects()].some(({ left, right, top, bottom }) => {
          const ends = [left + 1, right - 1].map((x) =>
            document.elementFromPoint(x, (top + bottom) / 2),
          );
          const isInside = left >= card.left && right <= card.right && bottom <= card.bottom;
          return !isInside || ends.some((found) => found !== part);
        });
      })
      .map((part) => part.textContent),
  );

for (const [home, names] of [
  ['/', longest('번우리반최강사목왕고슴도치')],
  ['/en/', longest(' Wilhelmina Montgomery')],
] as const) {
  test(`names and "away" are whole with 15 boards at ${home}`, async ({ page: host }) => {
    await host.clock.install();
    const code = await hostTournament(host, home, CLOCK);
    await addPlayers(host, code, names);
    await press(host, 'start-round');
    await expect(host.locator('.wall-time')).toHaveCount(30);
    for (const isAway of [false, true]) {
      if (isAway) {
        // A latecomer adds a button to the bar, and a pause adds words.
        await addPlayers(host, code, ['Late']);
        for (const step of ['pairing', 'pause-game']) await press(host, step);
        await expect(host.locator('dialog')).toHaveCount(0);
        await host.clock.fastForward(8000);
        await expect(host.locator('[data-away] small')).toHaveCount(30, LED);
      }
      for (const size of SMALL_PROJECTORS) {
        await host.setViewportSize(size);
        await expectInSight(action(host, 'pairing'), JSON.stringify(size));
        await expect.poll(() => cutWords(host)).toEqual([]);
      }
    }
  });
}

test('the boards and the standings of a class of thirty fit on the projector', async ({
  page: host,
}) => {
  await host.setViewportSize(PROJECTOR);
  const code = await hostTournament(host, '/', CLOCK);
  await addPlayers(
    host,
    code,
    Array.from({ length: 30 }, (_, at) => `${at + 1}번 고슴도치`),
  );
  await expect(action(host, 'player')).toHaveCount(30);
  await expectNoScrolling(host);
  await press(host, 'start-round');
  await expect(action(host, 'pairing')).toHaveCount(15);
  await expectNoScrolling(host);
  await host.setViewportSize(PHONE);
  expect(await host.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.width);
});
