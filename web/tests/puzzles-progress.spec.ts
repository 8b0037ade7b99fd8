import { column } from './support/board';
import { expect, SLOW, test } from './support/fixture';
import { action } from './support/game';
import { kept, OPEN_THREE_GAME, openGames, rows } from './support/library';
import {
  board,
  current,
  expectPhase,
  ofTheme,
  openPuzzle,
  rating,
  revealLine,
} from './support/puzzles';
import { takeaway, walkTour } from './support/review';
import { LIBRARY_KEY, PRACTICE_1 } from './support/saved';
import { blockStorage, limitDatabase, openWith } from './support/storage';

test.use({ timezoneId: 'Asia/Seoul' });

/** Sets the clock to a time in Seoul, this many days after 1 June 2026. */
const onDay = (page, day, time = '12:00') =>
  page.clock.setFixedTime(Date.parse(`2026-06-01T${time}:00+09:00`) + day * 86_400_000);

async function expectNothingDue(page) {
  await page.goto('/en/puzzles?mode=due');
  await expect(page.locator('[data-problem]')).toContainText('Nothing is due');
}

async function solveWinNow(page) {
  const puzzle = await current(page);
  await column(page, puzzle.solutions[0]).click();
  await expectPhase(page, 'solved');
}

test('the puzzle of the day changes at the learner’s midnight', async ({ page }) => {
  await onDay(page, 0, '00:01');
  const daily = await openPuzzle(page, '?mode=daily');
  await revealLine(page);
  await onDay(page, 0, '23:59');
  expect(await openPuzzle(page, '?mode=daily')).toBe(daily);
  await onDay(page, 1, '00:01');
  expect(await openPuzzle(page, '?mode=daily')).not.toBe(daily);
});

test('a failed puzzle comes back at growing intervals, unrated', async ({ page }) => {
  let day = 0;
  await onDay(page, day);
  const puzzle = await openPuzzle(page, `?id=${ofTheme('win-now').id}`);
  const before = await rating(page);
  await revealLine(page);
  // The rating changes once the try has been stored.
  await expect.poll(() => rating(page)).toBeLessThan(before);
  const rated = await rating(page);
  // Solving it early earns no longer wait.
  await page.reload();
  await solveWinNow(page);
  for (const wait of [1, 3, 7, 16, 35]) {
    day += wait;
    await onDay(page, day - 1);
    await expectNothingDue(page);
    await onDay(page, day);
    expect(await openPuzzle(page)).toBe(puzzle);
    await solveWinNow(page);
    expect(await rating(page)).toBe(rated);
  }
  await onDay(page, day + 1000);
  await expectNothingDue(page);
});

test('a reviewed game’s turning point comes back only if it was a person’s here', async ({
  page,
}) => {
  const moves = OPEN_THREE_GAME;
  const person = { kind: 'person', name: '' };
  const computer = { kind: 'computer', level: 2 };
  const game = { kind: 'solo', ended: '2026-05-01T00:00:00Z', result: 'won-1' };
  const libraryOf = (games) => JSON.stringify({ format: 'samok-library', version: 1, games });
  async function review(games) {
    await openGames(page, libraryOf(games));
    if (games.length > 0) await rows(page).first().getByRole('link').click();
    else await page.goto(`/en/review?pos=${moves}`);
    await walkTour(page);
    // The computer gets no advice.
    await expect(action(page, 'other-player')).toHaveCount(games.length > 0 ? 0 : 1);
  }
  await onDay(page, 0);
  await review([]);
  expect((await kept(page)).cards).toEqual([]);
  const ply = Number(await page.locator('[data-ply]').getAttribute('data-ply'));
  const seats = ply % 2 === 1 ? [person, computer] : [computer, person];
  await review([{ ...game, moves, seats: seats.toReversed() }]);
  expect((await kept(page)).cards).toEqual([]);
  await review([{ ...game, ended: '2026-05-02T00:00:00Z', moves, seats }]);
  const link = page.url();
  await expect.poll(async () => (await kept(page)).cards).toHaveLength(1);
  const { cards } = await kept(page);
  expect(cards).toMatchObject([{ moves: moves.slice(0, ply - 1), puzzle: null, streak: 0 }]);
  await page.locator('[data-drill]').first().click();
  await expectPhase(page, 'open');

  await expectNothingDue(page);
  await onDay(page, 1);
  await openPuzzle(page);
  await expect(board(page)).toHaveAttribute('data-position', cards[0].moves);
  await column(page, cards[0].accepted.at(-1)).click();
  await expectPhase(page, 'solved');
  await page.goto(link);
  await expect(takeaway(page)).toBeVisible(SLOW);
  expect(await kept(page)).toMatchObject({ attempts: [], cards: [{ streak: 1 }] });
});

test('a card is asked even if its puzzle has left the set', async ({ page }) => {
  await onDay(page, 0);
  await openWith(page, '/en/puzzles?mode=due', { [LIBRARY_KEY]: PRACTICE_1 });
  for (const [moves, answer] of [
    ['112233', 4],
    ['445', 6],
  ]) {
    await expect(board(page)).toHaveAttribute('data-position', moves);
    await column(page, answer).click();
    await action(page, 'next').click();
  }
  await expect.poll(() => current(page)).toBeDefined();
});

const holding = (text) => (page) => openWith(page, '/robots.txt', { [LIBRARY_KEY]: text });

for (const [name, problem, spoil] of [
  ['blocked', 'unavailable', blockStorage],
  ['full', 'unavailable', limitDatabase],
  [
    'damaged',
    'damaged',
    holding(PRACTICE_1.replace('"cards": [', '"cards": [7,').replace('[4]', '[]')),
  ],
  ['newer', 'newer', holding(PRACTICE_1.replace('"version": 1', '"version": 4'))],
]) {
  test(`puzzles can be solved with ${name} storage`, async ({ page }) => {
    await spoil(page);
    await openPuzzle(page, '?theme=win-now');
    const before = await rating(page);
    await solveWinNow(page);
    await expect(page.locator(`[data-storage="${problem}"]`)).toBeVisible();
    await action(page, 'next').click();
    await expectPhase(page, 'open');
    await expect.poll(() => rating(page)).toBeGreaterThan(before);
  });
}
