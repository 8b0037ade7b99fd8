import { WIN_NOW } from './support/analysis';
import { expectAccessible } from './support/axe';
import { column, DESKTOP, PHONE } from './support/board';
import { openMatch } from './support/computer';
import { expect, SLOW, test } from './support/fixture';
import { action, note } from './support/game';
import { expectNoScrolling } from './support/look';

async function expectWhole(page) {
  await expect(page.locator('.board-frame')).toBeInViewport({ ratio: 1 });
  await expectNoScrolling(page);
}

for (const home of ['/', '/en/']) {
  test(`${home}computer fits a phone and a laptop in each state`, async ({ page }) => {
    for (const size of [PHONE, DESKTOP]) {
      await page.setViewportSize(size);
      // A game of its own, since the same one would still have its hint.
      await openMatch(page, { moves: '44553', player: 2, seed: size.width }, home);
      const board = await page.locator('.board-frame').boundingBox();
      for (const name of ['hint', 'hint', 'hint', 'resign']) {
        await action(page, name).click();
        await expect(note(page)).toHaveAttribute('data-coach', /idea|cells|move|resigned/, SLOW);
        await expectWhole(page);
        expect(await page.locator('.board-frame').boundingBox()).toEqual(board);
      }
      await action(page, 'choose').click();
      await expect(action(page, 'start')).toBeInViewport({ ratio: 1 });
      await openMatch(page, { moves: WIN_NOW }, home);
      await column(page, 7).click();
      await expect(action(page, 'take-suggestion')).toBeInViewport({ ratio: 1 });
      await expectWhole(page);
      expect(await page.locator('.board-frame').boundingBox()).toEqual(board);
      await page.evaluate(() => localStorage.clear());
    }
  });
}

test('a hint, the end and the choice of level are accessible', async ({ page }) => {
  await page.setViewportSize(PHONE);
  await openMatch(page, { moves: WIN_NOW }, '/');
  await action(page, 'hint').click();
  await action(page, 'hint').click();
  await expect(note(page)).toHaveAttribute('data-coach', 'cells', SLOW);
  await expectAccessible(page);
  await action(page, 'resign').click();
  await expectAccessible(page);
  await openMatch(page, { moves: WIN_NOW, seed: 1 }, '/');
  await column(page, 7).click();
  await expect(note(page)).toHaveAttribute('data-coach', 'beaten');
  await expectAccessible(page);
  await action(page, 'choose').click();
  await expect(page.locator('[data-beaten]')).toBeVisible();
  await expect(page.locator('[data-suggested]')).toBeVisible();
  await expectAccessible(page);
});
