// Who gets in: latecomers, a classmate on one's tablet, and another device of the host's.

import type { Page } from '@playwright/test';
import { expectAccessible } from './support/axe';
import { PHONE } from './support/board';
import { expect, test } from './support/fixture';
import { action } from './support/game';
import { expectNoScrolling } from './support/look';
import {
  addPlayers,
  enrol,
  expectProblem,
  expectStage,
  giveName,
  hostTournament,
  LED,
  playGame,
  press,
  stateOf,
  tokenIn,
  twoPlaying,
} from './support/tournament';

test.use({ expectedErrors: /status of 40[1349]|WebSocket/ });

test('a latecomer sees no name until admitted, and an all-against-all promises no place that it lacks', async ({
  page: host,
  stranger,
}) => {
  const code = await hostTournament(host, '/en/', { system: 'round-robin', rounds: undefined });
  await expect(host.locator('[data-all-against-all]')).toContainText('may not fit');
  await addPlayers(host, code, ['Otter', 'Heron', 'Badger']);
  await press(host, 'start-round');
  await expectStage(host, 'playing');
  const [late, rude] = [await stranger({ viewport: PHONE }), await stranger()];
  for (const [page, name] of [
    [late, 'Panda'],
    [rude, 'Rude'],
  ] as const) {
    await page.goto(`/en/c/${code}`);
    await giveName(page, name);
    await expectStage(page, 'unadmitted');
  }
  await late.reload();
  await expectStage(late, 'unadmitted');
  await expect(late.locator('main')).toContainText('Panda');
  await expect(late.locator('main')).not.toContainText('Otter');
  await expectAccessible(late);
  await expect(action(host, 'knocking')).toHaveText('At the door: 2');
  await expect(host.locator('main')).not.toContainText(/Panda|Rude/);

  await press(host, 'knocking');
  await expectAccessible(host);
  await action(host, 'admit').first().click();
  await expect(late.locator('[data-waiting="late"]')).toBeVisible(LED);
  await expect(action(host, 'admit')).toHaveCount(0);
  await press(host, 'turn-away');
  await expectStage(rude, 'removed');
  await expect(rude.locator('main h2')).toHaveText('The host has not let you in');
  await press(rude, 'afresh');
  await expect(rude.locator('[data-door-shut]')).toBeVisible();
  await press(host, 'invitation', '(full)');
  await expect(host.locator('dialog h2')).toHaveText('There is no place for a latecomer');
  await expect(action(host, 'door')).toHaveCount(0);
});

test('a pupil takes their seat on a classmate’s tablet, and each tab keeps who it is', async ({
  page: host,
  stranger,
}) => {
  const { code, game, seated } = await twoPlaying(host, stranger);
  const [tablet, dead] = seated;
  const [owner, guest] = game.players.map(({ name }) => name);
  const expectPlayer = (page: Page, name: string) =>
    expect(page.locator('.site-player bdi')).toHaveText(name);
  await playGame(seated, game.room, '4');
  await dead.close();
  await press(tablet, 'switch-player');
  await giveName(tablet, guest);
  await expectProblem(tablet, 'name-taken');
  await expectAccessible(tablet);
  await press(host, 'player', guest);
  await press(host, 'offer-seat');
  await expect(host.locator('[data-offered]')).toBeVisible();
  await press(tablet, 'join');
  await expectPlayer(tablet, guest);
  await expectNoScrolling(tablet);

  const tab = await tablet.context().newPage();
  await tab.goto(`/en/c/${code}`);
  await expect(action(tab, 'go-on-as')).toHaveCount(2);
  await press(tab, 'go-on-as', owner);
  await playGame([tab, tablet], game.room, '453', 1);
  await tablet.reload();
  await expectPlayer(tablet, guest);
  await tab.locator('.site-language').click();
  await expect(action(tab, 'switch-player')).toHaveText('참가자 바꾸기');
  await expectPlayer(tab, owner);
  await tab.goto('/en/class');
  await tab.locator('[data-event]').filter({ hasText: guest }).click();
  await expectPlayer(tab, guest);
  await press(tab, 'switch-player');
  await press(tab, 'go-on-as', owner);
  await expectPlayer(tab, owner);
});

