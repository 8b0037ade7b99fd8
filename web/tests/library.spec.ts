// The library's storage: what earlier versions left, several tabs, a full device and large files.

import { expectStatus, playMoves, stones } from './support/board';
import { openComputer, storedMatch } from './support/computer';
import { expect, SLOW } from './support/fixture';
import {
  action,
  expectScore,
  nameField,
  openGame,
  openStored,
  status,
  storedGame,
} from './support/game';
import {
  downloaded,
  finishGame,
  fixture,
  importFile,
  kept,
  LIBRARY_1,
  LIBRARY_KEY,
  manyGames,
  OPEN_THREE_GAME,
  openGames,
  rows,
  upgraded,
} from './support/library';
import { expectPhase, openPuzzle } from './support/puzzles';
import { playInTurn, resign, startGame, test } from './support/room';
import { fillStorage, limitDatabase, stored } from './support/storage';

const RELEASED = JSON.parse(fixture('e4b9c77/storage'));
const RELEASED_EXPORT = fixture('e4b9c77/export');
const outcome = (page) => page.locator('[data-import]');
const exported = async (page) => JSON.parse(await downloaded(page, 'export'));

test.describe('what release e4b9c77 wrote', () => {
  test.use({ expectedErrors: /status of 404/ });

  test('in the browser opens whole', async ({ page }) => {
    await openComputer(page, RELEASED);
    await expect(status(page)).toHaveText('The computer wins by resignation');
    await expect(stones(page)).toHaveCount(5);
    await action(page, 'review').click();
    await expect(page.locator('[data-practise]')).toHaveText([/Yellow \(You\)/], SLOW);

    await openGame(page, '/en/');
    await expect(page.locator('[data-move]')).toHaveText(['d1', 'd2', 'e1', 'c1', 'f1']);
    await expect(nameField(page, 1)).toHaveValue('Grace');
    await expect(nameField(page, 2)).toHaveValue('서준');
    await expectScore(page, 2, 0, 1);
    await expect(action(page, 'coach')).toBeChecked();

    await page.route('**/rooms/*', () => undefined);
    await page.goto('/en/friend');
    await expect(page.locator('[name="name"]')).toHaveValue('민지');
    await expect(page.locator('[data-room]')).toHaveText(/^Game with Noah.*Finished$/);

    await openGames(page);
    expect(await exported(page)).toEqual(upgraded(RELEASED[LIBRARY_KEY]));
    await expect(page.locator('[data-habit="서준"] li')).toHaveText(
      ['Overlooking an open threeonce', 'Missing a win in oneonce'],
      SLOW,
    );
    await expect(page.locator('[data-storage]')).toHaveCount(0);
    await importFile(page, RELEASED_EXPORT);
    await expect(outcome(page)).toContainText('Games added: 0. Already here: 8.');
  });

  test('as an export imports whole', async ({ page }) => {
    await openGames(page);
    await importFile(page, RELEASED_EXPORT);
    await expect(rows(page)).toHaveCount(8);
    expect(await exported(page)).toEqual(upgraded(RELEASED_EXPORT));
  });
});

test('version 2 of every key and of the export opens whole', async ({ page }) => {
  const keys = JSON.parse(fixture('storage-v2'));
  const texts = Object.entries(keys).map(([key, value]) => [key, JSON.stringify(value)]);
  await openComputer(page, Object.fromEntries(texts));
  await expect(status(page)).toHaveText('The computer wins by resignation');
  await openGame(page, '/en/');
  await action(page, 'restore-score').click();
  await expectScore(page, 2, 1, 3);
  await page.route('**/rooms/*', () => undefined);
  await page.goto('/en/friend');
  await expect(page.locator('[data-room]')).toHaveText(/^Game with 수달.*Your turn$/);
  await openGames(page);
  await importFile(page, fixture('library-v2'));
  await expect(rows(page)).toContainText(['Your friend resigned', 'Draw', 'You won']);
  expect(await exported(page)).toEqual(JSON.parse(fixture('library-v2')));
});

test('version 2 keeps where a game was played on from, and the game put aside', async ({
  page,
}) => {
  const { computer, library } = JSON.parse(fixture('played-on-v2'));
  await openComputer(page, { 'samok.computer': JSON.stringify(computer) });
  await expect(stones(page)).toHaveCount(8);
  expect(await storedMatch(page)).toEqual(computer);
  await action(page, 'resume').click();
  await expect(stones(page)).toHaveCount(4);
  expect(await storedMatch(page)).toMatchObject(computer.shelved);
  await openGames(page);
  await importFile(page, JSON.stringify(library));
  await expect(rows(page)).toHaveCount(1);
  expect(await exported(page)).toMatchObject(library);
});

