// The host's remedies, through double taps, reloads, second tabs and a failing network.

import type { Page } from '@playwright/test';
import { column, PHONE, stones } from './support/board';
import { expect, test } from './support/fixture';
import { action, status } from './support/game';
import { expectNote } from './support/room';
import { doubleTap } from './support/touch';
import {
  addPlayers,
  expectProblem,
  expectStage,
  giveName,
  hostTournament,
  LED,
  playGame,
  press,
  stateOf,
  twoPlaying,
} from './support/tournament';

test.use({
  hasTouch: true,
  viewport: PHONE,
  expectedErrors: /status of 40[139]|net::ERR_|WebSocket/,
});

/** The server carries out the next such request, and its reply never comes. */
const loseReply = (page: Page, url: string) =>
  page.route(url, (route) => route.fetch().then(() => route.abort()), { times: 1 });

async function makeLink(host: Page) {
  for (const step of ['menu', 'carry', 'reveal']) await press(host, step);
  return host.locator('[data-link="carry"]').inputValue();
}

test('a double tap admits one latecomer, confirms no replay and leaves Undo in sight', async ({
  page: host,
}) => {
  await host.clock.install();
  const code = await hostTournament(host);
  await addPlayers(host, code, ['Otter', 'Heron', 'Badger', 'Rabbit']);
  await press(host, 'start-round');
  await expectStage(host, 'playing');
  await addPlayers(host, code, ['Panda', 'Rude', 'Ruder']);
  await press(host, 'knocking', '3');
  await doubleTap(host, action(host, 'admit').first());
  await expect(host.locator('[data-knocking] bdi')).toHaveText(['Rude', 'Ruder']);
  await press(host, 'cancel');

  const { wall } = await stateOf(host, code);
  for (const step of ['pairing', 'pause-game']) await press(host, step);
  await expect(host.locator('.host-progress')).toHaveText('Round 1 of 3 · 1 playing, 1 paused');
  await press(host, 'pairing');
  await doubleTap(host, action(host, 'replay'));
  await expect(action(host, 'confirm-replay')).toBeVisible();
  await press(host, 'cancel');
  await press(host, 'player', 'Otter');
  await doubleTap(host, action(host, 'remove'));
  await doubleTap(host, action(host, 'undo-remove'));
  await expect(host.locator('dialog')).toHaveCount(0);
  const after = await stateOf(host, code);
  expect(after.wall.flat()).toMatchObject(
    wall.flat().map(({ room }) => ({ room, ended_by: null })),
  );
  expect(after.waiting).toHaveLength(2);
});

test('Undo waits out a cut network, and the clock waits until both have moved again', async ({
  page: host,
  stranger,
}) => {
  const { game, seated } = await twoPlaying(host, stranger, { clock: { initial: 60 } });
  await playGame(seated, game.room, '453');
  await press(host, 'player', game.players[1].name);
  await press(host, 'remove');
  await expectStage(seated[1], 'removed');
  await seated[1].reload();
  await host.context().setOffline(true);
  await press(host, 'undo-remove');
  await expectProblem(host, 'offline');
  await host.context().setOffline(false);
  await press(host, 'undo-remove');
  await expect(status(seated[1])).toHaveText('Your turn', LED);
  await expect(seated[1].locator('[data-running]')).toHaveCount(0);
  await playGame(seated, game.room, '45321', 3);
  await expect(seated[1].locator('[data-clock="2"]')).toHaveAttribute('data-running');
});

test('a first game is replayed once, though the reply is lost, and the second waits for it', async ({
  page: host,
  stranger,
}) => {
  const { code, game, seated } = await twoPlaying(host, stranger);
  const swapped = [...seated].reverse();
  const games = async () => (await stateOf(host, code)).wall[0];
  await playGame(seated, game.room, '1212121');
  const second = (await games())[1].room;
  await playGame(swapped, second, '45');
  await press(host, 'pairing');
  await action(host, 'replay').first().click();
  await loseReply(host, '**/replay');
  await press(host, 'confirm-replay');
  await expectProblem(host, 'offline');
  const again = (await games())[0].room;
  await playGame(seated, again, '7');
  await press(host, 'confirm-replay');
  await expect(host.locator('dialog')).toHaveCount(0);
  await playGame(seated, again, '7676767', 1);
  await playGame(swapped, second, '453', 2);
});

test('a pause that a pupil missed offline takes back their stone, and they may still resign', async ({
  page: host,
  stranger,
}) => {
  const { game, seated } = await twoPlaying(host, stranger, { games: 1 });
  const [pupil] = seated;
  await playGame(seated, game.room, '45');
  await pupil.context().setOffline(true);
  await expectNote(pupil, 'offline');
  await press(host, 'pause-round');
  await expect(host.locator('.host-progress')).toHaveText('Round 1 of 3 · 1 paused');
  await column(pupil, 3).click();
  await pupil.context().setOffline(false);
  await expect(status(pupil)).toHaveText('The game is paused', LED);
  await expect(stones(pupil)).toHaveCount(2);
  for (const step of ['resign', 'confirm-resign']) await press(pupil, step);
  await expectStage(host, 'paused');
});

test('a latecomer waits through a cut network, Back and a second tab', async ({
  page: host,
  stranger,
}) => {
  const code = await hostTournament(host);
  await addPlayers(host, code, ['Otter', 'Heron']);
  await press(host, 'start-round');
  await expectStage(host, 'playing');
  const late = await stranger();
  await late.goto(`/en/c/${code}`);
  await giveName(late, 'Panda');
  await expectStage(late, 'unadmitted');
  await late.goto('/robots.txt');
  await late.goBack();
  const tab = await late.context().newPage();
  await tab.goto(`/en/c/${code}`);
  for (const page of [late, tab]) await expectStage(page, 'unadmitted');
  await late.context().setOffline(true);
  await expect(late.locator('main')).toContainText('can’t be reached', LED);
  await press(host, 'knocking', '1');
  await press(host, 'admit');
  await late.context().setOffline(false);
  for (const page of [late, tab]) {
    await expect(page.locator('[data-waiting="late"]')).toBeVisible(LED);
  }
});

test('a lost reply costs neither a link’s user nor the first host their role', async ({
  page: host,
  stranger,
}) => {
  const code = await hostTournament(host);
  const [phone, tab] = [await stranger(), await host.context().newPage()];
  await tab.goto(`/en/c/${code}`);
  await phone.route('**/hosts', (route) => route.fetch().then(() => route.abort()));
  await phone.goto(await makeLink(host));
  await expect(host.locator('[data-host-link="spent"]')).toBeVisible();
  await expect(phone.locator('main')).toContainText('can’t be reached');
  await phone.goto('/robots.txt');
  await phone.unrouteAll({ behavior: 'wait' });
  await phone.goBack();
  await expectStage(phone, 'lobby');
  await expect(host.locator('dialog')).toContainText('after this one: 1');

  await loseReply(host, '**/host');
  await press(host, 'revoke');
  await expect(phone.locator('[data-door-notice="lost-seat"]')).toBeVisible(LED);
  await addPlayers(host, code, ['Otter']);
  for (const page of [host, tab]) await expect(action(page, 'player')).toHaveText(['Otter'], LED);
  await host.reload();
  await press(host, 'menu');
  await expect(action(host, 'delete')).toBeVisible();
});
