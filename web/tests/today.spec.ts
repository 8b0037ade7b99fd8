import { expectAccessible } from './support/axe';
import { column, PHONE, playMoves, stones } from './support/board';
import { MATCH_KEY, matchText, storedMatch } from './support/computer';
import { expect, SLOW, test } from './support/fixture';
import { action, openGame, openStored, storedGame } from './support/game';
import { finishAsTold, inJune, PROGRESS, phase } from './support/learning';
import { breakEngine, finishGame, importFile, kept, openGames, rows } from './support/library';
import { expectNoScrolling } from './support/look';
import { current, expectPhase } from './support/puzzles';
import { walkTour } from './support/review';
import { LEARNING, LIBRARY_KEY } from './support/saved';
import { blockStorage, openWith } from './support/storage';

test.use({ viewport: PHONE, hasTouch: true, timezoneId: 'Asia/Seoul' });

const parts = (page) => page.locator('[data-today]');
const part = (page, name: string) => page.locator(`[data-today="${name}"]`);
const lead = (page, kind: string) => page.locator(`[data-lead="${kind}"]`);

/** Red wins both. Yellow resigns the second, after failing to cut a line in the middle game. */
const OPEN_THREE = '4455326';
const UNCUT = '44324474732621';

/** A library of games on 3 June, each with the level and the learner's side. */
function withGames(...played: [moves: string, level: number, side: number][]) {
  const games = played.map(([moves, level, side], minute) => {
    const seats = [
      { kind: 'person', name: '' },
      { kind: 'computer', level },
    ];
    return {
      id: `solo-${minute}`,
      kind: 'solo',
      ended: `2026-06-03T03:0${minute}:00.000Z`,
      moves,
      end: { by: moves === UNCUT ? 'resignation' : 'four', winner: 1 },
      seats: side === 1 ? seats : seats.reverse(),
    };
  });
  return { [LIBRARY_KEY]: JSON.stringify({ format: 'samok-library', version: 2, games }) };
}

/** Presses the way on, which a phone shows without scrolling, and which is the one main button. */
async function follow(page, link) {
  await expect(link).toBeInViewport({ ratio: 1, ...SLOW });
  await expect(page.locator('.shield')).toHaveCount(0);
  await link.tap();
}

async function solvePuzzle(page) {
  await expectPhase(page, 'open');
  await column(page, (await current(page)).solutions[0]).tap();
  await expectPhase(page, 'solved');
}

test('whoever has been here is one press from Today, beside the moves of their game', async ({
  page,
}) => {
  const requests = [];
  page.on('request', (request) => requests.push(request.url()));
  await openGame(page, '/en/');
  const places = () =>
    Promise.all(
      [page.locator('.board-frame'), action(page, 'new-game')].map((it) => it.boundingBox()),
    );
  const before = await places();
  await playMoves(page, '445');
  await kept(page);
  await expect(action(page, 'today')).toHaveCount(0);

  for (const home of ['/', '/en/']) {
    await page.goto(home);
    await expect(action(page, 'today')).toBeInViewport({ ratio: 1 });
    await expect(page.locator('[data-move]').last()).toBeInViewport({ ratio: 1 });
    const [link, moves] = await Promise.all(
      [action(page, 'today'), page.locator('.moves')].map((it) => it.boundingBox()),
    );
    expect(moves.x + moves.width).toBeLessThanOrEqual(link.x);
    await expectNoScrolling(page);
  }
  await expectAccessible(page);
  expect(await places()).toEqual(before);
  expect(requests.filter((url) => /progress/.test(url))).toEqual([]);
  await column(page, 4).tap();
  await action(page, 'today').tap();
  await expect(part(page, 'lesson')).toHaveText('Lesson: Make four');
  await page.goBack();
  await expect(stones(page)).toHaveCount(4);
});

test('a finished game for two is enough, with the board and the score cleared', async ({
  page,
}) => {
  await finishGame(page);
  await kept(page);
  await openStored(page, storedGame(''), '/en/');
  await action(page, 'today').tap();
  await expect(parts(page).first()).toContainText('Puzzles: Stop it early');
});

