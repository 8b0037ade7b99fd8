import { expectAccessible } from './support/axe';
import { column, DESKTOP, PHONE, playMoves } from './support/board';
import { expect, test } from './support/fixture';
import { DRAW, openStored, storedGame, WIN } from './support/game';
import { expectNoScrolling } from './support/look';

const LONG_NAMES = ['뷁'.repeat(24), 'W'.repeat(24)];

const frame = (page) => page.locator('.board-frame').boundingBox();

const linesOfButtons = (page) =>
  page.locator('.actions .button').evaluateAll((buttons) =>
    buttons.map((button) => {
      const range = document.createRange();
      range.selectNodeContents(button);
      return range.getClientRects().length;
    }),
  );

for (const [device, viewport] of Object.entries({ phone: PHONE, desktop: DESKTOP })) {
  for (const home of ['/', '/en/']) {
    test.describe(`${home} on a ${device}`, () => {
      test.use({ viewport });

      test('fits whole, and the board never moves', async ({ page }) => {
        const loaded = new Promise((resolve) => page.route('**/*.wasm', resolve, { times: 1 }));
        await page.goto(home, { waitUntil: 'domcontentloaded' });
        await expect(page.locator('[data-loading]')).toBeVisible();
        const place = await frame(page);
        await (await loaded).continue();
        await expect(column(page, 1)).toBeVisible();
        expect(await frame(page)).toEqual(place);
        expect(await linesOfButtons(page)).toEqual([1, 1, 1]);
        for (const text of [storedGame(DRAW), storedGame(WIN, LONG_NAMES), 'damaged']) {
          await openStored(page, text, home);
          await expectNoScrolling(page);
          expect(await frame(page)).toEqual(place);
        }
      });

      test('meets WCAG 2.2 AA', async ({ page }) => {
        await openStored(page, 'damaged', home);
        await expectAccessible(page);
        await openStored(page, storedGame('444444121212', ['수달', '']), home);
        await column(page, 4).click({ force: true });
        await expectAccessible(page);
        await playMoves(page, '1');
        await expectAccessible(page);
      });
    });
  }
}

test.describe('the page for a wrong address', () => {
  test.use({ expectedErrors: /status of 404/ });

  for (const home of ['/', '/en/']) {
    test(`under ${home} meets WCAG 2.2 AA and leads home`, async ({ page }) => {
      expect((await page.goto(`${home}nowhere`)).status()).toBe(404);
      await expectAccessible(page);
      await expect(page.locator('main a')).toHaveAttribute('href', home);
    });
  }
});
