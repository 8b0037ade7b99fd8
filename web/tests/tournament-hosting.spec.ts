// What a host can do, and what goes wrong at the door.

import type { Page } from '@playwright/test';
import { expectAccessible } from './support/axe';
import { column, expectStatus, PAST_GUARD_MS, PHONE, pause, stones } from './support/board';
import { expect } from './support/fixture';
import { action, status } from './support/game';
import { expectNoScrolling } from './support/look';
import { expectNote, test } from './support/room';
import { fixture } from './support/saved';
import { blockStorage } from './support/storage';
import { doubleTap, stopClock } from './support/touch';
import {
  api,
  expectProblem,
  expectStage,
  giveName,
  hostTournament,
  joinTournament,
  LED,
  PROJECTOR,
  playGame,
  press,
  TOURNAMENTS_KEY,
  tokenIn,
} from './support/tournament';

test.use({ expectedErrors: /status of 40[1349]|ERR_INTERNET_DISCONNECTED|ERR_FAILED|WebSocket/ });

const stateOf = async (host: Page, code: string) =>
  api(host.request, `/api/v1/events/${code}`, await tokenIn(host));

/** A tournament of two whose first game has begun. The pages are in the order of their sides. */
async function twoPlaying(host: Page, stranger, choices = {}) {
  const code = await hostTournament(host, '/en/', choices);
  const pages: Page[] = [await stranger({ viewport: PHONE }), await stranger({ viewport: PHONE })];
  for (const [id, page] of pages.entries())
    await joinTournament(page, `/en/c/${code}`, `Pupil ${id}`);
  await press(host, 'start-round');
  await expectStage(host, 'playing');
  const [[game]] = (await stateOf(host, code)).wall;
  return { code, game, seated: game.players.map(({ id }) => pages[id]) as Page[] };
}

