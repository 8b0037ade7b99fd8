// What each release left in a browser, opened through the pages.

import type { Page } from '@playwright/test';
import { expectStatus, stones } from './support/board';
import { openComputer } from './support/computer';
import { expect, SLOW, test } from './support/fixture';
import { action, expectScore, nameField, openGame, status } from './support/game';
import { exported, importFile, importOutcome, openGames, rows } from './support/library';
import { expectPhase } from './support/puzzles';
import { fixture, LIBRARY_KEY, leftBy, restoreDatabase, upgraded } from './support/saved';
import { api } from './support/server';
import { openWith, stored } from './support/storage';

/** The rooms of a fixture are on no server, so the page is given no news of them. */
async function openRooms(page: Page) {
  await page.route('**/rooms/*', () => undefined);
  await page.goto('/en/friend');
  await expect(page.locator('[name="name"]')).toHaveValue('민지');
  return page.locator('[data-room]');
}

test('what e4b9c77 left opens whole', async ({ page }) => {
  const left = leftBy('e4b9c77');
  await openComputer(page, left);
  await expect(status(page)).toHaveText('The computer wins by resignation');
  await expect(stones(page)).toHaveCount(5);
  await action(page, 'review').click();
  await expect(page.locator('[data-mover]')).toHaveText('Yellow (You)', SLOW);

  await openGame(page, '/en/');
  await expect(page.locator('[data-move]')).toHaveText(['d1', 'd2', 'e1', 'c1', 'f1']);
  await expect(nameField(page, 1)).toHaveValue('Grace');
  await expect(nameField(page, 2)).toHaveValue('서준');
  await expectScore(page, 2, 0, 1);
  await expect(action(page, 'coach')).toBeChecked();

  await expect(await openRooms(page)).toHaveText(/^Game with Noah.*Finished$/);

  await openGames(page);
  expect(await exported(page)).toEqual(upgraded(left[LIBRARY_KEY]));
  await expect(page.locator('[data-habit="서준"] li')).toHaveText(
    ['Overlooking an open threeonce', 'Missing a win in oneonce'],
    SLOW,
  );
  await expect(page.locator('[data-storage]')).toHaveCount(0);
  await importFile(page, fixture('e4b9c77/export'));
  await expect(importOutcome(page)).toContainText('Games added: 0. Already here: 8.');
});

test.describe('what 42ec00f left on 2 January 2027', () => {
  const left = leftBy('42ec00f');

  test.use({ timezoneId: 'Asia/Seoul' });

  test.beforeEach(async ({ page }) => {
    await openWith(page, '/robots.txt', left);
    await page.evaluate(restoreDatabase, JSON.parse(fixture('42ec00f/database')));
    await page.evaluate(
      (texts) => void Object.assign(sessionStorage, texts),
      JSON.parse(fixture('42ec00f/session')),
    );
  });

  test('opens whole ten years later', async ({ page }) => {
    await page.clock.setFixedTime('2037-01-02T12:00:00+09:00');
    await openGame(page, '/en/');
    await expect(status(page)).toHaveText('Otter wins');
    await expect(action(page, 'coach')).toBeChecked();
    await expect(action(page, 'sound')).not.toBeChecked();
    await action(page, 'restore-score').click();
    await expectScore(page, 1, 1, 1);

    await openComputer(page);
    await expect(stones(page)).toHaveCount(8);
    await action(page, 'resume').click();
    await expect(page.locator('[data-move]')).toHaveText(['d1', 'c1']);
    await page.goto('/en/learn?lesson=test-4');
    await expectStatus(page, 'won-2');

    await expect(await openRooms(page)).toHaveText([
      /^Game with 까치.*Your turn$/,
      /^Game with 수달.*Finished$/,
      /^Game with Heron.*Finished$/,
    ]);
    await page.goto('/en/class');
    await expect(page.locator('[data-event]')).toContainText([
      /Friday clubT94AC6 · Player/,
      /5학년 2반JJRH93 · Host/,
    ]);

    await openGames(page);
    await expect(rows(page)).toContainText([
      'Otter won',
      'Draw (by the host’s decision)',
      'Your friend ran out of time',
      'You resigned',
      'You won',
      'played on from move 26',
      'played on from move 7',
      'The computer won',
      'You resigned',
      'Draw',
      '민지 won',
    ]);
    expect(await exported(page)).toEqual(JSON.parse(fixture('42ec00f/export')));
    await expect(page.locator('[data-habit="Otter"] [data-mistake]')).toHaveCount(2, SLOW);
    await expect(action(page, 'save-unread')).toHaveCount(1);
    expect(await stored(page, 'samok.game.damaged.1')).toBe(left['samok.game.damaged.1']);
  });

  // Six opening positions were stored. After 4444422224 the strategy has another move, so that one is not asked.
  test('counts as a run of days, and comes due as the calendar moves on', async ({ page }) => {
    for (const [day, run, due] of [
      ['2027-01-02', '1', []],
      ['2027-01-03', '1', [/4$/, /5$/]],
      ['2037-01-02', '0', [/4$/, /5$/]],
    ] as const) {
      await page.clock.setFixedTime(`${day}T20:00:00+09:00`);
      await page.goto('/en/today');
      await expect(page.locator('[data-run]')).toHaveAttribute('data-run', run);
      await expect(page.locator('[data-backlog]')).toHaveText([...due]);
      await expect(page.locator('[data-course]')).toHaveAttribute('data-course', '2');
    }
    await page.locator('[data-today="due"]').click();
    await expectPhase(page, 'open');
  });

  test('sends the move and the resignation that were not sent', async ({ page, request }) => {
    const { id, token } = await api(request, '/api/v1/rooms', {});
    const room = `/api/v1/rooms/${id}`;
    const guest = await api(request, `${room}/join`, {});
    await api(request, `${room}/moves`, { ply: 1, column: 4 }, token);
    await api(request, `${room}/moves`, { ply: 2, column: 5 }, guest.token);
    const [seat] = JSON.parse(left['samok.seats']).seats;
    const seats = left['samok.seats'].replace(seat.room, id).replace(seat.token, token);
    await openWith(page, `/en/r/${id}`, { 'samok.seats': seats });
    await expect.poll(() => api(request, room)).toMatchObject({ moves: '453', status: 'won-2' });
  });
});
