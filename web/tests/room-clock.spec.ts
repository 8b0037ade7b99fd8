import type { Page } from '@playwright/test';
import { expectAccessible } from './support/axe';
import { column, expectStatus, PHONE } from './support/board';
import { expect, SLOW, test } from './support/fixture';
import { action, note, status } from './support/game';
import { rows } from './support/library';
import { expectNoScrolling } from './support/look';
import { Relay } from './support/relay';
import {
  expectEverywhere,
  joinRoom,
  playInTurn,
  resign,
  startGame,
  stateOf,
  tapSocket,
} from './support/room';
import { api } from './support/server';
import { tokenIn } from './support/tournament';

test.use({ viewport: PHONE, expectedErrors: /net::ERR_|WebSocket connection to|status of 422/ });

const face = (page: Page, player: number) =>
  page.locator(`[data-clock="${player}"] [role="timer"]`);

async function secondsOn(page: Page, player: number) {
  const [minutes, seconds] = (await face(page, player).innerText()).split(':').map(Number);
  return 60 * minutes + seconds;
}

test('a reload shows the true time, and the loss on time is kept and reviewed', async ({
  page,
  guest,
}) => {
  await startGame(page, guest, '/en/', { initial: 5 });
  await playInTurn(page, guest, '45');
  await expect(face(guest, 1)).not.toHaveText('0:05');
  await page.reload();
  expect(await secondsOn(page, 1)).toBeLessThan(5);
  await expect(face(page, 2)).toHaveText('0:05');

  await expect(status(guest)).toHaveText('Otter ran out of time. You win', SLOW);
  await expectEverywhere([page, guest], 'won-2');
  await expect(face(page, 1)).toHaveText('0:00');
  await action(page, 'review').click();
  await expect(page.locator('main')).toContainText('ran out of time', SLOW);
  await page.goto('/en/games');
  await expect(rows(page)).toContainText('You ran out of time');
});

test('a chosen clock is told to the guest, warns a screen reader twice, and ends no game itself', async ({
  page,
  guest,
}) => {
  const pages = [page, guest];
  for (const each of pages) await each.clock.install();
  const sockets = await Promise.all(pages.map(tapSocket));
  await page.goto('/en/friend');
  await page.locator('[name="clock"]').selectOption('normal');
  await action(page, 'create').click();
  await guest.goto(await page.locator('[data-link="invite"]').inputValue());
  await expect(guest.locator('[data-clock-setting]')).toHaveText('Clock: 2 min, +3 s a move');
  await action(guest, 'join').click();
  await expect(page.locator('[role="timer"]')).toHaveText(['2:00', '2:00']);
  await expect(page.locator('[data-running]')).toHaveCount(0);
  await playInTurn(page, guest, '45');
  await expect(page.locator('[data-clock="1"]')).toHaveAttribute('data-running');
  await expectNoScrolling(page);
  await expectAccessible(page);

  for (const each of pages) {
    await each.evaluate(() => {
      const own = document.querySelector('[data-clock-warning]');
      globalThis.said = [];
      const listener = new MutationObserver(() => globalThis.said.push(own.textContent));
      listener.observe(own, { subtree: true, childList: true, characterData: true });
    });
  }
  // Each page counts down by itself from each of these, past a warning's time and then to nothing.
  const state = await stateOf(page.request, page.url());
  for (const [index, each] of pages.entries()) {
    for (const left of [31, 20, 11, 1]) {
      sockets[index].tell({ ...state, clock: { ...state.clock, left: [left, 120] } });
      await expect.poll(() => secondsOn(each, 1)).toBeLessThanOrEqual(left);
      await each.clock.runFor(1100);
      await expect.poll(() => secondsOn(each, 1)).toBeLessThan(left);
    }
    await expect(face(each, 1)).toHaveText('0:00');
  }
  const said = await Promise.all(pages.map((each) => each.evaluate(() => globalThis.said)));
  expect(said).toEqual([
    [expect.stringMatching(/^(30|29) s/), expect.stringMatching(/^(10|9) s/)],
    [],
  ]);
  await expectEverywhere(pages, 'turn-1');

  sockets[0].release();
  await expect.poll(() => secondsOn(page, 1)).toBeGreaterThan(0);
});

test('a host who moved before the friend joined has no clock running on their return', async ({
  page,
  guest,
}) => {
  const { id, token } = await api(page.request, '/api/v1/rooms', { clock: { initial: 60 } });
  await page.goto(`/en/r/${id}#seat=${token}`);
  await column(page, 4).click();
  await expect(status(page)).toHaveText('Waiting for your friend');
  await joinRoom(guest, page.url());
  await playInTurn(guest, page, '5');
  await expect(page.locator('[role="timer"]')).toHaveText(['1:00', '1:00']);
  await expect(page.locator('[data-running]')).toHaveCount(0);
  await playInTurn(page, guest, '3');
  await expect(page.locator('[data-clock="2"]')).toHaveAttribute('data-running');
});

test('a silent drop stops the clocks with no promise, and a four made in it wins nothing', async ({
  page,
  guest,
  server,
}) => {
  const relay = new Relay();
  await relay.start(server);
  await page.clock.install();
  const link = await startGame(page, guest, `${relay.address}/en/`, { initial: 60 });
  await guest.goto(`${link.replace(relay.address, server)}#seat=${await tokenIn(guest)}`);
  await playInTurn(page, guest, '121212');
  await expect(page.locator('[data-clock="1"]')).toHaveAttribute('data-running');

  relay.silence();
  await page.clock.runFor(5000);
  await expect(page.locator('[data-stopped]')).toHaveCount(2);
  await expect(page.locator('[data-running]')).toHaveCount(0);
  await column(page, 1).click();
  await expect(status(page)).toHaveText('Sending your move');
  await expect(note(page)).toContainText('waits to be sent, and your clock may be running.');
  const stoppedAt = await secondsOn(page, 1);
  await page.clock.runFor(3000);
  expect(await secondsOn(page, 1)).toBe(stoppedAt);
  await expectNoScrolling(page);
  await expectAccessible(page);

  await resign(guest);
  await expectStatus(guest, 'won-1');
  await expectStatus(page, 'turn-1');
  relay.mend();
  await expect(status(page)).toHaveText('수달 resigned. You win', SLOW);
  await expect(page.locator('[data-stopped], [data-win]')).toHaveCount(0);
  relay.close();
});
