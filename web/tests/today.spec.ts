import { expectAccessible } from './support/axe';
import { column, PHONE } from './support/board';
import { expect, test } from './support/fixture';
import { action, openGame } from './support/game';
import { inJune, PROGRESS } from './support/learning';
import { importFile, kept, openGames, rows } from './support/library';
import { expectNoScrolling } from './support/look';
import { expectPhase } from './support/puzzles';
import { LEARNING } from './support/saved';
import { openWith } from './support/storage';

test.use({ viewport: PHONE, hasTouch: true, timezoneId: 'Asia/Seoul' });

const tile = (page, name: string) => page.locator(`[data-today="${name}"]`);

test('a learner sees today on the game page, where nothing has moved', async ({ page }) => {
  await inJune(page, 4);
  const requests = [];
  page.on('request', (request) => requests.push(request.url()));
  await openGame(page, '/en/');
  const places = () =>
    Promise.all(
      [page.locator('.board-frame'), action(page, 'new-game')].map((it) => it.boundingBox()),
    );
  const before = await places();
  // The page reads the library before this can.
  await kept(page);
  expect(requests.filter((url) => /progress|Strip/.test(url))).toEqual([]);

  for (const home of ['/', '/en/']) {
    await openGame(page, home, PROGRESS);
    await expect(tile(page, 'run')).toContainText('3');
    await expectNoScrolling(page);
  }
  await expectAccessible(page);
  await expect(page.locator('[data-today]')).toHaveText([
    'Today Day 3',
    'Due 2',
    'Next lesson Win when you can',
    'Daily puzzle Try it',
  ]);
  expect(await places()).toEqual(before);
  await column(page, 4).tap();
  await expect(page.locator('[data-move]')).toBeVisible();
  await expect(page.locator('[data-today]')).toHaveCount(0);
  await page.reload();
  await tile(page, 'lesson').tap();
  await expect(page).toHaveURL(/learn\?lesson=missed-win$/);
});

test('Today shows mastery, the rating and each level, and a missed day ends the run', async ({
  page,
}) => {
  await inJune(page, 5);
  await openWith(page, '/en/today', PROGRESS);
  await expect(page.locator('[data-run]')).toHaveAttribute('data-run', '0');
  await expect(page.locator('[data-mastery="block"]')).toContainText('2 of 3');
  await expect(page.locator('[data-rating]')).toHaveText(/^\d+$/);
  await expect(page.getByText('still provisional')).toBeVisible();
  await expect(page.locator('[data-course]')).toContainText('1 of the 33');
  await expect(page.locator('polyline')).toHaveAttribute('points', /^\S+ \S+ \S+$/);
  await expect(page.locator('[data-record] small')).toContainText([
    '1 won, 0 drawn, 0 lost',
    '0 won, 0 drawn, 1 lost',
    'Play',
  ]);
  await expect(page.getByText('Best streak: 4')).toBeVisible();
  await expectAccessible(page);

  await tile(page, 'due').press('Enter');
  await expectPhase(page, 'open');
  await page.keyboard.press('3');
  await expectPhase(page, 'solved');
  await page.goto('/en/today');
  await expect(page.locator('[data-run]')).toHaveAttribute('data-run', '1');
  await expect(tile(page, 'due')).toHaveCount(0);
  await expect(tile(page, 'due-openings')).toBeVisible();
});

test('a mistake goes with the last game that has it, and can be retired by itself', async ({
  page,
}) => {
  const cards = async () => (await kept(page)).cards;
  await openGames(page, LEARNING);
  await action(page, 'delete').first().click();
  await expect(rows(page)).toHaveCount(1);
  expect(await cards()).toHaveLength(1);
  await action(page, 'delete').click();
  await expect.poll(cards).toEqual([]);
  await action(page, 'restore').last().click();
  await expect.poll(cards).toEqual(JSON.parse(LEARNING).practice.cards);

  await page.goto('/en/puzzles?mode=due');
  await action(page, 'retire').tap();
  await expect(page.locator('[data-due]')).toHaveCount(0);
  await action(page, 'unretire').tap();
  await expect(page.locator('[data-due]')).toHaveText('1');
  await action(page, 'retire').tap();
  await openGames(page);
  await importFile(page, LEARNING);
  await expect(page.locator('[data-import="done"]')).toBeVisible();
  await page.goto('/en/puzzles?mode=due');
  await expect(page.locator('[data-problem]')).toContainText('Nothing is due');
});
