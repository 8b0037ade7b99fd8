import { expectAccessible } from './support/axe';
import { column, DESKTOP, PHONE, playMoves, stones } from './support/board';
import { expect, SLOW, test } from './support/fixture';
import { action } from './support/game';
import { breakEngine, OPEN_THREE_GAME } from './support/library';
import { openMoves, takeaway } from './support/review';

const expectPly = (page, ply) =>
  expect(page.locator('[data-ply]')).toHaveAttribute('data-ply', `${ply}`, SLOW);

const expectTry = (page, state) =>
  expect(page.locator('[data-try]')).toHaveAttribute('data-try', state, SLOW);

/** Opens the turning point among the moves. */
async function openReview(page, home = '/en/') {
  await openMoves(page, `${home}review?pos=${OPEN_THREE_GAME}`);
  await expectPly(page, 4);
}

test('a press from the takeaway shows its move with the reason, among all the others', async ({
  page,
}) => {
  await openReview(page);
  await expect(page.locator('.review-heading')).toHaveText('Move 4: Yellow e2Turning point');
  await expect(stones(page)).toHaveCount(4);
  for (const cell of ['b1', 'c1', 'f1']) {
    await expect(page.locator(`[data-cell="${cell}"] [data-mark]`)).toBeVisible();
  }
  await expect(page.locator('[data-move]')).toHaveCount(7);
  await expect(page.locator('[data-move="3"]')).toHaveAttribute('data-sign', 'theory');
  await expect(page.locator('[data-move="4"]')).toHaveAttribute('data-sign', 'turning-point');
  await expect(page.locator('main')).not.toContainText('Accuracy');
  await expect(action(page, 'analyse')).toHaveAttribute(
    'href',
    `/en/analysis?pos=445#lines=${OPEN_THREE_GAME}`,
  );
  await page.getByRole('link', { name: '한국어' }).click();
  await expect(page.locator('[data-judgement="turning-point"]')).toContainText('갈림길', SLOW);
  await page.locator('.review-card [data-lesson]').click();
  await expect(page).toHaveURL(/\/learn\?lesson=open-three/);
  await expect(page.locator('[data-phase]')).toBeVisible(SLOW);
});

test('buttons, keys, the graph and the list all step', async ({ page }) => {
  await openReview(page);
  const graph = page.getByRole('slider');
  const ahead = await graph
    .locator('> *')
    .evaluateAll((bars) => bars.map((bar) => bar.dataset.ahead));
  expect(ahead.join('')).toBe('1121111');
  await page.keyboard.press('ArrowLeft');
  await expect(graph).toHaveAttribute(
    'aria-valuetext',
    /Move 3: Red e1, .*Yellow wins.*about \d+%/,
  );
  await action(page, 'back').click();
  await expectPly(page, 2);
  await graph.press('End');
  await page.keyboard.press('ArrowRight');
  await expect(page.locator('[data-win]')).toHaveCount(4);
  await expect(action(page, 'forward')).toBeDisabled();
  await graph.click({ position: { x: 3, y: 10 } });
  await expect(stones(page)).toHaveCount(1);
  await page.locator('[data-move="6"]').click();
  await expectPly(page, 6);
  await page.reload();
  await expectPly(page, 6);
  await action(page, 'tour').click();
  await expect(takeaway(page)).toBeVisible();
  await expectPly(page, 4);
});

test('trying again says whether the move keeps the result', async ({ page }) => {
  await openReview(page);
  await action(page, 'try').dblclick();
  await expect(stones(page)).toHaveCount(3);
  await column(page, 4).focus();
  await page.keyboard.press('ArrowLeft');
  await expect(column(page, 3)).toBeFocused();
  await page.keyboard.press('1');
  await expectTry(page, 'missed');
  await expect(page.locator('[data-try] [data-reason]')).toContainText('Red');
  await action(page, 'again').click();
  await action(page, 'answer').click();
  await expectTry(page, 'kept');
  const answer = (await action(page, 'analyse').getAttribute('href')).split('#')[0].at(-1);
  expect(['3', '6']).toContain(answer);
  await action(page, 'again').click();
  await playMoves(page, answer);
  await expect(page.locator('.review-verdict')).toHaveText(`Yes! Column ${answer} keeps the win.`);
  await action(page, 'leave').click();
  await expect(page.locator('[data-cell="e2"]')).toHaveAttribute('data-stone', '2');
});

