import { MIDDLE, WIN_NOW } from './support/analysis';
import { column, expectStatus, playMoves, stones } from './support/board';
import {
  addEngine,
  choose,
  holdEngine,
  openComputer,
  openMatch,
  storedMatch,
  watchEngine,
} from './support/computer';
import { expect, SLOW, test } from './support/fixture';
import { action, DRAW, note, openGame, status } from './support/game';
import { breakEngine, keptGames, reviewOf, rows } from './support/library';
import { takeaway } from './support/review';

test('a newcomer presses a column and is answered, with no part of the book', async ({ page }) => {
  const parts = [];
  page.on('request', (request) => request.url().endsWith('.book') && parts.push(request.url()));
  await openGame(page, '/computer');
  await expect(action(page, 'choose')).toHaveAttribute('data-level', '1');
  await playMoves(page, '4');
  await expect(stones(page)).toHaveCount(2, SLOW);
  await expectStatus(page, 'turn-1');
  await choose(page, 6, 2);
  await expect(action(page, 'choose')).toContainText('6단계 · 호랑이');
  await expect(action(page, 'choose').locator('[data-face="6"]')).toBeVisible();
  await expect(stones(page)).toHaveCount(1);
  await expectStatus(page, 'turn-2');
  expect(parts).toEqual([]);
});

test('a screen reader hears both moves, however soon the second comes', async ({ page }) => {
  await openComputer(page);
  await page.locator('[data-announcer]').evaluate((region) => {
    window.heard = '';
    new MutationObserver(() => {
      window.heard += region.textContent;
    }).observe(region, { childList: true });
  });
  await playMoves(page, '4', 'keyboard');
  await expect
    .poll(() => page.evaluate(() => window.heard))
    .toMatch(/^You, column 4, d1\..*Computer, column \d, [a-g]\d\. Your move\.$/);
});

test('level 7 opens in the centre from the book, after every New game', async ({ page }) => {
  const settled = await watchEngine(page);
  const part = page.waitForResponse(/01-000\.book$/);
  await openComputer(page);
  await choose(page, 7, 2);
  await part;
  await expect(page.locator('[data-cell="d1"]')).toHaveAttribute('data-stone', '1');
  const { seed } = await storedMatch(page);
  await action(page, 'new-game').click({ clickCount: 3 });
  await expect(stones(page)).toHaveCount(1);
  await settled();
  await expect(stones(page)).toHaveCount(1);
  expect(await storedMatch(page)).toMatchObject({ moves: '4', level: 7, player: 2 });
  expect((await storedMatch(page)).seed).not.toBe(seed);
});

test('level 7 answers in a late position', async ({ page }) => {
  await openMatch(page, { level: 7, player: 2, moves: MIDDLE });
  await expect(stones(page)).toHaveCount(MIDDLE.length + 1, SLOW);
});

test('no level has a move in a finished game', async ({ page }) => {
  await openComputer(page);
  await addEngine(page);
  for (const level of [1, 7]) {
    const turn = { moves: DRAW, level, seed: 0 };
    expect(await page.evaluate((turn) => window.ask('computerMove', turn), turn)).toBeNull();
  }
});

test('cancelling the choice keeps the game', async ({ page }) => {
  await openMatch(page, { moves: '44' });
  await action(page, 'choose').click();
  await page.locator('[name="level"][value="5"]').check();
  await page.keyboard.press('Escape');
  await expect(action(page, 'choose')).toBeFocused();
  expect(await storedMatch(page)).toMatchObject({ moves: '44', level: 3 });
});

for (const [result, match, last] of [
  ['won-1', { moves: WIN_NOW }, '7'],
  ['won-1', { moves: WIN_NOW, player: 2 }, ''],
  ['draw', { moves: DRAW.slice(0, -2) }, DRAW.at(-2)],
] as const) {
  test(`${result} as Player ${match.player ?? 1} is kept once`, async ({ page }) => {
    await openMatch(page, match);
    await playMoves(page, last);
    await expectStatus(page, result);
    await page.reload();
    await expectStatus(page, result);
    const { moves } = await storedMatch(page);
    await expect(action(page, 'review')).toHaveAttribute('href', reviewOf(moves));
    await action(page, 'resign').click({ force: true });
    const end = result === 'draw' ? { by: 'full-board', winner: null } : { by: 'four', winner: 1 };
    expect(await keptGames(page)).toMatchObject([{ kind: 'solo', moves, end }]);
  });
}

test('resigning ends the game, which is listed and can be reviewed', async ({ page }) => {
  await openMatch(page, { moves: WIN_NOW });
  await action(page, 'resign').dblclick();
  await expectStatus(page, 'won-2');
  await expect(note(page)).toContainText('You resigned');
  await column(page, 7).click({ force: true });
  await page.reload();
  await expect(status(page)).toHaveText('The computer wins by resignation');
  await expect(stones(page)).toHaveCount(WIN_NOW.length);
  await expect(action(page, 'review')).toHaveAttribute('href', reviewOf(WIN_NOW));
  expect(await keptGames(page)).toMatchObject([{ end: { by: 'resignation', winner: 2 } }]);
  const review = await action(page, 'review').getAttribute('href');
  await page.goto('/en/games');
  await expect(rows(page).getByRole('link')).toHaveAttribute('href', review);
  await rows(page).getByRole('link').click();
  await expect(takeaway(page)).toContainText('Red resigned while winning', SLOW);
});

