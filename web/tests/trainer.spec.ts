import { expectAccessible } from './support/axe';
import { column, PHONE, stones } from './support/board';
import { expect, SLOW, test } from './support/fixture';
import { action } from './support/game';
import {
  finishAsTold,
  followLine,
  inJune,
  milestones,
  PROGRESS,
  playColumn,
  press,
  shownColumn,
  words,
} from './support/learning';
import { kept } from './support/library';
import { board, expectPhase } from './support/puzzles';
import { openMoves } from './support/review';
import { openWith } from './support/storage';

test.use({ viewport: PHONE, hasTouch: true });

const openings = async (page) => (await kept(page, ['openings'])).openings;
const known = (page) => page.locator('[data-map] [data-known]');
const marks = (page) => page.locator('[data-mark="take"], [data-mark="avoid"]');

async function recall(page, line: string, input) {
  for (const number of line) {
    await expectPhase(page, 'ask');
    await expect(page.locator('[data-better]')).toHaveCount(0);
    const count = await stones(page).count();
    await playColumn(page, number, input);
    await expect(stones(page)).not.toHaveCount(count);
  }
  await expectPhase(page, 'plan');
}

/** Opens the plan at the end of one of Red's lines, with its marks hidden and some stones played. */
async function openFromMemory(page, line: string, played: string) {
  const training = { kind: 'line', line, played: line, is_told: false };
  const help = 'none';
  const attempt = { played, help, helped: help, seed: 1, hasSlipped: false, isFirst: true };
  const place = new URLSearchParams({
    session: JSON.stringify({ side: 1, training }),
    attempt: JSON.stringify(attempt),
  });
  await page.goto(`/openings?train=red#${place}`);
  await expectPhase(page, 'open');
}

for (const [input, home, side] of [
  ['touch', '/', 1],
  ['keyboard', '/en/', 2],
] as const) {
  test(`a line is taught by ${input} to the last stone, and learnt only when recalled`, async ({
    page,
  }) => {
    test.slow();
    await page.goto(`${home}openings`);
    await page.locator(`[data-train="${side}"]`).click();
    await expect(page.locator('[data-reason]')).toBeVisible();
    const line = await followLine(page, input);
    if (input === 'touch') await expectAccessible(page);
    await press(page, 'finish', input);
    await finishAsTold(page, input);
    await expect(known(page)).toHaveAttribute('data-known', '0');
    expect(await openings(page)).toMatchObject([...line].map(() => ({ stage: 'shown' })));

    await press(page, 'repeat', input);
    await recall(page, line, input);
    await expect(marks(page)).toHaveCount(0);
    await expect(known(page)).toHaveAttribute(
      'data-known',
      new RegExp(`^[${line.length - 1}${line.length}]$`),
    );
    await expect(page.locator('[data-covered]')).toBeVisible();
  });
}

test('a plan is learnt by finishing it from memory, and a look at its marks is a miss', async ({
  page,
}) => {
  test.slow();
  await page.goto('/en/openings?train=red&chapter=edge');
  const line = await followLine(page, 'touch');
  const plan = await board(page).getAttribute('data-position');
  await expect(marks(page).first()).toBeVisible();
  await action(page, 'finish').tap();
  await finishAsTold(page, 'touch');
  const won = await page.evaluate(() =>
    new URLSearchParams(history.state.fragment.slice(1)).get('attempt'),
  );
  const stage = async () =>
    (await openings(page)).find(({ moves }) => moves === plan.slice(0, -1)).stage;

  // The same game again from memory, up to its last stone.
  const { played } = JSON.parse(won);
  await openFromMemory(page, plan, played.slice(0, -1));
  expect(await stage()).toBe('shown');
  await playColumn(page, played.slice(-1), 'touch');
  await expectPhase(page, 'done');
  await expect.poll(stage).toBe('recalled');
  await page.clock.setFixedTime(Date.now() + 2 * 86_400_000);
  await page.reload();
  await expectPhase(page, 'done');
  expect((await openings(page)).filter(({ streak }) => streak > 0)).toEqual([]);

  await action(page, 'repeat').tap();
  await recall(page, line, 'touch');
  await action(page, 'finish').tap();
  await action(page, 'show').tap();
  await expect(marks(page).first()).toBeVisible(SLOW);
  await expect.poll(stage).toBe('shown');
});

test('a good move that leaves the plan is no miss, and can be taken back', async ({ page }) => {
  await openFromMemory(page, '4156554', '2');
  await playColumn(page, 7, 'touch');
  await expect(words(page)).toContainText('배우던 작전에서는 벗어났습니다', SLOW);
  await page.reload();
  await expectPhase(page, 'open');
  await action(page, 'retry').dblclick();
  await expect(stones(page)).toHaveCount(8);
  await expectPhase(page, 'open');
  await expect(marks(page)).toHaveCount(0);
  expect(await openings(page)).toEqual([]);
  await action(page, 'show').tap();
  // Yellow's reply covers one of the plan's four.
  await expect(marks(page)).toHaveCount(3, SLOW);
});

