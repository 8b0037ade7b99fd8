import { column, expectStatus, playMoves, rushMoves, stones } from './support/board';
import { expect, test } from './support/fixture';
import {
  action,
  DRAW,
  expectScore,
  openGame,
  openStored,
  status,
  storedGame,
} from './support/game';

const cellNames = (cells) => cells.map((cell) => cell.dataset.cell);

for (const input of ['pointer', 'touch', 'keyboard'] as const) {
  test.describe(`by ${input}`, () => {
    test.use({ hasTouch: input === 'touch' });

    test('a win marks every winning cell and ends the game, and a full board is a draw', async ({
      page,
    }) => {
      await openGame(page);
      await playMoves(page, '172147523', input);
      await expectStatus(page, 'won-1');
      await expect(status(page)).toHaveText('빨강(플레이어 1)의 승리입니다');
      const winning = await page.locator('[data-win]').evaluateAll(cellNames);
      expect(winning).toEqual(['a1', 'b1', 'c1', 'd1', 'e1']);
      await expect(page.locator('[data-last]')).toHaveAttribute('data-cell', 'c1');
      await expect(page.locator('[data-column][aria-disabled="true"]')).toHaveCount(7);
      await column(page, 6).click({ force: true });
      await expect(stones(page)).toHaveCount(9);
      await action(page, 'new-game').click();
      await expectStatus(page, 'turn-1');
      await expect(stones(page)).toHaveCount(0);

      await rushMoves(page, DRAW.slice(0, -2));
      await playMoves(page, DRAW.slice(-2), input);
      await expectStatus(page, 'draw');
      await expect(page.locator('[data-move]')).toHaveCount(42);
      await expectScore(page, 1, 0, 1);
    });
  });
}

test('a full column is closed, says so, and costs no turn', async ({ page }) => {
  await openStored(page, storedGame('444444'));
  await expect(column(page, 4)).toHaveAttribute('aria-disabled', 'true');
  await expect(column(page, 4)).toHaveAccessibleName('4열, 가득 참');
  await column(page, 4).click({ force: true });
  await expect(status(page)).toContainText('4열은 가득 찼습니다');
  await expect(page.locator('[data-announcer]')).toContainText('4열은 가득 찼습니다');
  await expectStatus(page, 'turn-1');
  await playMoves(page, '3');
  await expect(status(page)).toHaveText('노랑(플레이어 2)의 차례입니다');
});

test('a screen reader hears moves and the result, and can read each cell', async ({ page }) => {
  await openGame(page, '/en/');
  const announcer = page.locator('[data-announcer]');
  await playMoves(page, '1');
  await expect(announcer).toHaveText('Red, column 1, a1. Yellow (Player 2) to move.');
  await rushMoves(page, '212121');
  await expect(announcer).toContainText('Red (Player 1) wins. Winning cells: a1, a2, a3, a4.');
  await expect(page.getByRole('cell', { name: /^[a-g][1-6], / })).toHaveCount(42);
  const rowFour = page.getByRole('row', { name: /^Row 4/ }).getByRole('cell');
  await expect(rowFour.nth(0)).toHaveText('a4, Red, last move, in the winning line');
  await expect(rowFour.nth(1)).toHaveText('b4, empty');
});

test.describe('when the rules cannot be fetched', () => {
  test.use({ expectedErrors: /Failed to (load|fetch)/ });

  test('the page says so and can try again', async ({ page }) => {
    await page.route('**/*.wasm', (route) => route.abort());
    await page.goto('/en/');
    await expect(page.getByRole('alert')).toContainText('could not be loaded');
    await expect(status(page)).toHaveCount(0);
    await page.unrouteAll();
    await page.getByRole('link', { name: 'Try again' }).click();
    await expectStatus(page, 'turn-1');
  });

  test('the page says so even if its script never arrives', async ({ page }) => {
    await page.route('**/*.js', (route) => route.abort());
    await page.goto('/en/');
    await expect(page.getByRole('alert')).toHaveCount(0);
    await page.evaluate(() => {
      for (const animation of document.getAnimations()) animation.finish();
    });
    await expect(page.getByRole('alert')).toContainText('still hasn’t loaded');
    await page.unrouteAll();
    await page.getByRole('link', { name: 'Try again' }).click();
    await expectStatus(page, 'turn-1');
  });
});

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false });

  test('the page says what it needs', async ({ page }) => {
    await page.goto('/en/');
    await expect(page.locator('noscript p')).toBeVisible();
    await expect(page.locator('noscript a')).toHaveAttribute('href', '/en/guide');
    await expect(page.locator('#game-loading')).toBeHidden();
  });
});
