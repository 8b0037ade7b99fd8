import { expectStatus, playMoves, stones } from './support/board';
import { expect, test } from './support/fixture';
import {
  expectScore,
  nameField,
  openGame,
  openStored,
  STORAGE_KEY,
  storedGame,
  WIN,
} from './support/game';
import { fixture } from './support/library';
import { blockStorage, fillStorage, stored } from './support/storage';

const VERSION_1 = fixture('game-v1');

const expectNotice = (page, problem) =>
  expect(page.locator(`[data-storage="${problem}"]`)).toBeVisible();

async function expectPlayable(page) {
  await playMoves(page, WIN);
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

test('version 1 opens whole, and is written back as version 2', async ({ page }) => {
  await openStored(page, VERSION_1);
  await expect(page.locator('[data-move]')).toHaveText(['d1', 'd2', 'e1', 'c1']);
  await expect(nameField(page, 1)).toHaveValue('파랑새');
  await expect(nameField(page, 2)).toHaveValue('Otter');
  await expectScore(page, 2, 1, 3);
  await playMoves(page, '7');
  expect(JSON.parse(await stored(page))).toEqual({
    ...JSON.parse(VERSION_1),
    version: 2,
    moves: '44537',
    id: null,
    erased: null,
  });
});

test('it plays with storage blocked', async ({ page }) => {
  await blockStorage(page);
  await openGame(page);
  await expectNotice(page, 'unavailable');
  await expectPlayable(page);
});

test('it plays with storage full, and keeps damaged text that it cannot copy', async ({ page }) => {
  const damaged = '?'.repeat(500);
  await openStored(page, damaged);
  await fillStorage(page);
  await expectPlayable(page);
  await expectNotice(page, 'unavailable');
  expect(await stored(page)).toBe(damaged);
});

test('it plays on when storage fills up in the middle of a game', async ({ page }) => {
  await openStored(page, storedGame('76'));
  await fillStorage(page);
  await expectPlayable(page);
  await expectNotice(page, 'unavailable');
});

test('the game is saved as soon as another tab makes room', async ({ page, context }) => {
  await openStored(page, storedGame('76'));
  await fillStorage(page);
  await expectPlayable(page);
  await expectNotice(page, 'unavailable');
  const other = await context.newPage();
  await other.goto('/guide');
  await other.evaluate(() => localStorage.removeItem('filler'));
  await expect(page.locator('[data-storage]')).toHaveCount(0);
  await page.reload();
  await expectStatus(page, 'won-1');
});

for (const [fault, text] of Object.entries({
  'cut short': VERSION_1.slice(0, 40),
  'not an object': 'null',
  'with an illegal move': storedGame('4444444'),
  'with one person': storedGame('4', ['']),
  'with a negative score': VERSION_1.replace('"draws": 3', '"draws": -3'),
})) {
  test(`a stored game ${fault} is set aside`, async ({ page }) => {
    await openStored(page, text);
    await expectNotice(page, 'damaged');
    await playMoves(page, '4');
    await page.reload();
    await expect(stones(page)).toHaveCount(1);
    expect(await stored(page, `${STORAGE_KEY}.damaged.1`)).toBe(text);
  });
}

test('a game from a newer version is left untouched', async ({ page }) => {
  const newer = '{"version":3,"games":[]}';
  await openStored(page, newer);
  await expectPlayable(page);
  await expectNotice(page, 'newer');
  expect(await stored(page)).toBe(newer);
});