test('what an old tab writes later is taken in, and a deleted game stays deleted', async ({
  page,
  context,
}) => {
  const { games, ...header } = JSON.parse(LIBRARY_1);
  const textOf = (game) => JSON.stringify({ ...header, games: [game] });
  await openGames(page, textOf(games[0]));
  await action(page, 'delete').click();
  await expect(rows(page)).toHaveCount(0);

  // As version 1 keeps a game: it reads the key again, adds to it, and writes it back.
  const old = await context.newPage();
  await old.goto('/en/guide');
  expect(await stored(old, LIBRARY_KEY)).toBeNull();
  await old.evaluate((entry) => localStorage.setItem(...entry), [LIBRARY_KEY, textOf(games[1])]);
  await expect(rows(page)).toHaveAttribute('data-game', games[1].moves);
  await page.reload();
  await expect(rows(page)).toHaveAttribute('data-game', games[1].moves);
});

test('two tabs that finish a game and a puzzle at once keep both', async ({ page, context }) => {
  const other = await context.newPage();
  for (let round = 1; round <= 6; round += 1) {
    await openStored(page, storedGame(OPEN_THREE_GAME.slice(0, -1)));
    const puzzle = await openPuzzle(other, '?theme=win-now');
    const at = Date.now() + 200;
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
  test('a game waits, and is kept once there is room', async ({ page }) => {
    const makeRoom = await limitDatabase(page);
    await finishGame(page);
    await expect(page.locator('[data-unkept="unavailable"]')).toContainText('My games');
    await makeRoom();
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
    await expect(outcome(page)).toContainText('can’t save them');
    await makeRoom();
    await expect(page.locator('[data-storage]')).toHaveCount(0, SLOW);
    expect((await kept(page)).games).toMatchObject([{ moves: OPEN_THREE_GAME }]);
  });

  test('version 1 stays where it is until it has been moved', async ({ page }) => {
    const makeRoom = await limitDatabase(page);
    await openGames(page, LIBRARY_1);
    await expect(rows(page)).toHaveCount(2);
    expect(await stored(page, LIBRARY_KEY)).toBe(LIBRARY_1);
    await makeRoom();
    await expect.poll(() => stored(page, LIBRARY_KEY), SLOW).toBeNull();
    expect((await kept(page)).games).toHaveLength(2);
  });
});

test('a database from a newer version is left alone, and a game waits for it', async ({ page }) => {
  await page.goto('/en/guide');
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
});

test('a file of 20 MB is imported', async ({ page }) => {
  test.setTimeout(180_000);
  const count = 40_000;
  await openGames(page);
  await importFile(page, manyGames(count).padEnd(20 * 2 ** 20));
  await expect(outcome(page)).toHaveText(`Games added: 40,000.`, { timeout: 150_000 });
  await finishGame(page);
  await openGames(page);
  await expect(page.locator('.games-list h2')).toContainText('40,001 games');
});

test('the browser is asked to keep the library, and the page says who may not', async ({
  page,
}) => {
  await page.addInitScript(() => {
    navigator.storage.persist = async () => {
      window.asked = true;
    };
  });
  await finishGame(page);
  await expect.poll(() => page.evaluate(() => window.asked)).toBe(true);
  await openGames(page);
  await expect(page.locator('[data-risk]')).toContainText(/Safari.*apps.*Export/);
});

test.describe('a game’s identity', () => {
  const names = (page) => page.locator('[data-practise] bdi');

  test('tells two games with the same moves apart', async ({ page }) => {
    await finishGame(page, ['Otter', 'Heron']);
    await finishGame(page, ['수달', '파랑새']);
    await action(page, 'review').click();
    await expect(names(page)).toHaveText(['Yellow (파랑새)', 'Red (수달)'], SLOW);
    await openGames(page);
    await rows(page).last().getByRole('link').click();
    await expect(names(page)).toHaveText(['Yellow (Heron)', 'Red (Otter)'], SLOW);
    await page.goto(`/en/review?pos=${OPEN_THREE_GAME}`);
    await expect(names(page)).toHaveText(['Yellow', 'Red'], SLOW);
  });

  test('gives a spectator none of their own names', async ({ page, stranger }) => {
    await finishGame(page, ['Mine', 'Also mine']);
    const [host, guest] = [await stranger(), await stranger()];
    await page.goto(await startGame(host, guest));
    await playInTurn(host, guest, OPEN_THREE_GAME);
    await action(page, 'review').click();
    await expect(names(page)).toHaveText(['Yellow', 'Red'], SLOW);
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
    await expect(outcome(page)).toHaveText('Games added: 0. Already here: 1.');
    await expect(rows(page)).toHaveCount(1);
  });
});
