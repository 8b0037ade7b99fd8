import { expectAccessible } from './support/axe';
import { expectStatus, PHONE, playMoves } from './support/board';
import { expect, SLOW, test } from './support/fixture';
import { action, openGame, openStored, storedGame } from './support/game';
import {
  breakEngine,
  downloaded,
  importFile,
  LIBRARY_1,
  LIBRARY_KEY,
  OPEN_THREE_GAME,
  openGames,
  rows,
} from './support/library';
import { blockStorage, fillStorage, stored } from './support/storage';

const CACHE_KEY = 'samok.cache.mistakes';
const outcome = (page) => page.locator('[data-import]');

const openLastMove = (page, names) =>
  openStored(page, storedGame(OPEN_THREE_GAME.slice(0, -1), names), '/en/');

async function finishGame(page, names) {
  await openLastMove(page, names);
  await playMoves(page, OPEN_THREE_GAME.slice(-1));
  await expectStatus(page, 'won-1');
}

test('a finished game is kept once, and the same game played again is another', async ({
  page,
  context,
}) => {
  const [other, list] = [await context.newPage(), await context.newPage()];
  await openGames(list);
  await expect(list.locator('.games-empty')).toBeVisible();
  await openGame(other);
  await finishGame(page, ['수달', '']);
  await expectStatus(other, 'won-1');
  await page.reload();
  await action(other, 'new-game').click();
  await expect(rows(list)).toHaveCount(1);
  await expect(rows(list)).toContainText('수달 won · 7 moves');
  await expect(rows(list).getByRole('link')).toHaveAttribute(
    'href',
    `/en/review?pos=${OPEN_THREE_GAME}`,
  );
  await finishGame(page);
  await expect(rows(list)).toHaveCount(2);
});

test('version 1 opens whole, and is what an export holds', async ({ page }) => {
  await openGames(page, LIBRARY_1);
  await expect(rows(page)).toContainText(['Red (Player 1) <b>Otter</b>', '파랑새 <b>Otter</b>']);
  expect(JSON.parse(await downloaded(page, 'export'))).toEqual(JSON.parse(LIBRARY_1));
});

test('a deleted game can be put back until the page is left', async ({ page }) => {
  await openGames(page, LIBRARY_1);
  await action(page, 'delete').first().dblclick();
  await expect(rows(page)).toHaveCount(1);
  await action(page, 'restore').click();
  expect(JSON.parse(await stored(page, LIBRARY_KEY))).toEqual(JSON.parse(LIBRARY_1));
  await action(page, 'delete').first().click();
  await page.reload();
  await expect(rows(page)).toHaveAttribute('data-game', OPEN_THREE_GAME);
});

test('a long list comes in parts', async ({ page }) => {
  const library = JSON.parse(LIBRARY_1);
  const games = Array.from({ length: 45 }, (_, day) => ({
    ...library.games[0],
    ended: new Date(Date.UTC(2026, 0, day)).toISOString(),
  }));
  await openGames(page, JSON.stringify({ ...library, games }));
  await expect(rows(page)).toHaveCount(30);
  await action(page, 'more').click();
  await expect(rows(page)).toHaveCount(45);
  await expect(rows(page).nth(30).getByRole('link')).toBeFocused();
});

test('an import merges, however the file was saved', async ({ page }) => {
  const library = JSON.parse(LIBRARY_1);
  await openGames(page, JSON.stringify({ ...library, games: library.games.slice(1) }));
  const wide = (text) => Buffer.from(text, 'utf16le');
  await importFile(page, wide(`\ufeff${LIBRARY_1}`));
  await expect(outcome(page)).toHaveText('Games added: 1. Already here: 1.');
  for (const content of [
    `\ufeff${LIBRARY_1.replaceAll('\n', '\r\n')}`,
    wide(LIBRARY_1),
    wide(`\ufeff${LIBRARY_1}`).swap16(),
    JSON.stringify({ ...library, games: library.games.toReversed() }, null, '\t'),
    LIBRARY_1.replace('09:30:00.000Z', '18:30:00+09:00'),
  ]) {
    await page.reload();
    await importFile(page, content);
    await expect(outcome(page)).toHaveText('Games added: 0. Already here: 2.');
  }
  expect(JSON.parse(await stored(page, LIBRARY_KEY))).toEqual(library);
});

