// The library's storage where it takes a browser: several tabs, a full device and a large file.

import { rmSync, writeFileSync } from 'node:fs';
import { expectStatus, playMoves } from './support/board';
import { expect, SLOW, test } from './support/fixture';
import { action, openGame, openStored, STORAGE_KEY, storedGame } from './support/game';
import {
  downloaded,
  exported,
  finishGame,
  importFile,
  importOutcome,
  kept,
  OPEN_THREE_GAME,
  openGames,
  rows,
} from './support/library';
import { current, expectPhase, openPuzzle } from './support/puzzles';
import { walkTour } from './support/review';
import { playInTurn, resign, startGame } from './support/room';
import { fixture, LIBRARY_1, manyGames, restoreDatabase } from './support/saved';
import { fillStorage, limitDatabase, storeAsAnotherTab } from './support/storage';

test('two tabs that finish a game and a puzzle at once keep both', async ({ page, context }) => {
  const other = await context.newPage();
  await openGame(page);
  await openPuzzle(other, '?theme=win-now');
  for (let round = 1; round <= 6; round += 1) {
    await storeAsAnotherTab(page, STORAGE_KEY, storedGame(OPEN_THREE_GAME.slice(0, -1)));
    await expectPhase(other, 'open');
    const puzzle = await current(other);
    const at = Date.now() + 100;
    const pressAt = (tab, number) =>
      tab.evaluate(
        ([at, number]) => {
          while (Date.now() < at);
          document.querySelector(`[data-column="${number}"]`).click();
        },
        [at, number],
      );
    await Promise.all([pressAt(page, OPEN_THREE_GAME.at(-1)), pressAt(other, puzzle.solutions[0])]);
    await expectPhase(other, 'solved');
    await expect
      .poll(async () => Object.values(await kept(page)).map((list) => list.length))
      .toEqual([round, round, 0]);
    await action(other, 'next').press('Enter');
  }
});

test('a game is kept even if its tab closes before the database answers', async ({
  page,
  context,
}) => {
  await page.addInitScript(() => {
    IDBFactory.prototype.open = () =>
      Object.create(IDBOpenDBRequest.prototype, {
        addEventListener: { value: () => undefined },
      });
  });
  await finishGame(page);
  const list = await context.newPage();
  await page.close();
  await openGames(list);
  await expect(rows(list)).toHaveCount(1);
});

test.describe('on a full device', () => {
  test.beforeEach(({ page }) => page.clock.install());

  test('a game waits, and is kept once there is room', async ({ page }) => {
    const makeRoom = await limitDatabase(page);
    await finishGame(page);
    await expect(page.locator('[data-unkept="unavailable"]')).toContainText('My games');
    await makeRoom();
    await page.clock.runFor(3000);
    await expect(page.locator('[data-unkept]')).toHaveCount(0, SLOW);
    expect((await kept(page)).games).toMatchObject([{ moves: OPEN_THREE_GAME }]);
  });

  test('it outlasts the way to My games, where it is listed and exported', async ({ page }) => {
    const makeRoom = await limitDatabase(page);
    await openStored(page, storedGame(OPEN_THREE_GAME.slice(0, -1)), '/en/');
    await fillStorage(page);
    await playMoves(page, OPEN_THREE_GAME.slice(-1));
    await expect(page.locator('[data-unkept="unavailable"]')).toBeVisible();
    await page.getByRole('link', { name: 'My games' }).click();
    await expect(page.locator('[data-storage="unavailable"]')).toBeVisible();
    await expect(rows(page)).toHaveCount(1);
    expect((await exported(page)).games).toHaveLength(1);
    await importFile(page, LIBRARY_1);
    await expect(importOutcome(page)).toContainText('can’t save them');
    await makeRoom();
    await page.clock.runFor(3000);
    await expect(page.locator('[data-storage]')).toHaveCount(0, SLOW);
    expect((await kept(page)).games).toMatchObject([{ moves: OPEN_THREE_GAME }]);
  });
});

