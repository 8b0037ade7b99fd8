import type { WebSocketRoute } from '@playwright/test';
import { column, expectStatus, stones } from './support/board';
import { expect } from './support/fixture';
import { action, expectScore } from './support/game';
import { Relay } from './support/relay';
import {
  createRoom,
  expectEverywhere,
  expectNote,
  joinRoom,
  note,
  playInTurn,
  presence,
  startGame,
  stateOf,
  test,
} from './support/room';

/** Longer than the longest wait between two attempts. */
const PATIENTLY = { timeout: 20_000 };

test.use({ expectedErrors: /net::ERR_|WebSocket connection to|status of 503/ });

test('a whole game outlasts a reload, a dropped connection and a server restart', async ({
  page: host,
  stranger,
  ownServer,
  request,
}) => {
  await ownServer.start();
  const relay = new Relay();
  await relay.start(ownServer.address);
  const guest = await stranger();
  const link = await createRoom(host, { name: 'Otter', home: `${ownServer.address}/en/` });
  await joinRoom(guest, link.replace(ownServer.address, relay.address), '수달');
  await playInTurn(host, guest, '44');

  await host.reload();
  await expect(stones(host)).toHaveCount(2);
  await playInTurn(host, guest, '5');

  relay.cut();
  await expectNote(guest, 'offline');
  await expect(presence(host, 2)).toHaveAttribute('data-presence', 'away', PATIENTLY);
  await column(guest, 5).click();
  await expect(stones(guest)).toHaveCount(4);
  await expect(note(guest)).toContainText('Your move will be sent');
  expect((await stateOf(request, link)).moves).toBe('445');
  relay.mend();
  await expect(stones(host)).toHaveCount(4, PATIENTLY);
  await expect(presence(host, 2)).toHaveAttribute('data-presence', 'present', PATIENTLY);

  await ownServer.kill();
  await expectNote(host, 'offline');
  await column(host, 3).click();
  await expect(stones(host)).toHaveCount(5);
  await ownServer.start();
  await expect(stones(guest)).toHaveCount(5, PATIENTLY);
  await expect(presence(guest, 1)).toHaveAttribute('data-presence', 'present', PATIENTLY);

  await playInTurn(guest, host, '26');
  await expectEverywhere([host, guest], 'won-1');
  for (const page of [host, guest]) {
    await expectScore(page, 1, 0, 0);
    await expect(note(page)).toBeEmpty();
  }
  expect((await stateOf(request, link)).moves).toBe('4455326');
  relay.close();
});

test('a move that never left is sent after a reload', async ({ page, stranger }) => {
  const guest = await stranger();
  await startGame(page, guest);
  await page.route('**/moves', (route) => route.abort());
  await column(page, 4).click();
  await expectNote(page, 'offline');
  await page.reload();
  await expect(stones(page)).toHaveCount(1);
  await expect(stones(guest)).toHaveCount(0);
  await page.unrouteAll();
  await expect(stones(guest)).toHaveCount(1, PATIENTLY);
  await expect(note(page)).toBeEmpty();
});

test('a refused stone is taken back with the reason', async ({ page, stranger }) => {
  const guest = await stranger();
  await startGame(page, guest);
  const held = new Promise((resolve) => page.route('**/moves', resolve, { times: 1 }));
  await column(page, 4).click();
  await expect(stones(page)).toHaveCount(1);
  await (await held).fulfill({ status: 503, json: { error: 'storage-full', message: '' } });
  await expect(note(page)).toContainText('taken back. The server has no space left');
  await expect(stones(page)).toHaveCount(0);
  await playInTurn(page, guest, '33');
  await expect(note(page)).toBeEmpty();
});

test('a join whose reply was lost still gives the seat', async ({ page, stranger, request }) => {
  const link = await createRoom(page, { player: 2 });
  const guest = await stranger();
  await guest.route('**/join', (route) => route.fetch().then(() => route.abort()));
  await guest.route('**/seat', (route) => route.abort());
  await guest.goto(link);
  await action(guest, 'join').click();
  await expect.poll(async () => (await stateOf(request, link)).guest).not.toBeNull();
  await expect(guest.locator('[data-watching]')).toBeVisible();
  await guest.unrouteAll({ behavior: 'ignoreErrors' });
  await guest.reload();
  await playInTurn(guest, page, '44');
});

test('an older state is ignored', async ({ page, stranger, request }) => {
  let socket: WebSocketRoute;
  await page.routeWebSocket('**/live', (route) => {
    socket = route;
    route.connectToServer();
  });
  const guest = await stranger();
  const link = await startGame(page, guest);
  const old = await stateOf(request, link);
  await playInTurn(page, guest, '44');
  const now = await stateOf(request, link);
  await page.evaluate(() => {
    const observer = new MutationObserver(() => console.error('The board changed'));
    observer.observe(document.body, { subtree: true, attributeFilter: ['data-stone'] });
  });
  // The page asks whether the server has really gone back, and learns that it has not.
  const asked = page.waitForResponse(/rooms\/\w+$/);
  socket.send(JSON.stringify(old));
  await (await asked).finished();
  socket.send(JSON.stringify({ ...now, guest: { ...now.guest, present: false } }));
  await expect(presence(page, 2)).toHaveAttribute('data-presence', 'away');
  await expectStatus(page, 'turn-1');
});

test.describe('with the clock stopped', () => {
  let sockets = [];

  test.beforeEach(async ({ page }) => {
    sockets = [];
    await page.clock.install();
    await page.routeWebSocket('**/live', (route) => sockets.push([route, route.connectToServer()]));
    await createRoom(page);
    await expect.poll(() => sockets.length).toBe(1);
    await page.clock.pauseAt(Date.now() + 5000);
  });

  for (const [target, event] of [
    ['window', 'online'],
    ['document', 'visibilitychange'],
  ]) {
    test(`${event} reconnects at once`, async ({ page }) => {
      const polled = page.waitForResponse(/rooms\/\w+$/);
      await sockets[0][0].close();
      await polled;
      expect(sockets).toHaveLength(1);
      await page.evaluate(
        ([to, type]) => globalThis[to].dispatchEvent(new Event(type)),
        [target, event],
      );
      await expect.poll(() => sockets.length).toBe(2);
    });
  }

  test('a socket that falls silent is replaced', async ({ page }) => {
    sockets[0][1].onMessage(() => undefined);
    await page.clock.runFor(27_000);
    await expect.poll(() => sockets.length).toBeGreaterThan(1);
  });
});

test('the game goes on where sockets are blocked', async ({ page, stranger }) => {
  const guest = await stranger();
  await guest.routeWebSocket('**/live', (socket) => socket.close());
  await startGame(page, guest);
  await column(page, 4).click();
  await expect(stones(guest)).toHaveCount(1, PATIENTLY);
  await playInTurn(guest, page, '4');
});