test('a mistyped code is told apart from a wrong one, and a pasted link will do', async ({
  page,
  stranger,
}) => {
  const code = await hostTournament(await stranger(), '/en/');
  await page.goto('/en/class');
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

test('a double tap, a second tab and a lost reply each make one player', async ({
  page: host,
  stranger,
}) => {
  const code = await hostTournament(host, '/en/');
  const first = await stranger({ viewport: PHONE, hasTouch: true });
  await first.clock.install();
  const second = await first.context().newPage();
  for (const tab of [first, second]) await tab.goto(`/en/c/${code}`);
  await expectStage(second, 'door');
  await first.locator('[name="name"]').fill('Otter');
  await doubleTap(first, action(first, 'join'));
  for (const tab of [first, second]) await expectStage(tab, 'waiting');

  const unlucky = await stranger();
  await unlucky.route('**/players', (route) => route.fetch().then(() => route.abort()));
  await unlucky.goto(`/en/c/${code}`);
  await giveName(unlucky, 'Heron');
  await expectProblem(unlucky, 'offline');
  await unlucky.reload();
  await expectStage(unlucky, 'waiting');
  await expect(action(host, 'player')).toHaveText(['Otter', 'Heron']);
});

test('the host renames, closes the door, opens it for a latecomer and takes a removal back', async ({
  page: host,
  stranger,
}) => {
  const code = await hostTournament(host, '/en/');
  const [pupil, late] = [await stranger(), await stranger()];
  await joinTournament(pupil, `/en/c/${code}`, 'Rude');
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
  await press(host, 'menu');
  await press(host, 'readmit');
  await expectStage(pupil, 'waiting');
});

test('a pupil whose tablet died plays on from another, also over a cut network', async ({
  page: host,
  stranger,
}) => {
  const { code, game, seated } = await twoPlaying(host, stranger);
  const [old, other] = seated;
  await playGame(seated, game.room, '44');
  await press(host, 'player', game.players[0].name);
  await press(host, 'offer-seat');
  await expect(host.locator('[data-offered]')).toContainText(code);

  const spare = await stranger({ viewport: PHONE });
  await joinTournament(spare, `/en/c/${code}`, game.players[0].name);
  await expect(old.locator('[data-lost-seat]')).toBeVisible();
  await playGame([spare, other], game.room, '445', 2);

  await other.context().setOffline(true);
  await column(other, 6).click();
  await expectNote(other, 'offline');
  await other.context().setOffline(false);
  await expect(stones(spare)).toHaveCount(4, LED);
});

test('the host settles a stuck game, ends early and corrects a result', async ({
  page: host,
  stranger,
}) => {
  const { game, seated } = await twoPlaying(host, stranger);
  const points = host.locator('tbody [data-field="points"]');
  await playGame(seated, game.room, '4');
  await press(host, 'pairing');
  await expectAccessible(host);
  await host.getByLabel('Draw').first().check();
  await press(host, 'settle');
  await expect(status(seated[1])).toHaveText('The host called it a draw');
  await expect(points).toHaveText(['0.5', '0.5']);

  await expect(seated[0].locator('[data-round]')).toContainText('game 2', LED);
  await press(seated[0], 'resign');
  await press(seated[0], 'confirm-resign');
  await expectStage(host, 'paused');
  await press(host, 'menu');
  await press(host, 'last-round');
  await expectStage(host, 'finished');
  await press(host, 'cancel');
  await expect(points).toHaveText(['1.5', '0.5']);

  await host.locator('.last-round summary').click();
  await press(host, 'pairing');
  await pause(PAST_GUARD_MS);
  await host.getByLabel(`${game.players[1].name} wins`).first().check();
  await press(host, 'settle');
  await expect(points).toHaveText(['2', '0']);
  await expectStage(seated[0], 'finished');
});

test('a waiting pupil solves a puzzle, and a late press on it does not open their game', async ({
  page: host,
  stranger,
}) => {
  const code = await hostTournament(host, '/en/');
  const pages = [await stranger({ viewport: PHONE }), await stranger({ viewport: PHONE })];
  for (const [id, page] of pages.entries()) {
    await joinTournament(page, `/en/c/${code}`, `Pupil ${id}`);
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
  const code = await hostTournament(host, '/en/');
  const pupil = await stranger({ viewport: { width: 568, height: 260 } });
  await host.request.post(`/api/v1/events/${code}/players`, { data: { name: 'Absent' } });
  await pupil.goto(`/en/c/${code}`);
  await giveName(pupil, 'absent');
  await expect(pupil.locator('[data-problem="name-taken"]')).toBeInViewport();
  await giveName(pupil, 'Otter');
  await expectStage(pupil, 'waiting');
  await expect(pupil.locator('.site-tabs')).toBeHidden();

  await press(host, 'start-round');
  await expectStage(host, 'playing');
  await expect(host.locator('[data-away] bdi')).toHaveText(['Absent'], LED);
  await expectNote(pupil, 'alone');
  await expect(pupil.locator('.board-frame')).toBeInViewport({ ratio: 1 });
});

test('the role of host moves to another device, which deletes the tournament', async ({
  page: host,
  stranger,
}) => {
  const code = await hostTournament(host, '/en/');
  const [phone, pupil] = [await stranger({ viewport: PHONE }), await stranger()];
  await joinTournament(pupil, `/en/c/${code}`, 'Otter');
  await press(host, 'menu');
  await press(host, 'carry');
  await expect(host.locator('[data-link]')).toHaveCount(0);
  await press(host, 'reveal');
  await phone.goto(await host.locator('[data-link="carry"]').inputValue());
  await expectStage(phone, 'lobby');
  expect(phone.url()).not.toContain('#');

  for (const step of ['menu', 'carry', 'reveal', 'revoke']) await press(phone, step);
  await expect(phone.locator('[data-revoked="done"]')).toBeVisible();
  await expect(host.locator('[data-lost-seat]')).toBeVisible();
  await phone.reload();
  for (const step of ['menu', 'delete', 'confirm-delete']) await press(phone, step);
  await expect(phone).toHaveURL('/en/class');
  await expect(phone.locator('[data-event]')).toHaveCount(0);
  await expectStage(pupil, 'missing');
});

test('with storage blocked a host and a pupil both outlast a reload', async ({
  page: host,
  stranger,
}) => {
  const pupil = await stranger();
  for (const page of [host, pupil]) await blockStorage(page);
  await joinTournament(pupil, `/en/c/${await hostTournament(host, '/en/')}`, 'Otter');
  for (const page of [host, pupil]) await page.reload();
  await expect(host.locator('.note')).toContainText('private link');
  await expectStage(pupil, 'waiting');
});

test('the boards and the standings of a class of thirty fit on the projector', async ({
  page: host,
}) => {
  await host.setViewportSize(PROJECTOR);
  const code = await hostTournament(host, '/', { clock: 'quick' });
  for (let number = 1; number <= 30; number++) {
    await host.request.post(`/api/v1/events/${code}/players`, {
      data: { name: `${number}번 고슴도치` },
    });
  }
  await expect(action(host, 'player')).toHaveCount(30);
  await expectNoScrolling(host);
  await press(host, 'start-round');
  await expect(action(host, 'pairing')).toHaveCount(15);
  await expectNoScrolling(host);
  await host.setViewportSize(PHONE);
  expect(await host.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.width);
});

test('memberships of version 1 open', async ({ page }) => {
  await page.addInitScript(
    ([key, text]) => localStorage.setItem(key, text),
    [TOURNAMENTS_KEY, fixture('events-v1')],
  );
  await page.goto('/en/class');
  await expect(page.locator('[data-event]')).toContainText([
    /5학년 2반K7M3XA · Host/,
    /DHE3R9 · Player/,
  ]);
});