test('a win is cheered once, offers the next level, and marks the beaten one', async ({ page }) => {
  await openMatch(page, { moves: WIN_NOW });
  await playMoves(page, '7');
  await expect(note(page)).toContainText('You beat level 3, the Raccoon!');
  await expect(note(page).locator('[data-face="3"]')).toBeVisible();
  await expect(page.locator('.primary')).toHaveText(['On to level 4']);
  await expect(page.locator('.trophy')).toHaveCSS('animation-name', 'pop');
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await expect(page.locator('.trophy')).toHaveCSS('animation-name', 'none');
  expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);
  await page.reload();
  await expect(note(page)).toContainText('You beat');
  await expect(page.locator('[data-cheer]')).toHaveCount(0);
  await action(page, 'take-suggestion').dblclick();
  await expect(action(page, 'choose')).toHaveAttribute('data-level', '4');
  await expect(stones(page)).toHaveCount(0);
  await action(page, 'choose').click();
  await expect(page.locator('[data-beaten]')).toHaveAttribute('data-beaten', '3');
  await expect(page.locator('[data-suggested]')).toHaveAttribute('data-suggested', '4');
  await page.goto('/en/games');
  await action(page, 'delete').click();
  await expect(rows(page)).toHaveCount(0);
  await openComputer(page);
  await action(page, 'choose').click();
  await expect(page.locator('[data-beaten]')).toHaveAttribute('data-beaten', '3');
  await expect(page.locator('[data-suggested]')).toHaveAttribute('data-suggested', '4');
});

test('every other end leads to the review', async ({ page }) => {
  for (const [match, last, words] of [
    [{ level: 7 }, '7', 'You beat the Dragon'],
    [{ version: 2, start: 2, end: null, id: null }, '7', 'Well finished'],
    [{ player: 2 }, '', 'Not this time'],
  ] as const) {
    await openMatch(page, { moves: WIN_NOW, ...match });
    await playMoves(page, last);
    await expect(note(page)).toContainText(words, SLOW);
    await expect(page.locator('.primary')).toHaveText(['Review']);
  }
});

test.describe('while the computer thinks', () => {
  for (const [name, act, count] of [
    ['a press plays nothing', (page) => column(page, 2).click({ force: true }), 2],
    ['New game drops its move', (page) => action(page, 'new-game').click(), 0],
    ['another level drops its move', (page) => choose(page, 2, 2), 1],
    ['resigning drops its move', (page) => action(page, 'resign').click(), 1],
    ['a reload keeps the game', (page) => page.reload(), 2],
  ] as const) {
    test(name, async ({ page }) => {
      const settled = await watchEngine(page);
      const release = await holdEngine(page);
      await openComputer(page);
      await playMoves(page, '4');
      await expect(page.locator('[data-column][aria-disabled="true"]')).toHaveCount(7);
      await act(page);
      release();
      await action(page, 'choose').waitFor();
      await expect(stones(page)).toHaveCount(count);
      await settled();
      await expect(stones(page)).toHaveCount(count);
    });
  }

  test('two tabs make one move, and keep one game', async ({ page, context }) => {
    const other = await context.newPage();
    const waits = [await watchEngine(page), await watchEngine(other)];
    const release = await holdEngine(page);
    await openMatch(page, { moves: WIN_NOW, player: 2 });
    await openComputer(other);
    release();
    for (const tab of [page, other]) await expectStatus(tab, 'won-1');
    expect(await keptGames(page)).toHaveLength(1);
    await action(other, 'new-game').click();
    await expect(stones(page)).toHaveCount(1);
    for (const settled of waits) await settled();
    for (const tab of [page, other]) await expect(stones(tab)).toHaveCount(1);
  });
});

test.describe('when the engine fails', () => {
  test.use({ expectedErrors: /Failed to load resource|Failed to fetch/ });

  test('the page says so, and a retry brings the move', async ({ page, context }) => {
    await breakEngine(page);
    await openComputer(page);
    await playMoves(page, '4');
    await expect(note(page)).toContainText('could not move');
    await context.unrouteAll();
    await action(page, 'retry').click();
    await expect(stones(page)).toHaveCount(2, SLOW);
    await expect(note(page)).toBeEmpty();
  });

  test('a hint can be retried too', async ({ page, context }) => {
    await breakEngine(page);
    await openMatch(page, { moves: WIN_NOW });
    await action(page, 'hint').click();
    await expect(note(page)).toContainText('hint could not');
    await context.unrouteAll();
    await action(page, 'retry').click();
    await expect(note(page)).toHaveAttribute('data-coach', 'idea');
  });
});
