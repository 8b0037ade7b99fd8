import { expectAccessible } from './support/axe';
import { column, DESKTOP, PHONE, playMoves } from './support/board';
import { expect, test } from './support/fixture';
import { DRAW, openStored, storedGame, WIN } from './support/game';
import { expectNoScrolling } from './support/look';

const LONG_NAMES = ['뷁'.repeat(24), 'W'.repeat(24)];

const linesOfButtons = (page) =>
  page.locator('.actions .button').evaluateAll((buttons) =>
    buttons.map((button) => {
      const range = document.createRange();
      range.selectNodeContents(button);
      return range.getClientRects().length;
    }),
  );

for (const home of ['/', '/en/']) {
  test(`${home} fits a phone and a desktop whole, and the board never moves`, async ({ page }) => {
    async function places(check = () => expectNoScrolling(page)) {
      const found = [];
      for (const size of [PHONE, DESKTOP]) {
        await page.setViewportSize(size);
        await check();
        found.push(await page.locator('.board-frame').boundingBox());
      }
      return found;
    }
    const loaded = new Promise((resolve) => page.route('**/*.wasm', resolve, { times: 1 }));
    await page.goto(home, { waitUntil: 'domcontentloaded' });
    const first = await places(() => expect(page.locator('[data-loading]')).toBeVisible());
    await (await loaded).continue();
    await expect(column(page, 1)).toBeVisible();
    const expectOneLine = async () => expect(await linesOfButtons(page)).toEqual([1, 1, 1]);
    expect(await places(expectOneLine)).toEqual(first);
    for (const text of [storedGame(DRAW), storedGame(WIN, LONG_NAMES), 'damaged']) {
      await openStored(page, text, home);
      expect(await places()).toEqual(first);
    }
  });
}

test('a notice, a refusal and a win meet WCAG 2.2 AA', async ({ page }) => {
  await openStored(page, 'damaged', '/en/');
  await expectAccessible(page);
  await page.setViewportSize(PHONE);
  await openStored(page, storedGame('444444121212', ['수달', '']));
  await column(page, 4).click({ force: true });
  await expectAccessible(page);
  await playMoves(page, '1');
  await expectAccessible(page);
});

test.describe('the page for a wrong address', () => {
  test.use({ expectedErrors: /status of 404/ });

  test('leads home, and meets WCAG 2.2 AA', async ({ page }) => {
    for (const home of ['/', '/en/']) {
      expect((await page.goto(`${home}nowhere`)).status()).toBe(404);
      await expect(page.locator('main a')).toHaveAttribute('href', home);
    }
    await expectAccessible(page);
  });
});
