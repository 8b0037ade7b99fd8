import { column, PAST_GUARD_MS, pause, playMoves, stones } from './support/board';
import { expect, test } from './support/fixture';
import { openGame } from './support/game';
import { centreOf } from './support/touch';

const preview = (page) => page.locator('[data-preview]');
const moves = (page) => page.locator('[data-move]');

/** Clicks columns at stated milliseconds, so that a busy machine cannot stretch the gaps. */
async function clickAt(page, clicks: [column: number, ms: number][]) {
  const session = await page.context().newCDPSession(page);
  const start = Date.now();
  for (const [number, ms] of clicks) {
    const click = { ...(await centreOf(column(page, number))), button: 'left', clickCount: 1 };
    for (const type of ['mousePressed', 'mouseReleased']) {
      await session.send('Input.dispatchMouseEvent', {
        ...click,
        type,
        timestamp: (start + ms) / 1000,
      });
    }
  }
}

test.beforeEach(({ page }) => openGame(page));

test('a second press on a column counts only after 300 ms', async ({ page }) => {
  await clickAt(page, [
    [4, 0],
    [4, 290],
    [3, 300],
    // An ignored press does not start the wait again.
    [3, 590],
    [3, 610],
  ]);
  await expect(moves(page)).toHaveText(['d1', 'c1', 'c2']);
});

test('a double click plays one stone', async ({ page }) => {
  await column(page, 4).dblclick();
  await expect(moves(page)).toHaveText(['d1']);
});

test('quick moves on different columns all count', async ({ page }) => {
  await clickAt(
    page,
    [4, 3, 4, 3, 5].map((number, index) => [number, index * 10]),
  );
  await page.keyboard.type('1212');
  await expect(moves(page)).toHaveText('d1 c1 d2 c2 e1 a1 b1 a2 b2'.split(' '));
});

test('holding a digit, Enter or Space plays one stone', async ({ page }) => {
  for (const [index, key] of ['1', 'Enter', 'Space'].entries()) {
    await column(page, index + 1).focus();
    for (let repeat = 0; repeat < 2; repeat += 1) {
      await page.keyboard.down(key);
      await pause(PAST_GUARD_MS);
    }
    await page.keyboard.up(key);
  }
  await expect(moves(page)).toHaveText(['a1', 'b1', 'c1']);
});

test('arrows aim and Enter plays', async ({ page }) => {
  await page.getByRole('switch', { name: '소리와 진동' }).press('Tab');
  await expect(preview(page)).toHaveAttribute('data-cell', 'd1');
  for (const key of ['End', 'ArrowRight', 'ArrowLeft']) await page.keyboard.press(key);
  await expect(preview(page)).toHaveAttribute('data-cell', 'f1');
  await page.keyboard.press('Enter');
  await expect(moves(page)).toHaveText(['f1']);
  await expect(preview(page)).toHaveAttribute('data-preview', '2');
});

test('the mouse previews, and dragging off cancels', async ({ page }) => {
  await column(page, 2).hover();
  await expect(preview(page)).toHaveAttribute('data-cell', 'b1');
  await page.mouse.down();
  await column(page, 3).hover();
  await page.mouse.up();
  await page.mouse.move(0, 0);
  await expect(preview(page)).toHaveCount(0);
  await expect(stones(page)).toHaveCount(0);
});

test.describe('a finger', () => {
  test.use({ hasTouch: true });

  async function touch(page) {
    const session = await page.context().newCDPSession(page);
    return async (type, number?, drift = 0) => {
      const centres = number ? [await centreOf(column(page, number))] : [];
      const touchPoints = centres.map(({ x, y }) => ({ x, y: y + drift }));
      await session.send('Input.dispatchTouchEvent', { type, touchPoints });
    };
  }

  test('previews while it rests, and plays as it lifts', async ({ page }) => {
    const finger = await touch(page);
    await finger('touchStart', 5);
    await pause(1200);
    await expect(preview(page)).toHaveAttribute('data-cell', 'e1');
    await expect(stones(page)).toHaveCount(0);
    await finger('touchEnd');
    await expect(moves(page)).toHaveText(['e1']);
    await expect(preview(page)).toHaveCount(0);
  });

  test('may drift within its column', async ({ page }) => {
    const finger = await touch(page);
    await finger('touchStart', 5);
    await finger('touchMove', 5, 40);
    await finger('touchEnd');
    await expect(moves(page)).toHaveText(['e1']);
  });

  test('cancels by sliding off', async ({ page }) => {
    const finger = await touch(page);
    await finger('touchStart', 5);
    await finger('touchMove', 6);
    await finger('touchEnd');
    await expect(preview(page)).toHaveCount(0);
    await playMoves(page, '1', 'touch');
    await expect(moves(page)).toHaveText(['a1']);
  });
});
