// No page goes on showing what has stopped being true.

import { expectPosition, openAnalysis } from './support/analysis';
import { column, expectStatus, playMoves, stones } from './support/board';
import { beforeEngine, openComputer, openMatch } from './support/computer';
import { expect, SLOW, test } from './support/fixture';
import { action, note } from './support/game';
import { kept, OPEN_THREE_GAME } from './support/library';
import { Relay } from './support/relay';
import { openMoves, takeaway } from './support/review';
import {
  apiPath,
  createRoom,
  expectEverywhere,
  expectNote,
  joinRoom,
  playInTurn,
  presence,
  resign,
  startGame,
} from './support/room';

test.use({ expectedErrors: /net::ERR_|WebSocket connection to|Failed to fetch|status of 40[14]/ });

test.describe('a cut while the book loads is named, and mends by itself', () => {
  // The engine's clock runs five times as fast, so it gives up a fetch and tries again sooner.
  test.beforeEach(({ page }) =>
    beforeEngine(page, () => {
      const [wait, now] = [setTimeout, performance.now.bind(performance)];
      globalThis.setTimeout = (task, ms) => wait(task, ms / 5);
      performance.now = () => 5 * now();
    }),
  );

  const CASES = {
    'in a review': [(page) => page.goto('/en/review?pos=4453'), '[data-ply]'],
    'on the analysis board': [(page) => page.goto('/en/analysis'), '[data-verdict]'],
    // This first move takes level 7 some seconds to answer without the book.
    'for level 7': [(page) => openMatch(page, { level: 7, moves: '2' }), '[data-stone="2"]'],
    'for a hint': [
      (page) => openComputer(page).then(() => action(page, 'hint').click()),
      '[data-coach="idea"]',
    ],
  };
  for (const [name, [open, answer]] of Object.entries(CASES)) {
    test(name, async ({ page, context }) => {
      await context.route('**/book/**', (route) => route.abort());
      await open(page);
      await expect(page.getByText('opening book has not arrived')).toBeVisible(SLOW);
      await context.unrouteAll();
      await expect(page.locator(answer)).toBeVisible({ timeout: 15_000 });
      await expect(page.getByText('opening book')).toHaveCount(0);
    });
  }

  test('also if the fetch only hangs', async ({ page, context }) => {
    await context.route('**/*.book', () => undefined, { times: 1 });
    await page.goto('/en/analysis');
    await expect(page.locator('[data-verdict]')).toBeVisible({ timeout: 20_000 });
  });
});

test.describe('the analysis board keeps its later moves and other lines', () => {
  async function expectStudy(page) {
    await expectPosition(page, '44');
    await expect(page.locator('.lines [data-ply]')).toHaveText(['d1', 'd2', 'c1', 'b1']);
    await expect(page.locator('[data-variation]')).toHaveAttribute('data-variation', '4453');
  }

  test('through a reload, a change of language, and Back', async ({ page }) => {
    await openAnalysis(page, '4453');
    await page.keyboard.type('[[32[[');
    await expectStudy(page);
    await page.reload();
    await expectStudy(page);
    await page.getByRole('link', { name: '한국어' }).click();
    await expect(page).toHaveURL(/\d\/analysis\?pos=44$/);
    await expectStudy(page);
    await action(page, 'new-game').click();
    await expect(page.locator('.lines [data-ply]')).toHaveCount(0);
    await page.goBack();
    await expectStudy(page);
  });

  test('on coming from a review, which keeps its own place', async ({ page }) => {
    await openMoves(page, `/en/review?pos=${OPEN_THREE_GAME}`);
    await page.locator('[data-move="3"]').click(SLOW);
    await action(page, 'analyse').click();
    await expectPosition(page, '44');
    await action(page, 'last').click();
    await expectPosition(page, OPEN_THREE_GAME);
    await page.goBack();
    await expect(page.locator('[data-ply]')).toHaveAttribute('data-ply', '3', SLOW);
  });
});

