import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { expectAccessible } from './support/axe';
import { expectStatus, PHONE } from './support/board';
import { expect, SLOW, test } from './support/fixture';
import { action, openGame } from './support/game';
import {
  breakEngine,
  downloaded,
  finishGame,
  fixture,
  importFile,
  kept,
  keptGames,
  LIBRARY_1,
  LIBRARY_KEY,
  manyGames,
  OPEN_THREE_GAME,
  openGames,
  reviewOf,
  rows,
  upgraded,
} from './support/library';
import { blockStorage, stored } from './support/storage';

const outcome = (page) => page.locator('[data-import]');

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
  await expect(rows(list).getByRole('link')).toHaveAttribute('href', reviewOf(OPEN_THREE_GAME));
  await finishGame(page);
  await expect(rows(list)).toHaveCount(2);
});

test('version 1 opens whole, and is exported as version 2', async ({ page }) => {
  await openGames(page, LIBRARY_1);
  await expect(rows(page)).toContainText(['Red (Player 1) <b>Otter</b>', '파랑새 <b>Otter</b>']);
  expect(JSON.parse(await downloaded(page, 'export'))).toEqual(upgraded(LIBRARY_1));
});

test('a deleted game can be put back until the page is left', async ({ page }) => {
  await openGames(page, LIBRARY_1);
  await action(page, 'delete').first().dblclick();
  await expect(rows(page)).toHaveCount(1);
  await action(page, 'restore').click();
  await expect(rows(page)).toHaveCount(2);
  expect(await keptGames(page)).toEqual(upgraded(LIBRARY_1).games);
  await action(page, 'delete').first().click();
  await expect(rows(page)).toHaveCount(1);
  await page.reload();
  await expect(rows(page)).toHaveAttribute('data-game', OPEN_THREE_GAME);
});

test('a long list comes in parts', async ({ page }) => {
  await openGames(page, manyGames(45));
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
  expect(await keptGames(page)).toEqual(upgraded(LIBRARY_1).games);
});

test('a bad file is refused with its cause, and changes nothing', async ({ page }) => {
  await openGames(page);
  const changed = (from, to) => LIBRARY_1.replace(from, to);
  const second = (from, to) => fixture('library-v2').replace(from, to);
  for (const [content, cause] of [
    [LIBRARY_1.slice(0, 300), 'cut short'],
    ['[1]', 'not exported from samok'],
    [changed('"version": 1', '"version": 3'), 'newer version'],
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
    [second('"resignation"', '"abandonment"'), 'newer version'],
    [second('"full-board"', '"decision"'), 'Game 2 in the file: It is unfinished'],
    [second('"winner": null', '"winner": 1'), 'Game 2 in the file: It is unfinished'],
    [second('"id"', '"di"'), 'Game 1 in the file: A required field'],
    [second('"4455336"', '"4455336", "start": 7'), 'Game 1 in the file: It has a move'],
    [second('"level": 3', '"level": 8'), 'newer version'],
  ]) {
    await importFile(page, content);
    await expect(outcome(page)).toContainText(cause);
    expect(await kept(page)).toEqual({ games: [], attempts: [], cards: [] });
  }
});

test('a file past the limit is refused', async ({ page }, { outputDir }) => {
  const path = `${outputDir}.json`;
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, LIBRARY_1.padEnd(50 * 2 ** 20 + 1));
  await openGames(page);
  await page.locator('input[type="file"]').setInputFiles(path);
  await expect(outcome(page)).toContainText('larger than 50 MB');
  rmSync(path);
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
  const newer = LIBRARY_1.replace('"version": 1', '"version": 3');
  await openGames(page, newer);
  await expect(page.locator('[data-storage="newer"]')).toBeVisible();
  await importFile(page, LIBRARY_1);
  await expect(rows(page)).toHaveCount(2);
  expect(await downloaded(page, 'save-unread')).toBe(newer);
  expect(await stored(page, LIBRARY_KEY)).toBe(newer);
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
    const openThrees = page.locator('[data-habit="<b>Otter</b>"] [data-mistake="open-three"]');
    await breakEngine(page);
    await openGames(page, LIBRARY_1);
    await expect(page.getByRole('alert')).toContainText('could not be started');
    await expect(page.getByText('Games checked: 0 of 2.')).toBeVisible();
    await context.unrouteAll();
    await action(page, 'retry').click();
    await expect(openThrees).toContainText('2 times', SLOW);
    await expect(openThrees.getByRole('link')).toHaveAttribute(
      'href',
      '/en/learn?lesson=open-three',
    );
    await expect(page.locator('[data-habit="파랑새"] li')).toHaveCount(0);
    await breakEngine(page);
    await page.reload();
    await expect(openThrees).toContainText('2 times');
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
