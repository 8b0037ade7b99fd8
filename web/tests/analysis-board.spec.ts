import {
  expectPosition,
  MIDDLE,
  openAnalysis,
  reason,
  scores,
  shownScores,
  verdict,
  WIN_NOW,
} from './support/analysis';
import { expectAccessible } from './support/axe';
import { column, DESKTOP, expectStatus, PHONE } from './support/board';
import { expect, test } from './support/fixture';
import { action } from './support/game';

test('each column has its result in words, and its reason on the board', async ({ page }) => {
  await openAnalysis(page, WIN_NOW);
  const shown = await shownScores(page);
  // Red wins with its eighth stone.
  expect([shown[0], shown[6]]).toEqual(['-', '14']);
  await expect(scores(page).first()).toContainText('Full');
  await expect(scores(page).last()).toHaveText('Column 7 Win in 1 Best move');
  await expect(reason(page)).toHaveAttribute('data-reason', 'win-now');
  await expect(page.locator('[data-cell="g4"] [data-mark]')).toBeVisible();

  await scores(page).nth(3).hover();
  await expect(verdict(page)).toContainText('After d1');
  await expect(page.locator('[data-cell="d1"] [data-mark]')).toBeVisible();
  await page.mouse.move(0, 0);
  await expect(verdict(page)).not.toContainText('After d1');

  await page.getByRole('radio').nth(1).focus();
  await page.keyboard.press('ArrowRight');
  await expect(verdict(page)).toContainText('After c2');
  await action(page, 'overview').click();
  await expect(reason(page)).toHaveAttribute('data-reason', 'win-now');
});

test('a reason links to a lesson of the course', async ({ page }) => {
  await openAnalysis(page, WIN_NOW.slice(0, -1));
  await expect(reason(page)).toHaveAttribute('data-reason', 'must-block');
  await page.locator('[data-lesson]').click();
  await expect(page).toHaveURL('/en/learn?lesson=late-block');
  await expect(page.locator('[data-step]')).toHaveAttribute('data-lesson', 'late-block');
});

test('buttons and keys step through the moves, and variations are kept', async ({ page }) => {
  await openAnalysis(page, `${MIDDLE}75`);
  await action(page, 'back').click();
  await expectPosition(page, `${MIDDLE}7`);
  await column(page, 1).click();
  await expectPosition(page, `${MIDDLE}71`);
  await page.keyboard.press('ArrowLeft');
  await page.keyboard.press('[');
  await expectPosition(page, MIDDLE);
  await page.keyboard.press('ArrowRight');
  await action(page, 'forward').click();
  await expectPosition(page, `${MIDDLE}71`);

  await page.locator(`[data-variation="${MIDDLE}75"]`).click();
  await expectPosition(page, `${MIDDLE}75`);
  await expect(page.locator('[data-variation]')).toHaveText(['Move 16: a2']);
  await action(page, 'first').click();
  await expectPosition(page, '');
  await action(page, 'last').click();
  await page.locator('[data-ply="15"]').click();
  await page.locator('.site-language').click();
  await expect(page).toHaveURL(`/analysis?pos=${MIDDLE}7`);
  await expectStatus(page, 'turn-2');
});

test('the best line plays itself out, and a step stops it', async ({ page }) => {
  await page.clock.install();
  await openAnalysis(page, MIDDLE);
  const best = Math.max(...(await shownScores(page)).map(Number));
  await action(page, 'best-line').click();
  await expect(page.locator('[data-ply="15"]')).toBeVisible();
  await page.locator('[data-ply="14"]').click();
  await page.clock.runFor(3000);
  await expectPosition(page, MIDDLE);

  await action(page, 'best-line').click();
  await expect(action(page, 'best-line')).toHaveText('Stop');
  await page.clock.runFor(30_000);
  await expectStatus(page, ['won-2', 'draw', 'won-1'][Math.sign(best) + 1]);
});

test('hidden answers are nowhere in the page, after a move or a reload', async ({ page }) => {
  await openAnalysis(page, WIN_NOW);
  await action(page, 'hide').click();
  const expectNoAnswer = async () => {
    await expect(action(page, 'reveal')).toBeVisible();
    await expect(page.locator('[data-score], [data-outcome], [data-mark]')).toHaveCount(0);
    expect(await page.locator('main').ariaSnapshot()).not.toMatch(/win|loss|threat|best move/i);
  };
  await expectNoAnswer();
  await expect(action(page, 'best-line')).toBeDisabled();
  await column(page, 4).click();
  await expectNoAnswer();
  await page.reload();
  await expectNoAnswer();
  await action(page, 'reveal').press('Enter');
  await expect(reason(page)).toBeVisible();
  await expect(action(page, 'reveal')).toHaveCount(0);
  await expect(action(page, 'hide')).toBeFocused();
});

test('a finished game shows its result and leads to its review', async ({ page }) => {
  await openAnalysis(page, `${WIN_NOW}7`);
  await expectStatus(page, 'won-1');
  await expect(scores(page)).toHaveCount(0);
  await expect(action(page, 'review')).toHaveAttribute('href', `/en/review?pos=${WIN_NOW}7`);
});

test.describe('by touch', () => {
  test.use({ hasTouch: true });
  for (const [home, viewport] of [
    ['/', PHONE],
    ['/en/', DESKTOP],
  ] as const) {
    test(`${home} at ${viewport.width} px shows a reason unscrolled`, async ({ page }) => {
      await page.setViewportSize(viewport);
      await openAnalysis(page, WIN_NOW, home);
      await scores(page).last().tap();
      await expect(verdict(page)).toContainText('g4');
      for (const part of [page.locator('.board-frame'), scores(page).last(), reason(page)]) {
        await expect(part).toBeInViewport({ ratio: 1 });
      }
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(viewport.width);
      if (viewport === PHONE) await expectAccessible(page);
    });
  }
});