test('a resignation during a cut is sent afterwards, also after a reload', async ({
  page: host,
  guest,
  baseURL,
}) => {
  const relay = new Relay();
  await relay.start(baseURL);
  await joinRoom(guest, (await createRoom(host)).replace(baseURL, relay.address));
  await playInTurn(host, guest, '44');
  relay.cut();
  await resign(guest);
  await expect(note(guest)).toContainText('Your resignation will be sent');
  await guest.route('**/resign', (route) => route.abort());
  relay.mend();
  await guest.reload();
  await expect(note(guest)).toContainText('Your resignation will be sent');
  await guest.unrouteAll();
  await expect(host.locator('[data-status="won-1"]')).toBeVisible(SLOW);
  await expectStatus(guest, 'won-1');
  await expect(note(guest)).toBeEmpty();
  relay.close();
});

test('the list of rooms learns that a friend has joined', async ({ page, stranger }) => {
  await page.clock.install();
  const link = await createRoom(page);
  await page.goto('/en/friend');
  await expect(page.locator('[data-room]')).toContainText('Waiting for a friend');
  await joinRoom(await stranger(), link, 'Heron');
  await page.clock.runFor(5000);
  await expect(page.locator('[data-room]')).toHaveText(/Game with Heron.*Your turn/, SLOW);
});

test.describe('after a restore from a backup', () => {
  test('an open room goes back, and plays on', async ({ page, guest, ownServer }) => {
    await ownServer.start();
    await startGame(page, guest, `${ownServer.address}/en/`);
    await playInTurn(page, guest, '44');
    const restore = await ownServer.backUp();
    await playInTurn(page, guest, '3');
    await resign(guest);
    await expectEverywhere([page, guest], 'won-1');
    await restore();
    for (const seen of [page, guest]) {
      await expect(stones(seen)).toHaveCount(2, SLOW);
      await expectNote(seen, 'restored');
    }
    await playInTurn(page, guest, '55');
    await resign(page);
    await expectEverywhere([page, guest], 'won-2');
    expect((await kept(page)).games.map(({ moves }) => moves)).toEqual(['443', '4455']);
  });

  test('a guest whose seat is gone can join again', async ({ page, guest, ownServer }) => {
    await ownServer.start();
    const link = await createRoom(page, { home: `${ownServer.address}/en/` });
    const restore = await ownServer.backUp();
    await joinRoom(guest, link);
    await playInTurn(page, guest, '44');
    await restore();
    await action(guest, 'join').click(SLOW);
    for (const seen of [page, guest]) {
      // The game from before the restore has the button too, so the empty board comes first.
      await expect(stones(seen)).toHaveCount(0, SLOW);
      await expect(action(seen, 'resign')).toBeVisible(SLOW);
    }
    await playInTurn(page, guest, '33');
  });
});

test('a review leads back to its room, and tells of a rematch', async ({ page, stranger }) => {
  const [guest, watcher] = [await stranger(), await stranger()];
  const link = await startGame(page, guest);
  await watcher.goto(link);
  await playInTurn(page, guest, '44');
  await resign(guest);
  for (const seen of [page, watcher]) {
    await action(seen, 'review').click();
    await expect(takeaway(seen)).toContainText(
      'Yellow resigned, but Red could win only in theory',
      SLOW,
    );
  }
  await expect(presence(guest, 1)).toHaveAttribute('data-presence', 'present');
  await action(guest, 'new-game').click();
  await expect(page.locator('[data-room-news="offered"]')).toContainText('wants a rematch');
  await expect(page).toHaveTitle(/Rematch/);
  await action(page, 'room').click();
  await action(page, 'new-game').click();
  await expect(watcher.locator('[data-room-news]')).toHaveAttribute('data-room-news', 'begun');
  await playMoves(guest, '1');
  await expect(column(page, 1).locator('[data-stone]')).toHaveCount(1);
});

test('a review drops the way back once the room is gone', async ({ page }) => {
  await page.goto(`/en/review?pos=44&room=${'a'.repeat(20)}`);
  await expect(page.locator('[data-ply]')).toBeVisible(SLOW);
  await expect(action(page, 'room')).toHaveCount(0);
});

test('an open room comes back when the server has it again', async ({ page }) => {
  const link = await createRoom(page);
  const json = { error: 'room-not-found', message: '' };
  await page.route(`**${apiPath(link)}`, (route) => route.fulfill({ status: 404, json }));
  await page.reload();
  await expect(page.locator('[data-room="missing"]')).toBeVisible();
  await page.unrouteAll();
  await page.evaluate(() => dispatchEvent(new Event('online')));
  await expect(page.locator('[data-link="invite"]')).toBeVisible();
});