test('a beginner is led through the whole round, and gets another after midnight', async ({
  page,
  context,
}) => {
  await page.clock.install({ time: Date.UTC(2026, 5, 4, 14, 40) });
  await page.goto('/en/today');
  const dealt = [/^Lesson: Make four/, /Win now\s+0\/3/, /^Play .*Chick/];
  await expect(parts(page)).toHaveText(dealt);
  await expect(page.locator('main .primary')).toHaveCount(1);
  await expect(page.locator('[data-counted]')).toHaveCount(0);
  await expectAccessible(page);
  const other = await context.newPage();
  await other.goto('/en/today');

  await follow(page, action(page, 'go-on'));
  await expect(page).toHaveURL(/lesson=rules$/);
  await expect(phase(page)).toBeVisible();
  await page.goto('/en/learn?lesson=rules&last#step=6');
  await playMoves(page, '5');
  await action(page, 'next').tap();
  await follow(page, lead(page, 'on'));
  for (const done of [1, 2]) {
    await solvePuzzle(page);
    await expect(lead(page, 'so-far')).toContainText(`${done} of 3`);
    await follow(page, action(page, 'next'));
  }
  await expect(page.locator('[data-lead]')).toHaveCount(0);
  await solvePuzzle(page);
  await expect(lead(page, 'on')).toHaveText('Next today: a game');
  await expectAccessible(page);
  await expect(other.locator('[data-today][data-done]')).toHaveCount(2);
  await expect(other.locator('[data-counted]')).toHaveText('Today has counted.');
  await other.close();
  await follow(page, lead(page, 'on'));

  await expect(page).toHaveURL('/en/computer');
  const isSettled = async () => {
    const { moves, end } = await storedMatch(page);
    return end !== null || moves.length % 2 === 0;
  };
  while (!(await storedMatch(page)).end) {
    const count = await stones(page).count();
    await page.clock.runFor(400);
    await page.locator('[data-column]:not([data-full])').first().tap();
    await expect(stones(page)).not.toHaveCount(count);
    await expect.poll(isSettled, SLOW).toBe(true);
  }
  await expect(lead(page, 'end')).toBeVisible(SLOW);
  await follow(page, action(page, 'review'));
  await walkTour(page);
  await follow(page, lead(page, 'end'));
  await expect(page.locator('[data-round="over"] [data-done]')).toHaveCount(3);
  await expect(page.locator('[data-week="0"]')).toContainText('in 1 game');
  await expect(action(page, 'daily')).toBeVisible();

  await page.clock.fastForward('30:00');
  await expect(page.locator('[data-round="open"]')).toBeVisible(SLOW);
  await expect(page.locator('[data-done], [data-counted]')).toHaveCount(0);
  await expect(page.locator('[data-run]')).toContainText('day 2 in a row');
  await expect(parts(page).first()).not.toContainText('Make four');
});

test('a win over level 3 places a learner, and their game under way is the round’s', async ({
  page,
}) => {
  await inJune(page, 4);
  const match = matchText({ level: 2, moves: '4453' });
  await openWith(page, '/en/today', { ...withGames([OPEN_THREE, 3, 1]), [MATCH_KEY]: match });
  await expect(parts(page)).toHaveText([
    'Lesson: Two threats at once',
    'Finish a win',
    'Go on with your game',
  ]);
  await part(page, 'finish').tap();
  await finishAsTold(page, 'touch');
  await expect(lead(page, 'on')).toHaveAttribute('href', /lesson=double-threat$/);
  await page.goto('/en/today');
  await expect(part(page, 'finish')).toHaveAttribute('data-done');
  await part(page, 'game').tap();
  await expect(stones(page)).toHaveCount(4);
  // Leaving a game is not playing one.
  await action(page, 'resign').tap();
  await kept(page);
  await page.goto('/en/today');
  await expect(part(page, 'game')).toHaveText(/^Play .*Fox/);
  await page.goto('/en/learn');
  await expect(action(page, 'go-on')).toHaveAttribute('href', /lesson=double-threat$/);
});

