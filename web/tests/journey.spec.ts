// The way from the guide to a game, its review and a drill, and back to a game.

import { expectStatus, PHONE, playMoves, rushMoves } from './support/board';
import { openMatch } from './support/computer';
import { expect, SLOW, test } from './support/fixture';
import { action, nameField, openGame, status } from './support/game';
import { OPEN_THREE_GAME } from './support/library';
import { expectPhase } from './support/puzzles';
import { walkTour } from './support/review';

test.use({ viewport: PHONE });

/** Presses what a phone shows without scrolling. */
async function follow(link) {
  await expect(link).toBeInViewport({ ratio: 1, ...SLOW });
  await link.click();
}

test('a newcomer is led to the guide, and from its rules to a game', async ({ page }) => {
  await openGame(page);
  await expect(page.locator('main .primary')).toHaveText('게임 방법 보기');
  await follow(action(page, 'guide'));
  await page.locator('#rules + .guide-next .primary').click();
  await expect(page).toHaveURL('/computer');
  await expect(action(page, 'choose')).toContainText('나는 빨강');
  await openGame(page);
  await playMoves(page, '4');
  await expect(page.locator('main .primary')).toHaveCount(0);
});

test('every status line calls a player what the coach does', async ({ page }) => {
  await openGame(page);
  await expect(status(page)).toHaveText('빨강(플레이어 1)의 차례입니다');
  await expect(page.locator('[data-seat="2"]').getByRole('img')).toHaveAccessibleName('노랑');
  for (const path of ['/guide', '/analysis']) {
    await page.goto(path);
    await expect(status(page).first()).toHaveText('빨강의 차례입니다');
  }
});

test('the loser goes from the game to its review, a drill and the next game', async ({ page }) => {
  await openGame(page);
  await nameField(page, 2).fill('수달');
  await rushMoves(page, OPEN_THREE_GAME);
  await follow(action(page, 'review'));
  await expect(page.locator('[data-mover]')).toHaveText('노랑(수달)', SLOW);
  await walkTour(page);
  await follow(action(page, 'try'));
  await playMoves(page, '3');
  await follow(page.locator('[data-try="kept"] [data-drill]'));
  await expect(page).toHaveURL(/theme=stop-threats/);
  await expectPhase(page, 'open');
  await follow(action(page, 'solution'));
  await follow(action(page, 'play'));
  await expectStatus(page, 'won-1');
});

test('after a game with the computer, the advice and the way back fit it', async ({ page }) => {
  await openMatch(page, { moves: '445533', player: 1 });
  await playMoves(page, '6');
  await action(page, 'review').click();
  await walkTour(page);
  await expect(page.locator('[data-mover]')).toHaveText('Red (You)');
  await expect(action(page, 'other-player')).toHaveCount(0);
  await expect(action(page, 'play')).toHaveAttribute('href', '/en/computer');
  await page.goto('/en/puzzles');
  await action(page, 'solution').click();
  await expect(action(page, 'play')).toHaveAttribute('href', '/en/computer');
});

test('a missed win has a lesson of its own, with a drill', async ({ page }) => {
  await page.goto('/en/analysis?pos=11111172737225');
  await page.locator('[data-lesson]').click(SLOW);
  await expect(page.locator('.board-status')).toHaveText('Win when you can');
  await page.goto('/en/guide#missed-win');
  await expect(page.locator(':target [data-lesson]')).toHaveAttribute('href', /lesson=missed-win$/);
  await expect(page.locator(':target [data-drill]')).toHaveAttribute('data-drill', 'win-now');
});
