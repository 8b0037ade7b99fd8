import { column, expectStatus, stones } from './support/board';
import { expect, test } from './support/fixture';
import { action, expectScore, note, status } from './support/game';
import { Relay } from './support/relay';
import {
  createRoom,
  expectEverywhere,
  expectNote,
  joinRoom,
  listen,
  playInTurn,
  presence,
  startGame,
  stateOf,
} from './support/room';
import { stopClock } from './support/touch';

/** Longer than the longest wait between two attempts. */
const PATIENTLY = { timeout: 20_000 };

test.use({ expectedErrors: /net::ERR_|WebSocket connection to|status of 503/ });

test('a whole game outlasts a reload, a dropped connection and a server restart', async ({
  page: host,
  guest,
  ownServer,
  request,
}) => {
  await ownServer.start();
  const relay = new Relay();
  await relay.start(ownServer.address);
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

test('a refused stone is taken back, and one that never left is sent after a reload', async ({
  page,
  guest,
}) => {
  await startGame(page, guest);
  const held = new Promise((resolve) => page.route('**/moves', resolve, { times: 1 }));
  await column(page, 3).click();
  await expect(stones(page)).toHaveCount(1);
  await (await held).fulfill({ status: 503, json: { error: 'storage-full', message: '' } });
  await expect(note(page)).toContainText('taken back. The server has no space left');
  await expect(stones(page)).toHaveCount(0);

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

test('where sockets are blocked, a room opens once it can be read, and the game goes on', async ({
  page,
  guest,
}) => {
  const link = await createRoom(page);
  await guest.clock.install();
  await guest.routeWebSocket('**/live', (socket) => socket.close());
  const json = { error: 'storage-unavailable', message: '' };
  await guest.route('**/rooms/*', (route) => route.fulfill({ status: 503, json }));
  await guest.goto(link);
  await expect(guest.locator('[data-room="entering"]')).toContainText('can’t save games just now');
  await guest.unrouteAll();
  await action(guest, 'join').click(PATIENTLY);
  await column(page, 4).click();
  await expect(stones(guest)).toHaveCount(1);
  await playInTurn(guest, page, '4');
  // With its timers stopped, only a request that the server holds can bring the move.
  await stopClock(guest);
  await playInTurn(page, guest, '5');
  await expect(presence(page, 2)).toHaveAttribute('data-presence', 'present');
  await expect(note(guest)).toBeEmpty();
});

test('where sockets hang, a game on the clock is played with no word of trouble', async ({
  page,
  guest,
}) => {
  await guest.routeWebSocket('**/live', () => undefined);
  await startGame(page, guest, '/en/', { initial: 60 });
  await playInTurn(page, guest, '445');
  await expect(presence(page, 2)).toHaveAttribute('data-presence', 'present');
  await expect(guest.locator('[data-clock="2"]')).toHaveAttribute('data-running');
  await expect(note(guest)).toBeEmpty();
});

test('a four is pending until the server takes it, and that is said only if it takes long', async ({
  page,
  guest,
}) => {
  await page.clock.install();
  await startGame(page, guest);
  await playInTurn(page, guest, '121212');
  await page.clock.pauseAt(Date.now() + 2000);
  const heard = await listen(page);
  const held = new Promise((resolve) => page.route('**/moves', resolve, { times: 1 }));
  await column(page, 1).click();
  await expect(stones(page)).toHaveCount(7);
  await page.clock.runFor(300);
  const atFirst = await heard();
  expect(atFirst.words).toEqual([]);

  await page.clock.resume();
  await expect(status(page)).toHaveText('Sending your move');
  await expect(page.locator('[data-announcer]')).toHaveText(/1.*Sending your move\.$/);
  await expect(page.locator('[data-pending]')).toHaveCount(1);
  await expect(page.locator('[data-win], .board-won')).toHaveCount(0);
  await expectStatus(page, 'turn-1');
  expect((await heard()).tones).toBe(atFirst.tones);

  await (await held).continue();
  await expect(page.locator('[data-announcer]')).toContainText('You win');
  await expect(page.locator('[data-win]')).toHaveCount(4);
  await expect(page.locator('[data-pending]')).toHaveCount(0);
  expect((await heard()).tones).toBeGreaterThan(atFirst.tones);
});