test('a line that was not cut is practised, and the round stays as it was dealt', async ({
  page,
}) => {
  await inJune(page, 4);
  await openWith(page, '/en/today', withGames([OPEN_THREE, 4, 1], [UNCUT, 5, 2]));
  await expect(parts(page).first()).toContainText('Cut the line You missed this', SLOW);
  await follow(page, action(page, 'go-on'));
  await solvePuzzle(page);
  expect((await current(page)).themes).toEqual(['cut-line']);
  await openGames(page);
  await action(page, 'delete').first().click();
  await expect(rows(page)).toHaveCount(1);
  await page.goto('/en/today');
  await expect(parts(page).first()).toHaveText(/Cut the line.*1\/3/);
});

test.describe('when things fail', () => {
  test.use({ expectedErrors: /ERR_FAILED|Failed to fetch/ });

  test('a part that ends without the module, or after midnight, leads back to Today', async ({
    page,
  }) => {
    await page.clock.install({ time: Date.UTC(2026, 5, 4, 14, 40) });
    await page.goto('/en/today');
    await expect(parts(page)).toHaveCount(3);
    await page.route('**/progress*.wasm', (route) => route.abort());
    await part(page, 'drill').dblclick();
    await solvePuzzle(page);
    await expect(lead(page, 'today')).toBeVisible();
    await page.unrouteAll();
    await follow(page, action(page, 'next'));
    await solvePuzzle(page);
    await expect(lead(page, 'so-far')).toContainText('2 of 3');
    await page.clock.fastForward('30:00');
    await follow(page, lead(page, 'today'));
    await expect(part(page, 'drill')).toContainText('0/3');
  });

  test('a round is dealt without the engine, and without storage', async ({ page, guest }) => {
    await breakEngine(page);
    await openWith(page, '/en/today', withGames([OPEN_THREE, 4, 1], ['1212131', 5, 2]));
    await expect(parts(page).first()).toContainText('Puzzles: Block', SLOW);
    await blockStorage(guest);
    await guest.goto('/en/today');
    await expect(parts(guest)).toHaveCount(3);
    await expect(guest.locator('[data-storage]')).toBeVisible();
  });
});

test('what is due comes first, the figures are folded away, and a missed day ends the run', async ({
  page,
}) => {
  await inJune(page, 5);
  await openWith(page, '/en/today', PROGRESS);
  await expect(page.locator('[data-run]')).toHaveAttribute('data-run', '0');
  await expect(parts(page)).toHaveCount(5);
  await expect(action(page, 'go-on')).toBeInViewport({ ratio: 1 });
  await expect(page.locator('[data-rating]')).toBeHidden();
  await page.locator('summary', { hasText: 'More of your record' }).tap();
  await expect(page.locator('[data-mastery="block"]')).toContainText('2 of 3');
  await expect(page.locator('[data-rating]')).toHaveText(/^\d+$/);
  await expect(page.getByText('still provisional')).toBeVisible();
  await expect(page.locator('[data-course]')).toContainText('1 of 33');
  await expect(page.locator('[data-record] small')).toContainText([
    '1 won, 0 drawn, 0 lost',
    '0 won, 0 drawn, 1 lost',
    'Play',
  ]);
  await expect(page.getByText('Best streak: 4')).toBeVisible();
  await expectAccessible(page);

  await action(page, 'go-on').press('Enter');
  await expectPhase(page, 'open');
  await page.keyboard.press('3');
  await follow(page, lead(page, 'on'));
  await expect(phase(page)).toHaveAttribute('data-phase', 'ask', SLOW);
  await playMoves(page, '4');
  await expect(lead(page, 'on')).toHaveText('Next today: puzzles');
  await page.goto('/en/today');
  await expect(page.locator('[data-run]')).toHaveAttribute('data-run', '1');
  await expect(page.locator('[data-today][data-done]')).toHaveCount(2);
});

test('the lesson of stopping threats opens the one that teaches them', async ({ page }) => {
  await page.goto('/en/learn?lesson=stop-threats');
  await expect(page.locator('[data-lesson="double-threat"]')).toBeVisible();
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