test('a bad file is refused with its cause, and changes nothing', async ({ page }) => {
  await openGames(page);
  const changed = (from, to) => LIBRARY_1.replace(from, to);
  for (const [content, cause] of [
    [LIBRARY_1.slice(0, 300), 'cut short'],
    ['[1]', 'not exported from samok'],
    [changed('"version": 1', '"version": 2'), 'newer version'],
    [changed('4433556', '4444444'), 'Game 2 in the file: It has a move'],
    [changed('"games"', '"puzzles": {}, "games"'), 'newer version'],
    [changed('4433556', '443355'), 'Game 2 in the file: It is unfinished'],
    [changed('"local"', '"computer"'), 'newer version'],
    [changed('"local"', '"Local "'), 'Game 1 in the file: A required field'],
    [changed('"person"', '""'), 'two players'],
    [changed('won-1', 'draw'), 'Game 1 in the file: It is unfinished, or its result'],
    [changed('00.000Z', '00'), 'The time'],
    [changed('"파랑새"', '7'), 'two players'],
    [changed('2026-03-01', '2026-02-30'), 'The time'],
    [Buffer.from(changed('파랑새', 'é'), 'latin1'), 'UTF-8'],
    [Buffer.alloc(20 * 2 ** 20 + 1, ' '), 'larger than 20 MB'],
  ]) {
    await importFile(page, content);
    await expect(outcome(page)).toContainText(cause);
    expect(await stored(page, LIBRARY_KEY)).toBeNull();
  }
});

test('damaged storage keeps its readable games, and the original', async ({ page }) => {
  const damaged = LIBRARY_1.replace('4433556', '4444444');
  await openGames(page, damaged);
  await expect(rows(page)).toHaveCount(1);
  await finishGame(page);
  await openGames(page);
  await expect(rows(page)).toHaveCount(2);
  await expect(page.locator('[data-storage="damaged"]')).toBeVisible();
  expect(await downloaded(page, 'save-unread')).toBe(damaged);
});

test('storage from a newer version is left untouched', async ({ page }) => {
  const newer = LIBRARY_1.replace('"version": 1', '"version": 2');
  await openGames(page, newer);
  await expect(page.locator('[data-storage="newer"]')).toBeVisible();
  await importFile(page, LIBRARY_1);
  await expect(outcome(page)).toHaveAttribute('data-import', 'refused');
  await finishGame(page);
  await expect(page.locator('[data-unkept="newer"]')).toBeVisible();
  expect(await stored(page, LIBRARY_KEY)).toBe(newer);
});

test('full storage drops no game, and takes the waiting one once there is room', async ({
  page,
  context,
}) => {
  const compact = JSON.stringify(JSON.parse(LIBRARY_1));
  await openGames(page, compact);
  await openLastMove(page);
  await page.evaluate((key) => localStorage.removeItem(key), CACHE_KEY);
  await page.evaluate(() => localStorage.setItem('room', 'for one move'));
  await fillStorage(page);
  await page.evaluate(() => localStorage.removeItem('room'));
  await playMoves(page, OPEN_THREE_GAME.slice(-1));
  await expect(page.locator('[data-unkept="unavailable"]')).toContainText('My games');
  expect(await stored(page, LIBRARY_KEY)).toBe(compact);
  const other = await context.newPage();
  await openGames(other);
  await other.evaluate(() => localStorage.removeItem('filler'));
  await expect(rows(other)).toHaveCount(3);
  await expect(page.locator('[data-unkept]')).toHaveCount(0);
});

test('blocked storage is named, and refuses an import', async ({ page }) => {
  await blockStorage(page);
  await openGames(page);
  await expect(page.locator('[data-storage="unavailable"]')).toBeVisible();
  await importFile(page, LIBRARY_1);
  await expect(outcome(page)).toContainText('can’t save them');
  await expect(rows(page)).toHaveCount(0);
});

test.describe('the common mistakes', () => {
  test.use({ expectedErrors: /Failed to (load|fetch)/ });

  test('are counted by person after a retry, and then need no engine', async ({
    page,
    context,
  }) => {
    const lateBlocks = page.locator('[data-habit="<b>Otter</b>"] [data-mistake="late-block"]');
    await breakEngine(page);
    await openGames(page, LIBRARY_1);
    await expect(page.getByRole('alert')).toContainText('could not be started');
    await expect(page.getByText('Games checked: 0 of 2.')).toBeVisible();
    await context.unrouteAll();
    await action(page, 'retry').click();
    await expect(lateBlocks).toContainText('2 times', SLOW);
    await expect(lateBlocks.getByRole('link')).toHaveAttribute('href', '/en/guide#late-block');
    await expect(page.locator('[data-habit="파랑새"] li')).toHaveCount(0);
    await expect.poll(() => stored(page, CACHE_KEY)).toContain(OPEN_THREE_GAME);
    await breakEngine(page);
    await page.reload();
    await expect(lateBlocks).toContainText('2 times');
    expect(await stored(page, LIBRARY_KEY)).toBe(LIBRARY_1);
  });
});

for (const home of ['/', '/en/']) {
  test(`${home}games meets WCAG 2.2 AA`, async ({ page }) => {
    if (home === '/') await page.setViewportSize(PHONE);
    await openGames(page, 'damaged', home);
    await expectAccessible(page);
    await importFile(page, LIBRARY_1);
    await action(page, 'delete').first().click();
    await expect(page.locator('[data-mistake]')).toBeVisible(SLOW);
    await expectAccessible(page);
  });
}
