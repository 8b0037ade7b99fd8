// The sealed copy: a cleared browser, a second device, and what a person can do about both.

import { expectAccessible } from './support/axe';
import { expectStatus, PHONE, playMoves, stones } from './support/board';
import {
  askFromOutside,
  clearAllButCookies,
  expectCopy,
  linkDevices,
  makeLink,
  openKept,
  otherSite,
} from './support/copy';
import { expect, test } from './support/fixture';
import { action, openGame } from './support/game';
import { exported, finishGame, kept, openGames, rows } from './support/library';
import { createRoom } from './support/room';
import { LEARNING, LIBRARY_1, manyGames } from './support/saved';
import { expectStage, hostTournament } from './support/tournament';

const restored = (page) => page.locator('[data-page-notice="restored"]');

test('on plain HTTP, lessons, games, a seat and a tournament outlast a clearing', async ({
  page,
  server,
  guest,
}) => {
  const home = `${server.replace('127.0.0.1', 'classroom.test')}/en/`;
  const code = await hostTournament(page, home);
  expect(await page.evaluate(() => isSecureContext)).toBe(false);
  const room = await createRoom(page, { name: '수달', home });
  await openKept(page, LEARNING, home);
  const before = await exported(page);

  for (const [path, shown] of [
    [`c/${code}`, '[data-event="lobby"]'],
    [room.slice(home.length), '[data-link="invite"]'],
    ['learn', '[data-done]'],
    ['', '[data-action="today"]'],
  ]) {
    await clearAllButCookies(page);
    await page.goto(home + path);
    await expect(restored(page)).toBeVisible();
    await expect(page.locator(shown).first()).toBeVisible();
  }
  await openKept(page, undefined, home);
  await expect(restored(page)).toHaveCount(0);
  expect(await exported(page)).toEqual(before);

  await openGames(guest, undefined, home);
  await expectCopy(guest, 'nothing');
  await expect(rows(guest)).toHaveCount(0);
  expect(await guest.context().cookies()).toEqual([]);
  expect(await page.context().cookies()).toMatchObject([{ httpOnly: true }]);
});

test('a game reaches the copy from its own page, and a large library comes back whole', async ({
  page,
}) => {
  await openKept(page, manyGames(1200));
  const isGame = (reply) => /"games [^v]/.test(reply.request().postData() ?? '');
  await Promise.all([page.waitForResponse(isGame), finishGame(page)]);
  await clearAllButCookies(page);
  await openKept(page);
  await expect(page.locator('.games-list h2')).toContainText('1,201 games');
});

test('a press does not wait for a server that hangs', async ({ page }) => {
  await page.route('**/api/v1/copy', () => undefined);
  await finishGame(page);
  await action(page, 'new-game').click();
  await playMoves(page, '4');
  await expect(stones(page)).toHaveCount(1);
  await expectStatus(page, 'turn-2');
});

test.describe('with refusals', () => {
  test.use({ expectedErrors: /Failed to load resource|CORS policy/ });

  test('two devices merge, and share games and deletions after a time offline', async ({
    page,
    stranger,
  }) => {
    const phone = await stranger({ viewport: PHONE });
    await openKept(page, LIBRARY_1);
    await finishGame(phone, ['Heron', '']);
    const link = await makeLink(page);
    await expectAccessible(page);
    await phone.goto(link);
    await phone.reload();
    await expect(rows(phone)).toHaveCount(1);
    await expectAccessible(phone);
    await action(phone, 'confirm').dblclick();
    for (const device of [phone, page]) {
      await expect(device.locator('[data-joined]')).toBeVisible();
      await action(device, 'cancel').click();
      await expect(rows(device)).toHaveCount(3);
    }
    expect(phone.url()).not.toContain('#');
    await expect(restored(phone)).toHaveCount(0);

    await phone.context().setOffline(true);
    await rows(phone).filter({ hasText: 'Heron' }).locator('[data-action="delete"]').click();
    await action(phone, 'copy-link').click();
    await expect(phone.locator('[data-problem="offline"]')).toBeVisible();
    await expectCopy(phone, 'waiting');
    await finishGame(page, ['Magpie', '']);
    await openKept(page);
    await phone.context().setOffline(false);
    await expect(rows(phone)).toContainText(['Magpie', 'Otter', 'Otter']);
    await openKept(page);
    await expect(rows(page)).toContainText(['Magpie', 'Otter', 'Otter']);
    await expect(rows(page)).toHaveCount(3);
    await expect(page.locator('[data-bin="1"]')).toBeVisible();

    const late = await stranger();
    await late.goto(link);
    await action(late, 'confirm').click();
    await expect(late.locator('[data-problem="bad-link"]')).toBeVisible();
    await expect(rows(late)).toHaveCount(0);
  });

  test('another site cannot read, change or join a copy', async ({ page, guest, server }) => {
    const site = server.replace('127.0.0.1', 'classroom.test');
    await openKept(guest, LEARNING, `${site}/en/`);
    const secret = (await makeLink(guest)).split('=')[1];
    await openKept(page, LIBRARY_1, `${site}/en/`);
    const [cookie] = await page.context().cookies();
    const { port, stop } = await otherSite();
    for (const host of ['classroom.test', 'other.test']) {
      await page.goto(`http://${host}:${port}/`);
      expect(await page.evaluate(askFromOutside, [site, secret])).toBe('');
    }
    stop();
    expect(await page.context().cookies()).toEqual([cookie]);
    await page.goto(`${site}/robots.txt`);
    await clearAllButCookies(page);
    await openKept(page, undefined, `${site}/en/`);
    await expect(rows(page)).toContainText(['Otter', 'Otter']);
  });

  test('a server that is restored from an older backup takes nothing, and is filled again', async ({
    page,
    ownServer,
  }) => {
    await ownServer.start();
    const home = `${ownServer.address}/en/`;
    const toNothing = await ownServer.backUp();
    await openKept(page, LIBRARY_1, home);
    const toTwoGames = await ownServer.backUp();
    await openKept(page, manyGames(3), home);
    await action(page, 'delete').first().click();
    await expect(rows(page)).toHaveCount(4);
    await openKept(page, undefined, home);
    const before = await exported(page);
    for (const restore of [toTwoGames, toNothing]) {
      await restore();
      await openKept(page, undefined, home);
      await clearAllButCookies(page);
      await openKept(page, undefined, home);
      expect(await exported(page)).toEqual(before);
    }
  });
});

