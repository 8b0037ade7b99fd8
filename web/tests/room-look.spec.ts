import { expectAccessible } from './support/axe';
import { DESKTOP, PHONE } from './support/board';
import { expect } from './support/fixture';
import { action } from './support/game';
import { expectNoScrolling } from './support/look';
import { createRoom, expectNote, joinRoom, playInTurn, resign, test } from './support/room';

const whole = (page, selector: string) =>
  expect(page.locator(selector)).toBeInViewport({ ratio: 1 });

for (const [home, viewport] of [
  ['/', PHONE],
  ['/en/', PHONE],
  ['/en/', DESKTOP],
] as const) {
  test.describe(`${home} at ${viewport.width} px`, () => {
    test.use({ viewport });

    test('every stage of a room fits and meets WCAG 2.2 AA', async ({ page, stranger }) => {
      test.slow();
      const guest = await stranger();
      const link = await createRoom(page, { name: 'W'.repeat(24), home });
      for (const part of ['.board-frame', '[data-action="copy"]', '[data-qr]'])
        await whole(page, part);
      await whole(page, '[data-loopback]');
      await expectNoScrolling(page);
      await expectAccessible(page);

      await guest.goto(link);
      await whole(guest, '[data-action="join"]');
      await expectNoScrolling(guest);
      await expectAccessible(guest);

      await joinRoom(guest, link, '뷁'.repeat(24));
      await playInTurn(page, guest, '44');
      await expectNoScrolling(page);
      await expectAccessible(page);
      const place = await page.locator('.board-frame').boundingBox();

      await action(page, 'carry').click();
      await expectAccessible(page);
      await page.keyboard.press('Escape');

      await resign(guest);
      await action(guest, 'new-game').click();
      await expectNote(page, 'rematch-offered');
      for (const each of [page, guest]) await expectNoScrolling(each);
      expect(await page.locator('.board-frame').boundingBox()).toEqual(place);
      await expectAccessible(page);

      await page.goto(`${home}friend`);
      await whole(page, '[data-room]');
      await expectAccessible(page);
    });
  });
}

test('on a phone the invitation needs no scrolling', async ({ page, ownServer }) => {
  await ownServer.start('--public-url', 'https://samok.example');
  await page.setViewportSize(PHONE);
  await page.addInitScript(() => Object.assign(navigator, { share: async () => undefined }));
  for (const home of ['/', '/en/']) {
    await createRoom(page, { home: ownServer.address + home });
    await whole(page, '[data-action="share"]');
    await expectNoScrolling(page);
  }
});
