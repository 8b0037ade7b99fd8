import { column, expectStatus, stones } from './support/board';
import { expect, test } from './support/fixture';
import { action, expectScore, note, status, WIN } from './support/game';
import { keptGames, openGames, reviewOf, rows } from './support/library';
import {
  countWakeLocks,
  createRoom,
  expectEverywhere,
  expectNote,
  joinRoom,
  playInTurn,
  presence,
  resign,
  startGame,
  stateOf,
} from './support/room';

test('only the button takes the seat, others watch, and the turn, moves and arrivals are told', async ({
  page,
  stranger,
  request,
}) => {
  const link = await createRoom(page, { name: 'Otter', player: 2 });
  const [guest, watcher] = [await stranger(), await stranger()];
  const arrivals = page.locator('[data-arrivals]');
  await expect(status(page)).toHaveText('Waiting for your friend');
  expect((await request.get(link)).status()).toBe(200);
  await watcher.goto(link);
  await expect(status(watcher)).toHaveText('Otter invites you to play');
  await action(watcher, 'watch').click();
  expect((await stateOf(request, link)).guest).toBeNull();

  await joinRoom(guest, link, 'Heron');
  await expect(arrivals).toContainText(/Heron (has joined|is here)/);
  await expect(page.locator('[data-clock]')).toHaveCount(0);
  await expect(status(guest)).toBeFocused();
  await expect(guest).toHaveTitle(/Your turn/);
  await expect(page).not.toHaveTitle(/Your turn/);
  await expect(column(page, 4)).toHaveAttribute('aria-disabled', 'true');

  await playInTurn(guest, page, '4');
  await expect(page.locator('[data-announcer]')).toHaveText('Heron, column 4, d1. Your turn.');
  await expect(page).toHaveTitle(/Your turn/);
  await expect(guest).not.toHaveTitle(/Your turn/);
  await expect(stones(watcher)).toHaveCount(1);

  await guest.close();
  await watcher.reload();
  await expect(watcher.locator('[data-watching]')).toBeVisible();
  await expect(watcher.locator('[data-column][aria-disabled="true"]')).toHaveCount(7);
  await expect(watcher.locator('button[data-action]')).toHaveAttribute('data-action', 'sound');
  await expect(presence(page, 1)).toHaveText('Away', { timeout: 20_000 });
  await expect(arrivals).toHaveText('Heron is away.');
});

test('advice waits for the end, and the game is kept once', async ({ page, guest }) => {
  const link = await startGame(page, guest);
  const secondTab = await guest.context().newPage();
  await secondTab.goto(link);
  await playInTurn(page, guest, WIN.slice(0, -1));
  await expect(page.locator('main a, [data-action="coach"], [data-coach]')).toHaveCount(0);
  await expect(action(page, 'new-game')).toHaveAttribute('aria-disabled', 'true');
  await playInTurn(page, guest, WIN.slice(-1));
  await expect(status(page)).toHaveText('You win');
  await expect(action(guest, 'review')).toHaveAttribute('href', reviewOf(WIN));

  await guest.goto(link);
  await expectEverywhere([guest, secondTab], 'won-1');
  const seats = [
    { kind: 'friend', name: 'Otter' },
    { kind: 'person', name: '수달' },
  ];
  expect(await keptGames(guest)).toMatchObject([{ kind: 'friend', moves: WIN, seats }]);
  await openGames(guest);
  await expect(rows(guest)).toContainText('Your friend won');
});

test('resigning asks first, and a rematch needs both', async ({ page, guest }) => {
  await startGame(page, guest);
  await playInTurn(page, guest, '44');
  await action(guest, 'resign').click();
  await action(guest, 'cancel').click();
  await playInTurn(page, guest, '3');
  await resign(guest);
  await expectEverywhere([page, guest], 'won-1');
  await expect(status(page)).toHaveText('수달 resigned. You win');
  expect(await keptGames(page)).toMatchObject([
    { moves: '443', end: { by: 'resignation', winner: 1 } },
  ]);

  await action(page, 'new-game').dblclick();
  await expectNote(page, 'rematch-asked');
  await expectNote(guest, 'rematch-offered');
  await expect(guest).toHaveTitle(/Rematch/);
  await action(guest, 'decline').click();
  await expectNote(page, 'rematch-off');

  await action(guest, 'new-game').click();
  await expectNote(page, 'rematch-offered');
  await action(page, 'new-game').click();
  await expectEverywhere([page, guest], 'turn-1');
  await expect(page.locator('[data-seat] bdi')).toHaveText(['수달', 'Otter']);
  await expectScore(page, 0, 1, 0);
  await expect(note(page)).toBeEmpty();
  await playInTurn(guest, page, '17');
  await resign(page);
  await expectScore(guest, 1, 1, 0);
  await expectStatus(page, 'won-1');
  await openGames(page);
  await expect(rows(page)).toContainText(['You resigned', 'Your friend resigned']);
});

test('names stay text', async ({ page, guest, request }) => {
  const names = ['<img src=x>{ $who }', '</title>"&amp; שלום'];
  const link = await createRoom(page, { name: ` ${names[0]}` });
  await joinRoom(guest, link, `\u202e${names[1]}`);
  await guest.reload();
  for (const seen of [page, guest]) {
    await expect(seen.locator('[data-seat] bdi')).toHaveText(names);
    await expect(seen.locator('img')).toHaveCount(0);
  }
  await expect(status(guest)).toHaveText(`${names[0]} to move`);
  await expect(guest).toHaveTitle(`${names[0]} and ${names[1]} play Four in a Row`);
  expect((await stateOf(request, link)).host.name).toBe(names[0]);
  await guest.goto('/en/friend');
  await expect(guest.locator('[data-room] bdi')).toHaveText(names[0]);
});

test.describe('what cannot be reached', () => {
  test.use({ expectedErrors: /status of 404|net::ERR_/ });

  test('an unknown room says so and offers a new one', async ({ page }) => {
    expect((await page.goto('/en/r/nosuchroom')).status()).toBe(404);
    await expect(page.getByRole('alert')).toContainText('no such room');
    await expect(page.locator('main a')).toHaveAttribute('href', '/en/friend');
  });

  test('a room that cannot be made keeps the form', async ({ page }) => {
    await page.route('**/rooms', (route) => route.abort(), { times: 1 });
    await page.goto('/en/friend');
    await page.locator('[name="name"]').fill('Otter');
    await page.locator('[name="player"][value="2"]').check();
    await action(page, 'create').click();
    await expect(page.getByRole('alert')).toContainText('can’t be reached');
    await action(page, 'create').click();
    await expect(page.locator('[data-seat="2"] bdi')).toHaveText('Otter');
  });
});

test('the screen stays awake from the invitation to the end, but not for someone who watches', async ({
  page,
  guest,
}) => {
  const locksOf = await countWakeLocks([page, guest]);
  await guest.goto(await createRoom(page));
  await expect(action(guest, 'join')).toBeVisible();
  expect(await locksOf()).toEqual([1, 0]);
  await action(guest, 'join').click();
  await expect.poll(locksOf).toEqual([1, 1]);
  await resign(guest);
  await expect.poll(locksOf).toEqual([0, 0]);
});
