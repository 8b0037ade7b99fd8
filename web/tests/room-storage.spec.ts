import { expectStatus, stones } from './support/board';
import { expect, test } from './support/fixture';
import { action } from './support/game';
import { downloaded, openGames, reviewOf } from './support/library';
import { createRoom, joinRoom, playInTurn, resign, startGame, stateOf } from './support/room';
import { fixture } from './support/saved';
import { blockStorage, openWith, storeAsAnotherTab } from './support/storage';

const KEY = 'samok.seats';
const SEATS_1 = fixture('seats-v1');

/** The rooms of the fixture are on no server, so the page gets no news of them. */
async function openList(page, text: string) {
  const rooms = JSON.parse(SEATS_1).seats.map(({ room }) => room);
  await page.route(new RegExp(`/api/.*(${rooms.join('|')})`), () => undefined);
  await openWith(page, '/en/friend', { [KEY]: text });
}

test('version 1 is listed, and a seat of it plays its unsent move', async ({ page, request }) => {
  const { id, token } = await (await request.post('/api/v1/rooms')).json();
  const [seat] = JSON.parse(SEATS_1).seats;
  await openList(page, SEATS_1);
  await expect(page.locator('[name="name"]')).toHaveValue('Otter');
  // The fixture's fourth room has closed.
  await expect(page.locator('[data-room]')).toHaveText([
    /^Game with 수달.*Your turn$/,
    /^Waiting for a friend/,
    /^Game with a friend/,
  ]);
  await storeAsAnotherTab(page, KEY, SEATS_1.replace(seat.room, id).replace(seat.token, token));
  await page.locator(`[data-room="${id}"]`).click();
  await expect(stones(page)).toHaveCount(1);
  await expect.poll(async () => (await stateOf(request, page.url())).moves).toBe('4');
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

test('damage and a newer version are named', async ({ page }) => {
  await openList(page, SEATS_1.replace('"kept": 0', '"kept": "none"'));
  await expect(page.locator('[data-problem="damaged"]')).toBeVisible();
  await expect(page.locator('[data-room]')).toHaveCount(2);
  await storeAsAnotherTab(page, KEY, SEATS_1.replace('"version": 1', '"version": 3'));
  await action(page, 'create').click();
  await expect(page.locator('[data-storage="newer"]')).toBeVisible();
});

test('a closed tab and the other language keep the seat', async ({ page, context, guest }) => {
  await startGame(page, guest);
  await playInTurn(page, guest, '44');
  await page.close();
  const again = await context.newPage();
  await again.goto('/en/friend');
  await again.getByRole('link', { name: /Game with 수달.*Your turn/ }).click();
  await expect(stones(again)).toHaveCount(2);
  await again.getByRole('link', { name: '한국어' }).click();
  await expect(again.locator('html')).toHaveAttribute('lang', 'ko');
  await playInTurn(again, guest, '3');
  await resign(guest);
  await expectStatus(again, 'won-1');
  await expect(again.locator('[data-storage], [data-unkept]')).toHaveCount(0);
});

test('without storage, a reload and the other language keep the seat', async ({ page, guest }) => {
  await Promise.all([page, guest].map(blockStorage));
  const link = await createRoom(page);
  await joinRoom(guest, link);
  await expect(page.locator('[data-storage="unavailable"]')).toBeVisible();
  await guest.reload();
  await page.getByRole('link', { name: '한국어' }).click();
  await expect(page).toHaveURL(link.replace('/en/', '/'));
  await playInTurn(page, guest, '44');
  await resign(guest);
  await expect(action(page, 'review')).toHaveAttribute('href', reviewOf('44', '/'));
  await expect(page.locator('[data-unkept]')).toHaveCount(1);
});