test('a host’s link works once, and its user can neither delete nor lock the first host out', async ({
  page: host,
  stranger,
}) => {
  const code = await hostTournament(host);
  const [phone, finder] = [await stranger({ viewport: PHONE }), await stranger()];
  await enrol(phone, code, 'Otter');
  const field = host.locator('[data-link="carry"]');
  const hasLink = async () => (await stateOf(host, code)).hosting.link;
  async function makeLink() {
    for (const step of ['menu', 'carry']) await press(host, step);
    await expect(field).toHaveCount(0);
    await press(host, 'reveal');
    return field.inputValue();
  }
  expect(await makeLink()).not.toContain(await tokenIn(host));
  await expectAccessible(host);
  await press(host, 'cancel');
  await expect.poll(hasLink).toBe(false);

  const copied = await makeLink();
  for (const step of ['copy', 'cancel', 'menu', 'carry']) await press(host, step);
  await expect(action(host, 'withdraw')).toBeVisible();
  await press(host, 'cancel');
  await phone.goto(copied);
  await expectStage(phone, 'lobby');
  expect(phone.url()).not.toContain('#');
  await phone.reload();
  await press(phone, 'menu');
  await expect(phone.locator('[data-expires]')).toContainText('Only the first');
  await expect(action(phone, 'delete')).toHaveCount(0);
  await press(phone, 'carry');
  await expect(action(phone, 'reveal')).toBeVisible();
  await expect(action(phone, 'revoke')).toHaveCount(0);
  await finder.goto(copied);
  await expect(finder.locator('[data-door-notice="link-spent"]')).toBeVisible();
  await host.goto(copied);
  await expect(host).toHaveURL(`/en/c/${code}`);

  await finder.goto(await makeLink());
  await expectStage(finder, 'lobby');
  await expect(host.locator('[data-host-link="spent"]')).toContainText('is a host now');
  await expect(field).toHaveCount(0);
  await press(host, 'revoke');
  await expect(host.locator('[data-revoked="done"]')).toBeVisible();
  await expect(finder.locator('[data-door-notice="lost-seat"]')).toBeVisible(LED);
  await press(phone, 'go-on-as', 'Otter');
  await expectStage(phone, 'waiting');

  await host.reload();
  for (const step of ['menu', 'delete', 'confirm-delete']) await press(host, step);
  await expect(host).toHaveURL('/en/class');
  await expect(host.locator('[data-event]')).toHaveCount(0);
  await expectStage(phone, 'missing');
});

test('an operator’s link makes its user the only host, once', async ({
  page: lost,
  stranger,
  ownServer,
}) => {
  await ownServer.start();
  await lost.goto(`${ownServer.address}/en/class`);
  await press(lost, 'create');
  const code = await lost.locator('[data-code]').innerText();
  const link = ownServer.recover(code);
  const [teacher, finder] = [await stranger(), await stranger()];
  await teacher.goto(link);
  await expectStage(teacher, 'lobby');
  await expect(teacher).toHaveURL(`${ownServer.address}/c/${code}`);
  await expect(lost.locator('[data-door-notice="lost-seat"]')).toBeVisible(LED);
  await finder.goto(link);
  await expect(finder.locator('[data-door-notice="link-spent"]')).toBeVisible();

  // A browser that holds a dead token of the same tournament is let in too.
  await lost.goto(ownServer.recover(code));
  await expectStage(lost, 'lobby');
  await press(lost, 'menu');
  await expect(action(lost, 'delete')).toBeVisible();
  // They would log errors once their server is gone.
  for (const page of [lost, teacher, finder]) await page.close();
});

test('the host’s token is in no address, also on a device that a pupil shares', async ({
  page: host,
}) => {
  const addresses: string[] = [];
  host.on('framenavigated', (frame) => addresses.push(frame.url()));
  await host.goto('/en/class');
  await press(host, 'create');
  const code = await host.locator('[data-code]').innerText();
  await enrol(await host.context().newPage(), code, 'Otter');
  await expect(action(host, 'player')).toHaveText(['Otter']);
  const token = await tokenIn(host);
  await host.locator('.site-language').click();
  await expect(action(host, 'menu')).toHaveText('대회 관리');
  expect(addresses.join()).not.toContain(token);
  expect(await host.content()).not.toContain(token);
});
