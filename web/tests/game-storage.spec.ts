import { expectStatus, playMoves, rushMoves, stones } from './support/board';
import { expect, test } from './support/fixture';
import { expectScore, openGame, openStored, STORAGE_KEY, storedGame, WIN } from './support/game';
import { blockStorage, fillStorage, stored } from './support/storage';

const expectNotice = (page, problem) =>
  expect(page.locator(`[data-storage="${problem}"]`)).toBeVisible();

async function expectPlayable(page) {
  await rushMoves(page, WIN);
  await expectStatus(page, 'won-1');
  await expectScore(page, 1, 0, 0);
}

test('the game survives a reload and a change of language', async ({ page }) => {
  await openGame(page);
  await playMoves(page, '434');
  await page.reload();
  await page.getByRole('link', { name: 'English' }).click();
  await expect(page.locator('[data-status]')).toHaveText('Yellow (Player 2) to move');
  await expect(page.locator('[data-move]')).toHaveText(['d1', 'c1', 'd2']);
});

test('it plays with storage blocked', async ({ page }) => {
  await blockStorage(page);
  await openGame(page);
  await expectNotice(page, 'unavailable');
  await expectPlayable(page);
});

test('it plays on when storage fills up, and is saved as soon as another tab makes room', async ({
  page,
  context,
}) => {
  await openStored(page, storedGame('76'));
  await fillStorage(page);
  await expectPlayable(page);
  await expectNotice(page, 'unavailable');
  const other = await context.newPage();
  await other.goto('/robots.txt');
  await other.evaluate(() => {
    for (const key of Object.keys(localStorage))
      if (key.startsWith('filler')) delete localStorage[key];
  });
  await expect(page.locator('[data-storage]')).toHaveCount(0);
  await page.reload();
  await expectStatus(page, 'won-1');
});

test('a damaged game is set aside', async ({ page }) => {
  const damaged = storedGame('4444444');
  await openStored(page, damaged);
  await expectNotice(page, 'damaged');
  await playMoves(page, '4');
  await page.reload();
  await expect(stones(page)).toHaveCount(1);
  expect(await stored(page, `${STORAGE_KEY}.damaged.1`)).toBe(damaged);
});

test('a game from a newer version is left untouched', async ({ page }) => {
  const newer = '{"version":3,"games":[]}';
  await openStored(page, newer);
  await expectPlayable(page);
  await expectNotice(page, 'newer');
  expect(await stored(page, STORAGE_KEY)).toBe(newer);
});
