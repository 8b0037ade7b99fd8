import { expectAccessible } from './support/axe';
import {
  column,
  DESKTOP,
  expectStatus,
  PAST_GUARD_MS,
  PHONE,
  pause,
  stones,
} from './support/board';
import { expect, SLOW, test } from './support/fixture';
import { action } from './support/game';
import { breakEngine, forgetLibrary, kept } from './support/library';
import {
  board,
  current,
  expectPhase,
  ofTheme,
  openPuzzle,
  playWrong,
  rating,
  revealLine,
  shipped,
} from './support/puzzles';

test('a puzzle shows without the engine, and tells its theme only afterwards', async ({ page }) => {
  const asked = [];
  page.context().on('request', (request) => asked.push(request.url()));
  const first = await openPuzzle(page);
  await expect(stones(page)).toHaveCount(first.moves.length);
  await expectStatus(page, `turn-${(first.moves.length % 2) + 1}`);
  await expect(page.locator('[data-task]')).toHaveText(
    /^(Red|Yellow) to move: find (the winning move|a move that doesn’t lose)\.$/,
  );
  await expect(page.locator('[data-theme]')).toHaveCount(0);
  await page.reload();
  expect(await current(page)).toBe(first);
  expect(first.solutions).toContain((await revealLine(page))[0]);
  await expect(page.locator('[data-theme]')).toHaveAttribute('data-theme', first.themes[0]);
  // The second click lands on the next puzzle's "Show the solution".
  await action(page, 'next').dblclick();
  await expectPhase(page, 'open');
  expect(await current(page)).not.toBe(first);
  expect(asked.filter((url) => /engine|worker|book/.test(url))).toEqual([]);
});

test('the reply comes by itself, and presses meanwhile leave no stone', async ({ page }) => {
  const puzzle = ofTheme('forcing-chain');
  await page.clock.install({ time: 0 });
  await openPuzzle(page, `?id=${puzzle.id}`);
  const line = await revealLine(page);
  expect(line.length).toBeGreaterThan(2);
  await forgetLibrary(page);
  await openPuzzle(page, `?id=${puzzle.id}`);
  await page.clock.pauseAt(3_600_000);
  const before = await rating(page);
  for (let ply = 0; ply + 1 < line.length; ply += 2) {
    await page.evaluate((first) => {
      for (const number of [first, 1, 2, 3, 4, 5, 6, 7]) {
        document.querySelector(`[data-column="${number}"]`).click();
      }
    }, line[ply]);
    await page.clock.runFor(100);
    await column(page, 4).press('5');
    await expect(stones(page)).toHaveCount(puzzle.moves.length + ply + 1);
    await page.clock.runFor(1000);
    await expect(stones(page)).toHaveCount(puzzle.moves.length + ply + 2);
    await expect(page.locator('[data-phase="open"]')).toContainText(`column ${line[ply + 1]}`);
    // The board ignores a second press on one column for a moment of real time.
    await pause(PAST_GUARD_MS);
  }
  await column(page, line.at(-1)).click();
  await page.clock.runFor(100);
  await expectPhase(page, 'solved');
  await expect.poll(() => rating(page)).toBeGreaterThan(before);
  expect((await kept(page)).cards).toEqual([]);
});

test('a wrong move is refuted, and only that first try is rated', async ({ page }) => {
  const puzzle = await openPuzzle(page, `?id=${ofTheme('block').id}`);
  const before = await rating(page);
  await playWrong(page, puzzle);
  await expect(page.locator('[data-reason]')).toContainText(/[a-g][1-6]/, SLOW);
  await expect(page.locator('[data-mark]').first()).toBeVisible();
  await expect.poll(() => rating(page)).toBeLessThan(before);
  const after = await rating(page);
  await action(page, 'retry').click();
  await expect(stones(page)).toHaveCount(puzzle.moves.length);
  await pause(PAST_GUARD_MS);
  await playWrong(page, puzzle);
  await page.reload();
  await revealLine(page);
  expect(await rating(page)).toBe(after);
  expect((await kept(page)).attempts).toMatchObject([{ puzzle: puzzle.id, solved: false }]);
});

test.describe('without the engine', () => {
  test.use({ expectedErrors: /Failed to (load|fetch)/ });

  test('a wrong move can still be put right', async ({ page }) => {
    await breakEngine(page);
    const puzzle = await openPuzzle(page, '?theme=win-now');
    await playWrong(page, puzzle);
    await expect(page.getByText('The explanation couldn’t be loaded')).toBeVisible();
    await action(page, 'retry').click();
    await column(page, puzzle.solutions[0]).click();
    await expectPhase(page, 'solved');
    await action(page, 'next').click();
    await expect(board(page)).not.toHaveAttribute('data-puzzle', puzzle.id);
    expect((await current(page)).themes).toContain('win-now');
  });
});

test('an address that leads to no puzzle gets its cause', async ({ page }) => {
  for (const [query, cause] of [
    ['id=<b>x', 'There is no puzzle “<b>x”'],
    ['theme=forks', 'There is no theme “forks”'],
    ['mode=rush', 'There is no mode “rush”'],
    ['mode=due', 'Nothing is due'],
  ]) {
    await page.goto(`/en/puzzles?${query}`);
    await expect(page.locator('[data-problem]')).toContainText(cause);
  }
  await expectAccessible(page);
  const [puzzle] = shipped();
  expect(await openPuzzle(page, `?id=${puzzle.id.toUpperCase()}%20`)).toBe(puzzle);
  await page.getByRole('link', { name: '한국어' }).click();
  await expect(page).toHaveURL((url) => url.pathname === '/puzzles');
  expect(await current(page)).toBe(puzzle);
});

test('every lesson of the guide leads to its drill, and every theme has one', async ({ page }) => {
  await page.goto('/guide');
  // No puzzle is about pressing a full column.
  await expect(page.locator('#full-column [data-drill]')).toHaveCount(0);
  for (const lesson of await page.locator('.guide-lesson:not(#full-column)').all()) {
    await expect(lesson.locator('[data-drill]').first()).toBeVisible();
  }
  const links = await page
    .locator('[data-drill]')
    .evaluateAll((all) => all.map((link) => [link.dataset.drill, link.getAttribute('href')]));
  const drills = new Map(links);
  expect(new Set(drills.keys())).toEqual(new Set(shipped().flatMap(({ themes }) => themes)));
  for (const [theme, href] of drills) {
    await page.goto(href);
    expect((await current(page)).themes).toContain(theme);
  }
});

for (const [home, viewport] of [
  ['/', PHONE],
  ['/en/', DESKTOP],
] as const) {
  test(`${home}puzzles fits the screen and meets WCAG 2.2 AA`, async ({ page }) => {
    await page.setViewportSize(viewport);
    const puzzle = await openPuzzle(page, `?theme=block&id=${ofTheme('block').id}`, home);
    if (viewport === DESKTOP) await expectAccessible(page);
    await playWrong(page, puzzle);
    await expect(page.locator('[data-reason]')).toBeVisible(SLOW);
    for (const part of [board(page), action(page, 'retry')]) {
      await expect(part).toBeInViewport({ ratio: 1 });
    }
    expect(await page.evaluate(() => [scrollY, document.body.scrollWidth])).toEqual([
      0,
      viewport.width,
    ]);
    if (viewport === DESKTOP) return;
    await expectAccessible(page);
    await revealLine(page);
    await expectAccessible(page);
  });
}
