// A press does what it was aimed at, and the keys always have somewhere to go.

import { openAnalysis, WIN_NOW } from './support/analysis';
import { column, expectStatus, PHONE, playMoves, stones } from './support/board';
import { openMatch } from './support/computer';
import { expect, SLOW, test } from './support/fixture';
import { action, expectScore, nameField, note, openGame, status, WIN } from './support/game';
import { OPEN_THREE_GAME } from './support/library';
import { expectPhase, ofTheme, openPuzzle, playWrong } from './support/puzzles';
import { openMoves } from './support/review';
import { expectEverywhere, expectNote, playInTurn, resign, startGame } from './support/room';
import { centreOf, doubleTap, stopClock, tapAt, touch } from './support/touch';

test.describe('by touch', () => {
  test.use({ hasTouch: true, viewport: PHONE });
  test.beforeEach(({ page }) => page.clock.install());

  test('two friends who tap Rematch one after the other get one', async ({ page, stranger }) => {
    const guest = await stranger({ hasTouch: true, viewport: PHONE });
    await startGame(page, guest);
    await playInTurn(page, guest, '44');
    await resign(page);
    await action(guest, 'review').click({ trial: true });
    const aimed = await centreOf(action(guest, 'new-game'));
    await action(page, 'new-game').tap();
    await expectNote(guest, 'rematch-offered');
    expect(await tapAt(guest, aimed)).toBe('new-game');
    await expectEverywhere([page, guest], 'turn-1');
  });

  test('a button that another player puts there takes no tap that was on its way', async ({
    page,
    guest,
  }) => {
    await startGame(page, guest);
    await playInTurn(page, guest, '44');
    const aimed = await centreOf(action(page, 'resign'));
    await stopClock(page);
    await resign(guest);
    await expect(action(page, 'review')).toBeVisible();
    expect(await tapAt(page, aimed)).toBeNull();
  });

  test('a double tap in a puzzle counts once', async ({ page }) => {
    const puzzle = await openPuzzle(page, `?id=${ofTheme('block').id}`);
    await playWrong(page, puzzle);
    await expect(page.locator('[data-reason]')).toBeVisible(SLOW);
    expect(await doubleTap(page, action(page, 'retry'))).toEqual(['retry', null]);
    await expectPhase(page, 'open');
    expect(await doubleTap(page, action(page, 'solution'))).toEqual(['solution', null]);
    await expectPhase(page, 'shown');
  });

  test('a double tap takes one step of a hint', async ({ page }) => {
    await openMatch(page, { moves: WIN_NOW });
    for (const step of ['idea', 'cells']) {
      const point = await centreOf(action(page, 'hint'));
      await stopClock(page);
      expect(await tapAt(page, point)).toBe('hint');
      await expect(note(page)).toHaveAttribute('data-coach', step, SLOW);
      await page.clock.runFor(300);
      expect(await tapAt(page, point)).toBeNull();
      await expect(note(page)).toHaveAttribute('data-coach', step);
    }
  });

  test('a double tap on the board takes a wrong move back, and does not replay it', async ({
    page,
  }) => {
    await page.goto('/en/learn?lesson=rules');
    await column(page, 1).tap();
    await expectPhase(page, 'wrong');
    await page.clock.runFor(1000);
    expect(await doubleTap(page, column(page, 1))).toEqual(['1', '1']);
    await expectPhase(page, 'open');
    await page.clock.runFor(300);
    await column(page, 1).tap();
    await expectPhase(page, 'wrong');
  });

  test('a double tap in a review counts once', async ({ page }) => {
    await openMoves(page, `/en/review?pos=${OPEN_THREE_GAME}`);
    await expect(action(page, 'try')).toBeVisible(SLOW);
    for (const [name, state] of [
      ['try', 'open'],
      ['answer', 'kept'],
      ['again', 'open'],
    ]) {
      expect(await doubleTap(page, action(page, name))).toEqual([name, null]);
      await expect(page.locator('[data-try]')).toHaveAttribute('data-try', state, SLOW);
    }
    await action(page, 'leave').press('Enter');
    expect(await doubleTap(page, action(page, 'back'))).toEqual(['back', 'back']);
  });

  test('a double tap neither swaps back nor plays through a dialog', async ({ page }) => {
    await openGame(page);
    await nameField(page, 1).fill('Otter');
    expect(await doubleTap(page, action(page, 'swap'))).toEqual(['swap', null]);
    await expect(nameField(page, 2)).toHaveValue('Otter');
    // The buttons move down when the verdict arrives.
    await openAnalysis(page, '', '/');
    await expect(page.locator('[data-engine]')).toHaveCount(0, SLOW);
    await action(page, 'paste').tap();
    expect(await doubleTap(page, action(page, 'cancel'))).toEqual(['cancel', null]);
    await expect(stones(page)).toHaveCount(0);
  });

  test('the second tap does not land on the next page', async ({ page }) => {
    await page.goto('/en/friend');
    const point = await centreOf(action(page, 'create'));
    await stopClock(page);
    await touch(page, point);
    await expect(action(page, 'copy')).toBeVisible();
    expect(await tapAt(page, point)).toBeNull();
  });

  test('a tap under a name spares the score, and a reset can be undone', async ({ page }) => {
    await openGame(page);
    await playMoves(page, WIN, 'touch');
    for (const player of [1, 2]) {
      const { x, y, width, height } = await nameField(page, player).boundingBox();
      expect(await tapAt(page, { x: x + width / 2, y: y + height + 11 })).toBeNull();
    }
    await expectScore(page, 1, 0, 0);
    expect(await doubleTap(page, action(page, 'reset-score'))).toEqual(['reset-score', null]);
    await expectScore(page, 0, 0, 0);
    await page.reload();
    await action(page, 'swap').tap();
    await action(page, 'restore-score').tap();
    await expectScore(page, 0, 1, 0);
  });
});

test.describe('by keyboard', () => {
  test('digits play on a fresh page, after New game and after a name', async ({ page }) => {
    await openGame(page);
    await page.keyboard.type('43');
    await expect(stones(page)).toHaveCount(2);
    await action(page, 'new-game').press('Enter');
    await expect(stones(page)).toHaveCount(0);
    await page.keyboard.press('1');
    await nameField(page, 1).pressSequentially('R2');
    await page.keyboard.press('Enter');
    await expect(status(page)).toBeFocused();
    await page.keyboard.press('Enter');
    await page.keyboard.press('7');
    await expect(page.locator('[data-move]')).toHaveText(['a1', 'g1']);
    await expect(nameField(page, 1)).toHaveValue('R2');
  });

  for (const path of ['computer', 'analysis']) {
    test(`digits play on a fresh /${path}, but not through a dialog`, async ({ page }) => {
      await openGame(page, `/${path}`);
      await action(page, path === 'computer' ? 'choose' : 'paste').click();
      await page.keyboard.press('3');
      await page.keyboard.press('Escape');
      await page.keyboard.press('4');
      await expect(page.locator('[data-cell="d1"]')).toHaveAttribute('data-stone', '1');
      await expect(page.locator('[data-stone="1"]')).toHaveCount(1);
    });
  }

  test('the focus is caught when its button goes', async ({ page }) => {
    await openMatch(page, { moves: WIN_NOW });
    await column(page, 7).click();
    await expectStatus(page, 'won-1');
    await action(page, 'take-suggestion').press('Enter');
    await expect(status(page)).toBeFocused();
    await openPuzzle(page);
    await action(page, 'solution').press('Enter');
    await action(page, 'next').press('Enter');
    await expectPhase(page, 'open');
    await expect(status(page)).toBeFocused();
  });
});