test('the device that made a link gets the other’s games, even if they come late', async ({
  page,
  guest,
}) => {
  await openGames(page);
  await openKept(guest, LIBRARY_1);
  await guest.goto(await makeLink(page));
  await guest.route('**/api/v1/copy', async (route) => {
    if (route.request().postData()?.includes('Otter'))
      await page.locator('[data-joined]').waitFor();
    await route.continue();
  });
  await action(guest, 'confirm').click();
  await expect(page.locator('[data-joined]')).toBeVisible();
  await expect(rows(page)).toHaveCount(2, { timeout: 15_000 });
});

test('a shared tablet is left empty, and the other device keeps everything', async ({
  page,
  guest: tablet,
}) => {
  await openKept(page, LIBRARY_1);
  await expect(action(page, 'copy-leave')).toHaveCount(0);
  await linkDevices(page, tablet);
  const code = await hostTournament(tablet);
  await finishGame(tablet, ['Heron', '']);
  await openKept(tablet);
  await action(tablet, 'copy-leave').click();
  await action(tablet, 'confirm').click();
  await expectCopy(tablet, 'nothing');
  await expect(rows(tablet)).toHaveCount(0);
  expect(await tablet.evaluate(() => Object.keys(localStorage))).toEqual([]);
  expect(await tablet.context().cookies()).toEqual([]);

  await openKept(page);
  await expect(rows(page)).toHaveCount(3);
  await page.goto(`/en/c/${code}`);
  await expectStage(page, 'lobby');
});

test('turned off, it is erased, stays off through any clearing, and can be turned on', async ({
  page,
  guest,
}) => {
  await openKept(page, LIBRARY_1);
  await linkDevices(page, guest);
  await action(page, 'copy-erase').click();
  await action(page, 'confirm').click();
  await expectCopy(page, 'off');
  await action(guest, 'copy-link').click();
  await expect(guest.locator('[data-problem="off"]')).toBeVisible();
  await expectCopy(guest, 'off');
  await expect(rows(guest)).toHaveCount(2);

  const sent = [];
  for (const device of [page, guest]) device.on('request', (it) => sent.push(it.postData()));
  await clearAllButCookies(page);
  await guest.context().clearCookies();
  for (const [device, count] of [
    [page, 1],
    [guest, 3],
  ] as const) {
    await finishGame(device);
    await openGames(device);
    await expectCopy(device, 'off');
    await expect(rows(device)).toHaveCount(count);
  }
  expect(sent.join()).not.toContain('games');

  await action(page, 'copy-on').click();
  await expectCopy(page, 'kept');
  await clearAllButCookies(page);
  await openKept(page);
  await expect(rows(page)).toHaveCount(1);
});

test('a link says when it has expired, and another can be made', async ({ page }) => {
  await page.clock.install();
  await openGames(page);
  const link = await makeLink(page);
  await page.clock.fastForward('10:03');
  await expect(page.locator('[data-expired]')).toBeVisible();
  await action(page, 'retry').click();
  await expect(page.locator('[data-link="device"]')).not.toHaveValue(link);
});

test('a full server says so, and games are played and kept as before', async ({
  page,
  ownServer,
}) => {
  await ownServer.start('--max-copies', '1');
  await openGames(page, manyGames(3000), `${ownServer.address}/en/`);
  await expectCopy(page, 'full');
  await createRoom(page, { home: `${ownServer.address}/en/` });
  expect((await kept(page)).games).toHaveLength(3000);
});

test('a server that keeps no copies says so, and is sent nothing', async ({ page, ownServer }) => {
  await ownServer.start('--no-copies');
  const asked = [];
  page.on('request', (request) => request.url().includes('/api/') && asked.push(request.url()));
  await openGames(page, LIBRARY_1, `${ownServer.address}/en/`);
  await expectCopy(page, 'unavailable');
  await openGame(page, `${ownServer.address}/`);
  expect(asked).toEqual([]);
});

test('a browser that drops the cookie is told, and stores nothing on the server', async ({
  page,
}) => {
  await page.route('**/api/v1/copy', (route) =>
    route.request().method() === 'PUT' ? route.fulfill({ status: 204 }) : route.continue(),
  );
  await openGames(page, LIBRARY_1);
  await expectCopy(page, 'no-cookies');
});
