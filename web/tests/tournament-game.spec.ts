// One game of a tournament as its player sees it, while the host steps in or the network fails.

import type { Page } from '@playwright/test';
import { expectAccessible } from './support/axe';
import { column, expectStatus, PHONE, pause, stones } from './support/board';
import { expect, test } from './support/fixture';
import { expectScore, note, status } from './support/game';
import { Relay } from './support/relay';
import { countWakeLocks, expectNote, presence } from './support/room';
import { api } from './support/server';
import { enrol, expectStage, LED, playGame, tokenIn } from './support/tournament';

test.use({ viewport: PHONE, expectedErrors: /status of 409|net::ERR_|WebSocket connection to/ });

/** Starts a pairing on the clock. `rule` sends the host's word on its first game. */
async function startPairing(pages: Page[], games = 2) {
  const { request } = pages[0];
  const rules = { rounds: 1, games, clock: { initial: 60 } };
  const { code, token } = await api(request, '/api/v1/events', rules);
  await Promise.all(pages.map((page, index) => enrol(page, code, `Pupil ${index}`)));
  const { wall } = await api(request, `/api/v1/events/${code}/rounds`, { round: 1 }, token);
  const { room, players } = wall[0][0];
  const [first, second] = players.map(({ name }) => pages[Number(name.at(-1))]);
  const rule = (method: string, data: object) =>
    request.fetch(`/api/v1/events/${code}/games/${room}`, {
      method,
      data,
      headers: { authorization: `Bearer ${token}` },
      failOnStatusCode: true,
    });
  const presentOnWall = async () =>
    (await api(request, `/api/v1/events/${code}`, undefined, token)).wall[0][0].live.present;
  return { code, room, first, second, rule, presentOnWall };
}

test('a pause locks the board and the clocks, and takes back a stone that was on its way', async ({
  page,
  guest,
}) => {
  const { room, first, second, rule } = await startPairing([page, guest]);
  await playGame([first, second], room, '45');
  const held = new Promise((resolve) => first.route('**/moves', resolve, { times: 1 }));
  await column(first, 3).click();
  await rule('PATCH', { paused: true });
  await (await held).continue();
  await expect(note(first)).toHaveText(/taken back. The host paused the game first/);
  await expect(stones(first)).toHaveCount(2);
  await expectNote(second, 'paused');
  await first.reload();
  await expectNote(first, 'paused');
  for (const each of [first, second]) {
    await expect(status(each)).toHaveText('The game is paused');
    await expect(column(each, 3)).toHaveAttribute('aria-disabled', 'true');
    await expect(each.locator('[data-running]')).toHaveCount(0);
  }
  await expectAccessible(first);

  await rule('PATCH', { paused: false });
  await expectNote(first, 'resumed');
  await expect(first.locator('[data-clock="1"]')).toHaveAttribute('data-running');
  await playGame([first, second], room, '453', 2);
  await expect(note(first)).toBeEmpty();
});

test('with no sockets a four is pending until taken, and the host’s word stands above it', async ({
  page,
  guest,
}) => {
  for (const each of [page, guest]) await each.routeWebSocket('**/live', (it) => it.close());
  const { room, first, second, rule } = await startPairing([page, guest]);
  await playGame([first, second], room, '121212');
  await expect(presence(first, 2)).toHaveAttribute('data-presence', 'present');
  const held = new Promise((resolve) => first.route('**/moves', resolve, { times: 1 }));
  await column(first, 1).click();
  await expect(status(first)).toHaveText('Sending your move', LED);
  await expect(first.locator('[data-win]')).toHaveCount(0);
  await expect(note(first)).toBeEmpty();
  await expectStatus(first, 'turn-1');

  // The result would soon give way to the next game.
  await first.clock.install();
  await first.clock.pauseAt(Date.now() + 1000);
  await (await held).continue();
  await expect(status(first)).toHaveText('You win');
  await rule('PUT', { result: 'won-2', correction: true });
  await expect(status(first)).toHaveText(/^The host gave the game to Pupil/);
  await expectStatus(first, 'won-2');
});

test('with no sockets a move waits for no timer, and nobody is away between two requests', async ({
  page,
  guest,
}) => {
  for (const each of [page, guest]) {
    await each.routeWebSocket('**/live', (it) => it.close());
    await each.clock.install();
  }
  const { room, first, second, presentOnWall } = await startPairing([page, guest]);
  await playGame([first, second], room, '45');
  // Longer than the server keeps someone present after their request.
  for (const end = Date.now() + 7000; Date.now() < end; await pause(100)) {
    expect(await presentOnWall()).toEqual([true, true]);
  }
  await second.clock.pauseAt((await second.evaluate(() => Date.now())) + 1000);
  await column(first, 3).click();
  await expect(stones(second)).toHaveCount(3);
  await expect(presence(second, 1)).toHaveAttribute('data-presence', 'present');
  await expect(note(second)).toBeEmpty();
});

test('a silent drop shows within five seconds, and the game goes on after it', async ({
  page,
  guest,
  server,
}) => {
  const relay = new Relay();
  await relay.start(server);
  const { code, room, first, second } = await startPairing([page, guest]);
  await first.clock.install();
  await first.goto(`${relay.address}/en/c/${code}#seat=${await tokenIn(first)}`);
  await playGame([first, second], room, '453');
  await expect(first.locator('[data-clock="2"]')).toHaveAttribute('data-running');

  relay.silence();
  await first.clock.pauseAt((await first.evaluate(() => Date.now())) + 5000);
  await expect(first.locator('[data-stopped]')).toHaveCount(2);
  await expectNote(first, 'offline');
  await first.clock.resume();
  await column(second, 2).click();
  relay.mend();
  await playGame([first, second], room, '45321', 4);
  await expect(first.locator('[data-stopped]')).toHaveCount(0);
  relay.close();
});

test('a pupil’s screen stays awake until the tournament is over', async ({ page, guest }) => {
  const locksOf = await countWakeLocks([page, guest]);
  const { room, first, second } = await startPairing([page, guest], 1);
  await playGame([first, second], room, '121212');
  expect(await locksOf()).toEqual([1, 1]);
  await column(first, 1).click();
  await expectStage(first, 'finished');
  await expect.poll(locksOf).toEqual([0, 0]);
});

test('a game that both have missed is no draw', async ({ page, guest }) => {
  const { room, first, rule } = await startPairing([page, guest]);
  await expect(first.locator(`[data-room="${room}"]`)).toBeVisible();
  await rule('PUT', { result: 'both-absent' });
  await expect(status(first)).toHaveText('Both marked absent: no points');
  await expectScore(first, 0, 0, 0);
});
