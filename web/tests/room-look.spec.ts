import type { Page } from '@playwright/test';
import { expectAccessible } from './support/axe';
import { DESKTOP, PHONE } from './support/board';
import { expect, test } from './support/fixture';
import { action } from './support/game';
import { createRoom, expectNote, expectToFit, playInTurn, resign } from './support/room';

test.use({ viewport: PHONE });

for (const [home, sizes] of [
  ['/', [PHONE]],
  ['/en/', [DESKTOP, PHONE]],
] as const) {
  // The two languages have the same markup, so one of them is enough for axe.
  const isChecked = home === '/en/';

  /** Checks a screen at each size, and returns the board's places. */
  async function look(page: Page, ...parts: string[]) {
    const places = [];
    for (const size of sizes) {
      await page.setViewportSize(size);
      await expectToFit(page, ...parts);
      places.push(await page.locator('.board-frame').boundingBox());
    }
    if (isChecked) await expectAccessible(page);
    return places;
  }

  test(`under ${home} every stage of a room fits${isChecked ? ' and meets WCAG 2.2 AA' : ''}`, async ({
    page,
    guest,
  }) => {
    test.slow();
    const link = await createRoom(page, { name: 'W'.repeat(24), home });
    await look(page, '.board-frame', '[data-action="copy"]', '[data-qr]', '[data-loopback]');
    if (isChecked) {
      // A wide screen has more words on this card.
      await page.setViewportSize(DESKTOP);
      await expectAccessible(page);
    }
    await guest.goto(link);
    await look(guest, '[data-action="join"]');
    // A host who is Player 1 may move before anyone joins.
    await playInTurn(page, guest, '4');

    await guest.locator('[name="name"]').fill('뷁'.repeat(24));
    await action(guest, 'join').click();
    await playInTurn(guest, page, '4');
    const places = await look(page);

    await resign(guest);
    await action(guest, 'new-game').click();
    await expectNote(page, 'rematch-offered');
    expect(await look(page)).toEqual(places);
    for (const size of sizes) {
      await guest.setViewportSize(size);
      await expectToFit(guest);
    }

    await page.goto(`${home}friend`);
    await expect(page.locator('[data-room]')).toBeInViewport({ ratio: 1 });
    if (isChecked) await expectAccessible(page);
  });
}
