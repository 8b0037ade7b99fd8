import { expectStatus, stones } from './support/board';
import { expect } from './support/fixture';
import { action } from './support/game';
import { downloaded, openGames, reviewOf, rows } from './support/library';
import {
  apiPath,
  createRoom,
  joinRoom,
  playInTurn,
  resign,
  SEATS_KEY,
  startGame,
  stateOf,
  test,
} from './support/room';
import { fixture } from './support/saved';
import { blockStorage, stored } from './support/storage';

const SEATS_1 = fixture('seats-v1');

/** The rooms of the fixture are on no server, so the page gets no news of them. */
async function openWith(page, text: string) {
  const rooms = JSON.parse(SEATS_1).seats.map(({ room }) => room);
  await page.route(new RegExp(`/api/.*(${rooms.join('|')})`), () => undefined);
  await page.goto('/en/guide');
  await page.evaluate(([key, value]) => localStorage.setItem(key, value), [SEATS_KEY, text]);
  await page.goto('/en/friend');
}

test('version 1 opens whole', async ({ page }) => {
  await openWith(page, SEATS_1);
  await expect(page.locator('[name="name"]')).toHaveValue('Otter');
  await expect(page.locator('[data-room]')).toHaveText([
    /^Game with 수달.*Your turn$/,
    /^Waiting for a friend/,
    /^Game with a friend/,
  ]);
  await createRoom(page, { name: 'Otter' });
  const { seats } = JSON.parse(await stored(page, SEATS_KEY));
  expect(seats.slice(1)).toEqual(
    JSON.parse(SEATS_1).seats.map(({ unsent, ...seat }) => ({
      ...seat,
      unsent: unsent ? [{ kind: 'move', ...unsent }] : [],
    })),
  );
});

test('a seat of version 1 plays its unsent move', async ({ page, request, baseURL }) => {
  const { id, token } = await (await request.post('/api/v1/rooms')).json();
  const [seat] = JSON.parse(SEATS_1).seats;
  await openWith(page, SEATS_1.replace(seat.room, id).replace(seat.token, token));
  await page.locator(`[data-room="${id}"]`).click();
  await expect(stones(page)).toHaveCount(1);
  await expect.poll(async () => (await stateOf(request, `${baseURL}/r/${id}`)).moves).toBe('4');
});

test('games with a friend open in the library', async ({ page }) => {
  await openGames(page, fixture('library-v1-friend'));
  await expect(rows(page)).toContainText(['Your friend resigned', 'Your friend won']);
});

test('the longest name that the API takes is kept and exported whole', async ({
  page,
  request,
  baseURL,
}) => {
  const name = `${'수달'.repeat(11)}🦦끝`;
  const create = (name: string) => request.post('/api/v1/rooms', { data: { name } });
  expect((await create(`${name}!`)).status()).toBe(422);
  const { id, token } = await (await create(name)).json();
  const headers = { authorization: `Bearer ${token}` };
  await request.post(`/api/v1/rooms/${id}/moves`, { headers, data: { ply: 1, column: 4 } });
  await joinRoom(page, `${baseURL}/en/r/${id}`, 'W'.repeat(24));
  await resign(page);
  await expectStatus(page, 'won-1');
  await openGames(page);
  const [{ seats }] = JSON.parse(await downloaded(page, 'export')).games;
  expect(seats.map((seat) => seat.name)).toEqual([name, 'W'.repeat(24)]);
});

test('damage spares the other seats, and a newer version is left alone', async ({ page }) => {
  const damaged = SEATS_1.replace('"kept": 0', '"kept": "none"');
  await openWith(page, damaged);
  await expect(page.locator('[data-problem="damaged"]')).toBeVisible();
  await expect(page.locator('[data-room]')).toHaveCount(2);
  await createRoom(page);
  expect(await stored(page, `${SEATS_KEY}.damaged.1`)).toBe(damaged);

  const newer = SEATS_1.replace('"version": 1', '"version": 3');
  await openWith(page, newer);
  await createRoom(page);
  await expect(page.locator('[data-storage="newer"]')).toBeVisible();
  expect(await stored(page, SEATS_KEY)).toBe(newer);
});

test('a closed tab loses nothing', async ({ page, context, stranger }) => {
  const guest = await stranger();
  await startGame(page, guest);
  await playInTurn(page, guest, '44');
  await expectStatus(page, 'turn-1');
  await page.close();
  const again = await context.newPage();
  await again.goto('/en/friend');
  await again.getByRole('link', { name: /Game with 수달.*Your turn/ }).click();
  await expect(stones(again)).toHaveCount(2);
  await playInTurn(again, guest, '3');
});

for (const blocked of [false, true]) {
  test(`a reload and the other language keep the seat${blocked ? ' without storage' : ''}`, async ({
    page,
    stranger,
  }) => {
    const guest = await stranger();
    if (blocked) await Promise.all([page, guest].map(blockStorage));
    const link = await startGame(page, guest);
    await expect(page.locator('[data-storage="unavailable"]')).toHaveCount(Number(blocked));
    await guest.reload();
    await page.getByRole('link', { name: '한국어' }).click();
    await expect(page).toHaveURL(link.replace('/en/', '/'));
    await playInTurn(page, guest, '44');
    await resign(guest);
    await expect(action(page, 'review')).toHaveAttribute('href', reviewOf('44', '/'));
    await expect(page.locator('[data-unkept]')).toHaveCount(Number(blocked));
  });
}

test.describe('a room that has closed', () => {
  test.use({ expectedErrors: /status of 404/ });

  test('leaves the list until it is found again', async ({ page }) => {
    const link = await createRoom(page);
    const json = { error: 'room-not-found', message: '' };
    await page.route(`**${apiPath(link)}`, (route) => route.fulfill({ status: 404, json }), {
      times: 1,
    });
    await page.reload();
    await page.getByRole('link', { name: 'Start your own game' }).click();
    await expect(action(page, 'create')).toBeVisible();
    await expect(page.locator('[data-room]')).toHaveCount(0);
    await page.goto(link);
    await expect(page.locator('[data-link="invite"]')).toBeVisible();
    await page.goto('/en/friend');
    await expect(page.locator('[data-room]')).toHaveCount(1);
  });
});
