// Following a reason up: playing against a proof, and stepping to where a reason shows.

import { expectPosition, openAnalysis, reason } from './support/analysis';
import { expectAccessible } from './support/axe';
import { column, PAST_GUARD_MS, PHONE, pause, playMoves, stones } from './support/board';
import { expect, SLOW, test } from './support/fixture';
import { action } from './support/game';
import { OPEN_THREE_GAME } from './support/library';
import { openMoves } from './support/review';
import { doubleTap } from './support/touch';

/** Yellow wins by following up. */
const FOLLOW_UP = '454515542342541641221315166';

const sequel = (page) => page.locator('[data-sequel]');
const expectSequel = (page, state) =>
  expect(sequel(page)).toHaveAttribute('data-sequel', state, SLOW);

test.use({ viewport: PHONE, hasTouch: true });

test('a proof answers every stone by its rule, and wins', async ({ page }) => {
  await openAnalysis(page, FOLLOW_UP);
  await expect(reason(page)).toHaveAttribute('data-reason', 'follow-up-win');
  expect(await page.locator('[data-mark="ghost"]').count()).toBeLessThan(8);
  await action(page, 'challenge').click();
  await expectSequel(page, 'challenge');
  await expectAccessible(page);
  const said = [];
  for (let open = column(page, 6); (await sequel(page).getAttribute('data-sequel')) !== 'over'; ) {
    const before = await stones(page).count();
    await open.press('Enter');
    await expect(stones(page)).toHaveCount(before + 2);
    said.push(await sequel(page).locator('p').textContent());
    open = page.locator('[data-column]:not([aria-disabled="true"])').first();
    await pause(PAST_GUARD_MS);
  }
  expect(said.join()).toContain('followed up on top');
  expect(said.at(-1)).toMatch(/made four.*The proof held/);
  await expect(page.locator('[data-win]').first()).toBeVisible();
  await action(page, 'undo').click();
  await expectSequel(page, 'challenge');
  await action(page, 'leave').click();
  await expectPosition(page, FOLLOW_UP);
});

test('a challenge counts a double tap once, needs no network, and ends at a reload', async ({
  page,
  context,
}) => {
  await page.clock.install();
  await openMoves(page, `/en/review?pos=${OPEN_THREE_GAME}`);
  // The card on Red's strategy is the last thing that a review fetches.
  await expect(page.locator('[data-departure]')).toBeVisible(SLOW);
  await context.setOffline(true);
  expect(await doubleTap(page, action(page, 'challenge'))).toEqual(['challenge', null]);
  await expectSequel(page, 'challenge');
  await expect(stones(page)).toHaveCount(5);
  await playMoves(page, '2');
  await expect(sequel(page)).toContainText('Red made four on f1');
  await context.setOffline(false);
  await page.reload();
  await expect(stones(page)).toHaveCount(4, SLOW);
  await expect(sequel(page)).toHaveCount(0);
});

test('a plan follows the scores on the analysis board, and answers every stone', async ({
  page,
}) => {
  await openAnalysis(page, '44444146666613');
  await expect(reason(page)).toHaveAttribute('data-reason', 'plan', SLOW);
  await expectAccessible(page);
  await action(page, 'challenge').click();
  await expect(stones(page)).toHaveCount(15);
  await expect(page.locator('[data-status]')).toContainText('Beat Red’s plan');
  await playMoves(page, '7');
  await expect(sequel(page)).toContainText('Red followed up on top, on g2');
});

test('an early position is stepped forward to its reason', async ({ page }) => {
  await openAnalysis(page, '4453');
  await action(page, 'walk').click(SLOW);
  await expect(stones(page)).toHaveCount(5);
  await action(page, 'walk-next').click();
  await expect(stones(page)).toHaveCount(6);
  await action(page, 'walk-end').click();
  await expectSequel(page, 'arrived');
  await expect(page.locator('[data-line], [data-mark]').first()).toBeAttached();
  await expectAccessible(page);
  await action(page, 'leave').click();
  await expectPosition(page, '4453');
});
