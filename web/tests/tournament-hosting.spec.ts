// What a host can do, and what goes wrong at the door.

import type { Page } from '@playwright/test';
import { expectAccessible } from './support/axe';
import { column, expectStatus, PHONE, stones } from './support/board';
import { expect, test } from './support/fixture';
import { action, note, status } from './support/game';
import { expectNote } from './support/room';
import { fixture } from './support/saved';
import { api } from './support/server';
import { blockStorage, openWith } from './support/storage';
import { doubleTap, stopClock } from './support/touch';
import {
  enrol,
  expectProblem,
  expectStage,
  giveName,
  hostTournament,
  joinTournament,
  LED,
  playGame,
  press,
  stateOf,
  twoPlaying,
} from './support/tournament';

test.use({ expectedErrors: /status of 40[1349]|ERR_INTERNET_DISCONNECTED|ERR_FAILED|WebSocket/ });

test('stored tournaments are listed, a mistyped code is told from a wrong one, and a pasted link will do', async ({
  page,
  request,
}) => {
  const { code } = await api(request, '/api/v1/events', { rounds: 1 });
  await openWith(page, '/en/class', { 'samok.events': fixture('events-v1') });
  await expect(page.locator('[data-event]')).toContainText([
    /5학년 2반K7M3XA · Host/,
    /DHE3R9 · Player/,
  ]);
  await expectAccessible(page);
  const enter = async (typed: string) => {
    await page.locator('[name="code"]').fill(typed);
    await page.locator('[name="code"]').press('Enter');
  };
  for (const [typed, words] of [
    ['ㅁㄴㅇㄹ', 'Hangul'],
    [code.slice(1), '6 letters'],
    ['O0O0O0', 'No tournament'],
  ]) {
    await enter(typed);
    await expect(page.locator('[data-problem]')).toContainText(words);
  }
  await enter(`http://laptop:8080/c/${code}`);
  await expectStage(page, 'door');
  await expectAccessible(page);
  await page.goto('/en/c/O0O0O0');
  await expectStage(page, 'missing');
});

test('a double tap and a second tab make one player', async ({ page: host, stranger }) => {
  const code = await hostTournament(host);
  const first = await stranger({ viewport: PHONE, hasTouch: true });
  await first.clock.install();
  const second = await first.context().newPage();
  for (const tab of [first, second]) await tab.goto(`/en/c/${code}`);
  await expectStage(second, 'door');
  await first.locator('[name="name"]').fill('Otter');
  await doubleTap(first, action(first, 'join'));
  for (const tab of [first, second]) await expectStage(tab, 'waiting');
  await expect(action(host, 'player')).toHaveText(['Otter']);
});

test('the host renames, closes the door, opens it for a latecomer and takes a removal back', async ({
  page: host,
  stranger,
}) => {
  const code = await hostTournament(host);
  const [pupil, late] = [await stranger(), await stranger()];
  await enrol(pupil, code, 'Rude');
  await press(host, 'player');
  await expectAccessible(host);
  await host.locator('[name="name"]').fill('Otter');
  await press(host, 'rename');
  await expect(pupil.locator('main h2')).toHaveText('Otter');

  await press(host, 'menu');
  await press(host, 'door');
  await expect(action(host, 'door')).toContainText('Open');
  await expectAccessible(host);
  await late.goto(`/en/c/${code}`);
  await giveName(late, 'Heron');
  await expectProblem(late, 'door-closed');
  await press(host, 'door');
  await expect(action(host, 'door')).toContainText('Close');
  await giveName(late, 'otter');
  await expectProblem(late, 'name-taken');
  await giveName(late, 'Heron');
  await expectStage(late, 'waiting');
  await press(host, 'cancel');

  await press(host, 'player', 'Otter');
  await press(host, 'remove');
  await expectStage(pupil, 'removed');
  await press(host, 'cancel');
  await press(host, 'menu');
  await press(host, 'readmit');
  await expect(action(host, 'readmit')).toHaveCount(0);
  await expectStage(pupil, 'waiting');
});

test('a pupil’s unsent move outlasts a reload and Back, is played once, and stays in its game', async ({
  page: host,
  stranger,
}) => {
  const { code, game, seated } = await twoPlaying(host, stranger);
  const [pupil, other] = seated;
  const device = pupil.context();
  const expectWaiting = async (page: Page, count: number) => {
    await expect(note(page)).toContainText('Your move will be sent');
    await expect(stones(page)).toHaveCount(count);
  };
  await expect(status(pupil)).toHaveText('Your turn');
  await device.setOffline(true);
  await column(pupil, 4).dblclick();
  await expectWaiting(pupil, 1);

  // From here on the pages can load, but no move gets through.
  await device.route('**/moves', (route) => route.abort());
  await device.setOffline(false);
  await pupil.reload();
  await expectWaiting(pupil, 1);
  await pupil.goto('/robots.txt');
  await pupil.goBack();
  const tab = await device.newPage();
  await tab.goto(`/en/c/${code}`);
  for (const page of [pupil, tab]) await expectWaiting(page, 1);
  await expect(stones(other)).toHaveCount(0);

  await device.unrouteAll();
  await playGame([tab, other], game.room, '45', 1);
  await expect(note(pupil)).toBeEmpty();
  await tab.close();
  expect((await stateOf(host, code)).wall[0][0].moves).toBe('45');

  // The game ends while the next move waits on a page that is closed.
  await device.route('**/moves', (route) => route.abort());
  await column(pupil, 3).click();
  await expectWaiting(pupil, 3);
  await pupil.goto('/robots.txt');
  await device.unrouteAll();
  for (const step of ['resign', 'confirm-resign', 'go-on']) await press(other, step);
  const sent = [];
  await device.route('**/moves', (route) => sent.push(route.request().url()));
  await pupil.goBack();
  await playGame([other, pupil], (await stateOf(host, code)).wall[0][1].room, '1');
  await expect(status(pupil)).toHaveText('Your turn');
  expect(sent).toEqual([]);
});