test('a database from a newer version is left alone, and a game waits for it', async ({ page }) => {
  await page.goto('/robots.txt');
  await page.evaluate(
    () =>
      new Promise((resolve) => {
        indexedDB.open('samok', 99).onsuccess = ({ target }) => resolve(target.result.close());
      }),
  );
  await finishGame(page);
  await expect(page.locator('[data-unkept="newer"]')).toBeVisible();
  await openGames(page);
  await expect(page.locator('[data-storage="newer"]')).toBeVisible();
  await expect(rows(page)).toHaveCount(1);
  await action(page, 'export').click();
  expect(JSON.parse(await downloaded(page, 'export-waiting')).games).toHaveLength(1);
});

test('an upgrade that an old tab holds up is named on each page, and goes on once that closes', async ({
  page,
  context,
}) => {
  const [old, queued] = [await context.newPage(), await context.newPage()];
  await old.goto('/robots.txt');
  await old.evaluate(restoreDatabase, JSON.parse(fixture('42ec00f/database')));
  await old.evaluate(
    () =>
      new Promise((resolve) => {
        window.held = indexedDB.open('samok');
        window.held.onsuccess = resolve;
      }),
  );
  await openGames(page);
  await expect(page.locator('[data-storage="held"]')).toBeVisible();
  await queued.goto('/en/puzzles');
  await expect(queued.locator('[data-page-notice="held"]')).toBeVisible(SLOW);
  await expectPhase(queued, 'open');
  await old.close();
  await expect(rows(page).first()).toBeVisible();
  for (const tab of [page, queued]) {
    await expect(
      tab.locator('[data-page-notice], [data-storage="held"], [data-storage="unavailable"]'),
    ).toHaveCount(0);
  }
});

test('a file of 20 MB is imported', async ({ page }, info) => {
  const path = info.outputPath('games.json');
  writeFileSync(path, manyGames(1000).padEnd(20 * 2 ** 20));
  await openGames(page);
  await page.locator('input[type="file"]').setInputFiles(path);
  await expect(importOutcome(page)).toHaveText('Games added: 1,000.', SLOW);
  await expect(page.locator('.games-list h2')).toContainText('1,000 games');
  rmSync(path);
});

test('the browser is asked to keep the library', async ({ page }) => {
  await page.addInitScript(() => {
    navigator.storage.persist = async () => {
      window.asked = true;
    };
  });
  await finishGame(page);
  await expect.poll(() => page.evaluate(() => window.asked)).toBe(true);
});

test.describe('a game’s identity', () => {
  const names = (page) => page.locator('[data-mover]');

  test('tells two games with the same moves apart', async ({ page }) => {
    await finishGame(page, ['Otter', 'Heron']);
    await finishGame(page, ['수달', '파랑새']);
    await action(page, 'review').click();
    await expect(names(page)).toHaveText('Yellow (파랑새)', SLOW);
    await walkTour(page);
    await action(page, 'other-player').press('Enter');
    await expect(names(page)).toHaveText('Red (수달)');
    await openGames(page);
    await rows(page).last().getByRole('link').click();
    await expect(names(page)).toHaveText('Yellow (Heron)', SLOW);
    await page.goto(`/en/review?pos=${OPEN_THREE_GAME}`);
    await expect(names(page)).toHaveText('Yellow', SLOW);
  });

  test('gives a spectator none of their own names', async ({ page, stranger }) => {
    await finishGame(page, ['Mine', 'Also mine']);
    const [host, guest] = [await stranger(), await stranger()];
    await page.goto(await startGame(host, guest));
    await playInTurn(host, guest, OPEN_THREE_GAME);
    await action(page, 'review').click();
    await expect(names(page)).toHaveText('Yellow', SLOW);
  });

  test('makes one game of a friend’s seen on two devices', async ({ page, stranger }) => {
    const [guest, second] = [await stranger(), await stranger()];
    await startGame(page, guest);
    await playInTurn(page, guest, '44');
    await resign(guest);
    await action(page, 'carry').click();
    await second.goto(await page.locator('[data-link="carry"]').inputValue());
    await expectStatus(second, 'won-1');
    for (const device of [page, second]) await openGames(device);
    await importFile(page, await downloaded(second, 'export'));
    await expect(importOutcome(page)).toHaveText('Games added: 0. Already here: 1.');
    await expect(rows(page)).toHaveCount(1);
  });
});