test('a try keeps the board in sight, and outlasts the arrow keys and a reload', async ({
  page,
}) => {
  await page.setViewportSize(PHONE);
  await openReview(page);
  await page.evaluate(() => scrollTo(0, 250));
  await action(page, 'try').click();
  for (const key of ['ArrowRight', 'ArrowLeft', 'ArrowLeft', ']']) await page.keyboard.press(key);
  await expectTry(page, 'open');
  await expect(page.locator('.board-frame')).toBeInViewport({ ratio: 0.99 });
  await page.reload();
  await expectTry(page, 'open');
  await page.keyboard.press('1');
  await expectTry(page, 'missed');
  await page.keyboard.press('ArrowRight');
  await action(page, 'challenge').click();
  await page.keyboard.press('ArrowRight');
  await expect(page.locator('[data-sequel]')).toBeVisible(SLOW);
});

test('a slip that only hastens the loss can be tried again', async ({ page }) => {
  await openMoves(page, '/en/review?pos=435445444322');
  await expectPly(page, 11);
  await expect(page.locator('[data-line="2"]')).toHaveCount(1);
  await expect(page.locator('.mark-better')).toHaveCount(1);
  await action(page, 'try').click();
  await playMoves(page, '2');
  await expectTry(page, 'missed');
  await action(page, 'again').click();
  await playMoves(page, '7');
  await expect(page.locator('.review-verdict')).toContainText('holds out longer');
});

test('a long win is shown by its plan', async ({ page }) => {
  await openMoves(page, '/en/review?pos=655556337646635333644151771221114472');
  await expectPly(page, 11);
  await expect(page.locator('[data-line]')).toHaveCount(0);
  await expect(page.locator('[data-cell="c3"] .mark-better')).toBeVisible();
  await expect(page.locator('.review-card [data-reason]')).toContainText(
    /Red’s d1, Yellow wins by playing.*routine/,
  );
});

test('an unfinished game with no mistake opens on its last move', async ({ page }) => {
  await openMoves(page, '/en/review?pos=444');
  await expectPly(page, 3);
  await expect(page.locator('[data-move]:not([data-sign])')).toHaveCount(3);
  await expect(action(page, 'try')).toHaveCount(0);
});

test('an empty or bad address gets the cause and a way on', async ({ page }) => {
  await page.goto('/en/review');
  await expect(page.getByRole('heading', { name: 'There is no game to review' })).toBeVisible();
  await page.goto('/en/review?pos=4444444');
  await expect(page.getByRole('alert')).toContainText('full', SLOW);
  await expectAccessible(page);
});

test.describe('when the engine is slow or fails', () => {
  test.use({ expectedErrors: /Failed to (load|fetch)/ });

  test('the page says so, and can try again', async ({ page, context }) => {
    await breakEngine(page);
    await page.goto(`/en/review?pos=${OPEN_THREE_GAME}`);
    await expect(page.getByRole('alert')).toContainText('could not be started');
    await expectAccessible(page);
    await context.unrouteAll();
    const held = new Promise((resolve) => context.route('**/engine*.wasm', resolve, { times: 1 }));
    await action(page, 'retry').click();
    await expect(page.locator('[data-working]')).toBeVisible();
    await expect(stones(page)).toHaveCount(7);
    await (await held).continue();
    await expectPly(page, 4);
  });
});

test('the next step shows at once, and a review and a try meet WCAG 2.2 AA', async ({ page }) => {
  for (const [home, viewport] of [
    ['/en/', DESKTOP],
    ['/', PHONE],
  ]) {
    await page.setViewportSize(viewport);
    await openReview(page, home);
    await expect(action(page, 'try')).toBeInViewport({ ratio: 1 });
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(viewport.width);
  }
  await expectAccessible(page);
  await action(page, 'try').click();
  await playMoves(page, '1');
  await expectTry(page, 'missed');
  await expectAccessible(page);
});