test('the host gives a seat to another device, settles a game, ends early and corrects a result', async ({
  page: host,
  stranger,
}) => {
  const { code, game, seated } = await twoPlaying(host, stranger);
  const [old] = seated;
  await playGame(seated, game.room, '45');
  await press(host, 'player', game.players[0].name);
  await press(host, 'offer-seat');
  await expect(host.locator('[data-offered]')).toContainText(code);
  await press(host, 'cancel');
  seated[0] = await stranger({ viewport: PHONE });
  await joinTournament(seated[0], `/en/c/${code}`, game.players[0].name);
  await expect(old.locator('[data-door-notice="lost-seat"]')).toBeVisible();
  await playGame(seated, game.room, '453', 2);

  const points = host.locator('tbody [data-field="points"]');
  await press(host, 'pairing');
  await expectAccessible(host);
  await host.getByLabel('Draw').first().check();
  await press(host, 'settle');
  await expect(status(seated[1])).toHaveText('The host called it a draw');
  await expect(points).toHaveText(['0.5', '0.5']);

  await press(seated[0], 'go-on');
  await expect(seated[0].locator('[data-round]')).toContainText('game 2', LED);
  for (const step of ['resign', 'confirm-resign', 'go-on']) await press(seated[0], step);
  await expectStage(host, 'paused');
  await press(host, 'menu');
  await press(host, 'last-round');
  await expectStage(host, 'finished');
  await press(host, 'cancel');
  await expect(points).toHaveText(['1.5', '0.5']);

  await host.locator('.last-round summary').click();
  await press(host, 'pairing');
  await host.getByLabel(`${game.players[1].name} wins`).first().check();
  await press(host, 'settle');
  await expect(points).toHaveText(['2', '0']);
  await expectStage(seated[0], 'finished');
});

test('a waiting pupil solves a puzzle, and a late press on it does not open their game', async ({
  page: host,
  stranger,
}) => {
  const code = await hostTournament(host);
  const pages = [await stranger({ viewport: PHONE }), await stranger({ viewport: PHONE })];
  for (const [id, page] of pages.entries()) {
    await enrol(page, code, `Pupil ${id}`);
    await press(page, 'puzzle');
    await page.clock.install();
  }
  const puzzle = pages[0].locator('[data-puzzle]');
  const id = await puzzle.getAttribute('data-puzzle');
  await press(pages[0], 'solution');
  await press(pages[0], 'next');
  await expect(puzzle).not.toHaveAttribute('data-puzzle', id);
  await column(pages[0], 4)
    .or(column(pages[0], 1))
    .and(pages[0].locator(':not([aria-disabled])'))
    .first()
    .click();
  await expect(puzzle).not.toHaveAttribute('data-phase', 'open');

  for (const page of pages) await stopClock(page);
  await press(host, 'start-round');
  for (const page of pages) {
    await expect(page.locator('[data-seat] [data-presence="you"]')).toBeVisible();
    await expect(status(page)).toContainText('begins');
    await expect(column(page, 4)).toHaveAttribute('aria-disabled', 'true');
  }
  for (const page of pages) await page.clock.resume();
  await expect
    .poll(() => Promise.all(pages.map((page) => status(page).innerText())))
    .toContain('Your turn');
  await expectStatus(pages[0], 'turn-1');
});

test('a pupil whose opponent never comes is told what to do, and the wall names who is away', async ({
  page: host,
  stranger,
}) => {
  const pupil = await stranger({ viewport: { width: 568, height: 260 } });
  for (const page of [host, pupil]) await page.clock.install();
  const code = await hostTournament(host);
  await host.request.post(`/api/v1/events/${code}/players`, { data: { name: 'Absent' } });
  await pupil.goto(`/en/c/${code}`);
  await giveName(pupil, 'absent');
  await expect(pupil.locator('[data-problem="name-taken"]')).toBeInViewport();
  await giveName(pupil, 'Otter');
  await expectStage(pupil, 'waiting');
  await expect(pupil.locator('.site-tabs')).toBeHidden();

  await press(host, 'start-round');
  await expectStage(host, 'playing');
  await expect(pupil.locator('[data-presence="away"]')).toBeVisible();
  // Both pages give a player some seconds to arrive.
  for (const page of [host, pupil]) await page.clock.fastForward(12_000);
  await expect(host.locator('[data-away] bdi')).toHaveText(['Absent'], LED);
  await expectNote(pupil, 'alone');
  await expect(pupil.locator('.board-frame')).toBeInViewport({ ratio: 1 });
});

test('with storage blocked a host and a pupil both outlast a reload', async ({
  page: host,
  stranger,
}) => {
  const pupil = await stranger();
  for (const page of [host, pupil]) await blockStorage(page);
  await host.goto('/en/class');
  await press(host, 'create');
  await joinTournament(pupil, `/en/c/${await host.locator('[data-code]').innerText()}`, 'Otter');
  for (const page of [host, pupil]) await page.reload();
  await expect(host.locator('.note')).toContainText('can’t save your role');
  await expectStage(pupil, 'waiting');
});