test('a newcomer’s first miss comes back, and the line outlasts links and reloads', async ({
  page,
}) => {
  await page.goto('/en/openings?train=red');
  await playColumn(page, 1, 'touch');
  await expect(words(page)).toContainText('It comes back tomorrow');
  expect(await openings(page)).toMatchObject([{ moves: '', column: 4, streak: 0, stage: 'added' }]);
  await action(page, 'again').tap();
  await playColumn(page, 2, 'touch');
  await expectPhase(page, 'wrong');
  // A press on the green ring takes the stone back and plays there.
  await expect(async () => {
    await column(page, await shownColumn(page)).tap({ force: true });
    await expect(board(page)).toHaveAttribute('data-position', /^4/, { timeout: 200 });
  }).toPass();
  await expect(stones(page)).toHaveCount(2);
  expect(await openings(page)).toMatchObject([{ moves: '', streak: 0, stage: 'shown' }]);
  const position = await board(page).getAttribute('data-position');

  await action(page, 'explore').tap();
  await expect(page.locator('.explorer-card')).toBeVisible();
  await page.goBack();
  await expect(board(page)).toHaveAttribute('data-position', position);
  await followLine(page, 'touch');
  await action(page, 'finish').tap();
  await expectPhase(page, 'open');
  const count = await stones(page).count();
  for (const leave of [() => page.reload(), () => page.locator('a.site-language').tap()]) {
    await leave();
    await expectPhase(page, 'open');
    await expect(stones(page)).toHaveCount(count);
  }
  await expect(page.locator('html')).toHaveAttribute('lang', 'ko');
  await expect(known(page)).toHaveAttribute('data-known', '0');
});

test('a released position comes back when it is due, in every tab, and moves on once', async ({
  page,
  context,
}) => {
  await inJune(page, 4);
  await openWith(page, '/en/openings?train=due', PROGRESS);
  await expect(board(page)).toHaveAttribute('data-position', '44');
  const other = await context.newPage();
  await other.goto('/en/openings?train=red');
  await expectPhase(other, 'ask');
  await column(page, 4).dblclick();
  await expect(words(page)).toHaveText('Right! No other move wins.');
  await expect(known(other)).toHaveAttribute('data-due', '0');
  await column(other, 4).click();
  expect(await openings(page)).toMatchObject([{ moves: '44', streak: 1, stage: 'recalled' }]);
  await action(page, 'next').click();
  await expect(page.locator('[data-phase="finished"]')).toContainText('all of today’s review');
  await action(other, 'next').click();
  await expectPhase(other, 'teach');
});

test.describe('without its repertoire', () => {
  test.use({ expectedErrors: /ERR_FAILED|Failed to fetch/ });

  test('the trainer says so, and the explorer and Today do without', async ({ page }) => {
    await page.route('**/assets/*.txt', (route) => route.abort());
    await openWith(page, '/en/openings', PROGRESS);
    await expect(page.locator('[data-train="1"]')).toBeVisible();
    await page.goto('/en/today');
    await expect(page.locator('[data-today="game"]')).toBeVisible();
    await page.goto('/en/openings?train=red');
    await expect(page.locator('[data-load="failed"]')).toBeVisible();
  });

  for (const part of ['*.txt', 'openings_bg-*.wasm', 'DepartureCard-*.js']) {
    test(`a review does without ${part}, and has its card once the network is back`, async ({
      page,
    }) => {
      await page.route(`**/assets/${part}`, (route) => route.abort());
      const failed = page.waitForEvent('requestfailed');
      await page.goto('/en/review?pos=444433552');
      await failed;
      await openMoves(page);
      await expect(page.locator('[data-departure]')).toHaveCount(0);
      await page.unrouteAll();
      await expect(async () => {
        await page.evaluate(() => dispatchEvent(new Event('online')));
        await expect(page.locator('[data-departure="5"]')).toBeVisible({ timeout: 1000 });
      }).toPass({ timeout: 10_000 });
    });
  }
});

test('the strategy beats level 7, and then the summit is a game with no help', async ({ page }) => {
  test.slow();
  await page.goto('/openings?train=red');
  await page.locator('[data-summit="guided"]').tap();
  await followLine(page, 'touch');
  await action(page, 'finish').tap();
  await finishAsTold(page, 'touch');
  await expect(page.locator('[data-summit="guided"] [data-reached]')).toBeVisible();
  expect(await openings(page)).toEqual([]);

  await action(page, 'next').tap();
  await playColumn(page, 4, 'touch');
  await expect(stones(page)).toHaveCount(2, SLOW);
  await expect(page.locator('[data-better], [data-action="hint"]')).toHaveCount(0);
  await expectAccessible(page);
  expect(await milestones(page, 'summit')).toEqual(['guided']);
  await page.evaluate(() => {
    const game = JSON.parse(localStorage['samok.summit']);
    localStorage['samok.summit'] = JSON.stringify({ ...game, moves: '445533' });
  });
  await page.reload();
  await playColumn(page, 6, 'touch');
  await expect(page.locator('[data-summit="unaided"] [data-reached]')).toBeVisible();
});

test('a review shows where Red left the strategy, and its line can be added and learnt', async ({
  page,
}) => {
  await openMoves(page, '/en/review?pos=444433552');
  const card = page.locator('[data-departure="5"]');
  await expect(card).toContainText('move 5, where column 4 wins', SLOW);
  await action(page, 'to-departure').tap();
  await expect(page.locator('[data-ply]').first()).toHaveAttribute('data-ply', '5');
  await action(page, 'add-line').dblclick();
  await expect(card.locator('[data-standing="added"]')).toBeVisible();
  expect(await openings(page)).toMatchObject([{ moves: '4444', stage: 'added' }]);
  await expectAccessible(page);

  await page.reload();
  await expect(page.locator('[data-departure] + .sheet')).toBeVisible(SLOW);
  await action(page, 'learn-line').tap(SLOW);
  await followLine(page, 'touch');
  await expect(board(page)).toHaveAttribute('data-position', /^44444/);
});
