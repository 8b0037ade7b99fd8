// Playing on against the computer from a position.

import { openAnalysis, WIN_NOW } from './support/analysis';
import { expectAccessible } from './support/axe';
import { expectStatus, playMoves, stones } from './support/board';
import { openMatch, storedMatch } from './support/computer';
import { expect, SLOW, test } from './support/fixture';
import { action, note } from './support/game';
import {
  downloaded,
  forgetLibrary,
  importFile,
  keptGames,
  OPEN_THREE_GAME,
  openGames,
  rows,
} from './support/library';
import { openMoves } from './support/review';

test('a link gives the side to move, through a reload, a language and a tab', async ({
  page,
  context,
}) => {
  await page.goto('/en/computer?pos=44444&level=7');
  await expect(stones(page)).toHaveCount(5);
  await expectStatus(page, 'turn-2');
  await expect(action(page, 'choose')).toHaveAttribute('data-level', '7');
  await expect(action(page, 'resign')).toBeDisabled();
  await playMoves(page, '3');
  await expect(stones(page)).toHaveCount(7, SLOW);
  await page.reload();
  await expect(stones(page)).toHaveCount(7);
  await page.locator('.site-language').click();
  await expect(page).toHaveURL('/computer');
  await expect(stones(page)).toHaveCount(7);
  const second = await context.newPage();
  await second.goto('/en/computer');
  await expect(stones(second)).toHaveCount(7);
  await action(second, 'new-game').click();
  await expect.poll(async () => (await storedMatch(page)).start).toBeUndefined();
});

test('it is one press from the analysis board and from a review', async ({ page }) => {
  await openAnalysis(page, '4453');
  await action(page, 'play-on').click();
  await expect(action(page, 'choose')).toBeVisible();
  await expect(stones(page)).toHaveCount(4);
  await openMoves(page, `/en/review?pos=${OPEN_THREE_GAME}`);
  await action(page, 'play-on').click(SLOW);
  await expectStatus(page, 'turn-2');
  await expect.poll(() => storedMatch(page)).toMatchObject({ moves: '445', start: 3, player: 2 });
});

test('from a review it keeps the person’s colour, also on the computer’s winning move', async ({
  page,
}) => {
  await openMatch(page, { moves: '44553', level: 3, player: 2 });
  await playMoves(page, '2');
  await action(page, 'review').click(SLOW);
  await openMoves(page);
  for (const [ply, moves] of [
    [7, '44553'],
    [6, '44553'],
    [5, '44553'],
    [4, '445'],
  ] as const) {
    await page.locator(`[data-move="${ply}"]`).click(SLOW);
    await expect(action(page, 'play-on')).toHaveAttribute(
      'href',
      `/en/computer?pos=${moves}&level=3`,
    );
  }
});

test('the game is kept and reviewed from where it began', async ({ page }) => {
  for (let win = 0; win < 2; win += 1) {
    await page.goto(`/en/computer?pos=${WIN_NOW}&level=3`);
    await expectStatus(page, 'turn-1');
    await expect(stones(page)).toHaveCount(WIN_NOW.length);
    await playMoves(page, '7');
    await expectStatus(page, 'won-1');
  }
  const games = await keptGames(page);
  expect(games).toMatchObject(Array(2).fill({ moves: `${WIN_NOW}7`, start: WIN_NOW.length }));
  await action(page, 'review').click();
  await expect(page.locator('[data-takeaway]')).toContainText('Red made no mistake.', SLOW);
  await openMoves(page);
  await expect(page.locator('[data-move]')).toHaveCount(1);

  await openGames(page);
  const file = await downloaded(page, 'export');
  await forgetLibrary(page);
  await openGames(page);
  await importFile(page, file);
  await expect(rows(page)).toHaveText([/15/, /15/]);
  expect(await keptGames(page)).toEqual(games);
});

test('a game under way is put aside, and can be taken up again', async ({ page }) => {
  await openMatch(page, { moves: '4453', level: 2 });
  const before = await storedMatch(page);
  await page.goto('/en/computer?pos=111111&level=5');
  await expect(stones(page)).toHaveCount(6);
  await expectAccessible(page);
  await page.reload();
  await action(page, 'resume').click();
  await expect(stones(page)).toHaveCount(4);
  expect(await storedMatch(page)).toMatchObject({ moves: '4453', level: 2, seed: before.seed });
  await expect(action(page, 'resume')).toHaveCount(0);
});

test('a second link drops no game, and neither does going back to one', async ({ page }) => {
  await openMatch(page, { moves: '44', level: 2 });
  await page.goto('/en/computer?pos=111111&level=1');
  await playMoves(page, '2');
  await expect(stones(page)).toHaveCount(8, SLOW);
  await page.goto('/en/computer?pos=2222&level=1');
  await playMoves(page, '4');
  await expect(stones(page)).toHaveCount(6, SLOW);
  await page.locator('.shelf summary').click();
  await expectAccessible(page);
  await action(page, 'resume').last().dblclick();
  await expect(stones(page)).toHaveCount(2);
  await expect(action(page, 'resume')).toHaveText([/level 1, move 6/, /level 1, move 8/]);
});

test('a link that cannot be played gets its cause, and changes nothing', async ({ page }) => {
  await openMatch(page, { moves: '4453' });
  for (const [query, cause] of [
    ['pos=4444444', /column 4 is full/],
    [`pos=${OPEN_THREE_GAME}`, /over/],
    ['pos=44&level=9', /level/],
  ] as const) {
    await page.goto(`/en/computer?${query}`);
    await expect(note(page)).toContainText(cause, SLOW);
    await expect(stones(page)).toHaveCount(4);
  }
});
