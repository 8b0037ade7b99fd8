import { readFileSync } from 'node:fs';
import { column, PAST_GUARD_MS, PHONE, pause, stones } from './support/board';
import { expect, test } from './support/fixture';
import { action } from './support/game';
import { inJune, milestones } from './support/learning';
import { kept } from './support/library';
import {
  board,
  current,
  expectPhase,
  ofTheme,
  openPuzzle,
  playWrong,
  revealLine,
} from './support/puzzles';
import { LIBRARY_KEY, PRACTICE_1 } from './support/saved';
import { blockStorage, openWith, stored } from './support/storage';

test.use({ viewport: PHONE });

const card = (page) => page.locator('.puzzle-card');
const rings = (page) => page.locator('[data-mark="focus"]');

test('yesterday’s daily puzzle, left open, names its day and leads to today’s', async ({
  page,
}) => {
  await inJune(page, 4);
  const puzzle = await openPuzzle(page, '?mode=daily');
  await revealLine(page);
  await expect(page.locator('[data-result]')).toContainText('Today’s result');
  await inJune(page, 5);
  await expect(page.locator('[data-result]')).toContainText('Result for June 4');
  await expect(card(page)).toContainText('Puzzle of June 4');
  await action(page, 'to-daily').click();
  await expectPhase(page, 'open');
  await expect(card(page)).toContainText('Puzzle of the day');
  await expect(page.locator('[data-result]')).toHaveCount(0);
  expect(await current(page)).not.toBe(puzzle);
  expect(await milestones(page, 'daily')).toEqual(['2026-06-04']);
});

test('a hint says that the puzzle is not rated only if no miss has been', async ({ page }) => {
  await playWrong(page, await openPuzzle(page, '?theme=block'));
  await action(page, 'retry').click();
  await action(page, 'hint').press('Enter');
  await expect(card(page)).toContainText('Look at the marked cells');
  await expect(card(page)).not.toContainText('not rated');

  await openPuzzle(page, '?theme=win-now');
  await action(page, 'hint').press('Enter');
  await expect(card(page)).toContainText('not rated');
});

for (const storage of ['working', 'blocked']) {
  test(`with ${storage} storage a hint outlasts a miss, a reload and a change of language`, async ({
    page,
  }) => {
    if (storage === 'blocked') await blockStorage(page);
    const puzzle = await openPuzzle(page, `?id=${ofTheme('block').id}`, '/');
    await action(page, 'hint').click();
    await playWrong(page, puzzle);
    await action(page, 'retry').click();
    await expect(rings(page)).toHaveCount(3);
    await page.reload();
    await expect(rings(page)).toHaveCount(3);
    await page.getByRole('link', { name: 'English' }).click();
    await expect(card(page)).toContainText('Look at the marked cells');
    await column(page, puzzle.solutions[0]).click();
    await expect(card(page)).toContainText('You got there');
    await expect(card(page).getByText('will come back')).toHaveCount(storage === 'blocked' ? 0 : 1);
    await expect(page.locator('[data-rating]')).toHaveAttribute('data-rating', '800');
  });
}

test('a reload keeps the right moves, and illegal ones in a link are left out', async ({
  page,
}) => {
  const puzzle = await openPuzzle(page, `?id=${ofTheme('forcing-chain').id}`);
  await column(page, puzzle.solutions[0]).click();
  await page.reload();
  await expect(stones(page)).toHaveCount(puzzle.moves.length + 2);
  await page.goto('about:blank');
  await openPuzzle(page, `?id=${puzzle.id}#begun=${puzzle.id}&steps=9x0`);
  await expect(stones(page)).toHaveCount(puzzle.moves.length);
});

test('a question that came back stays through a hint and a reload, until it is retired', async ({
  page,
}) => {
  await inJune(page, 1);
  await openWith(page, '/en/puzzles?mode=due', { [LIBRARY_KEY]: PRACTICE_1 });
  await expect(board(page)).toHaveAttribute('data-position', '112233');
  await action(page, 'hint').click();
  await expect(rings(page)).toHaveCount(3);
  await page.reload();
  await expect(board(page)).toHaveAttribute('data-position', '112233');
  await expect(rings(page)).toHaveCount(3);

  await action(page, 'retire').click();
  await expect(action(page, 'unretire')).toBeVisible();
  await page.reload();
  await revealLine(page);
  await expect(page.locator('.puzzle-retire')).toContainText('won’t come back');
  await expect(card(page)).not.toContainText('will come back');
  await action(page, 'unretire').press('Enter');
  await expect(card(page)).toContainText('will come back');
});

test('a retired puzzle stays so if it is missed by its link', async ({ page }) => {
  await inJune(page, 1);
  const puzzle = await openPuzzle(page, `?id=${ofTheme('win-now').id}`);
  await revealLine(page);
  await expect.poll(async () => (await kept(page)).cards).toHaveLength(1);
  await inJune(page, 2);
  await page.reload();
  await action(page, 'retire').click();
  await expect(action(page, 'unretire')).toBeVisible();
  await page.reload();
  await playWrong(page, puzzle);
  await revealLine(page);
  await expect(card(page)).not.toContainText('will come back');
  await page.reload();
  await expectPhase(page, 'open');
  expect((await kept(page)).cards).toMatchObject([{ streak: 255 }]);
});

test('a streak that has ended is over after Back, and in another tab', async ({ page }) => {
  const fixture = readFileSync(new URL('fixtures/streaks-v1.json', import.meta.url), 'utf8');
  await openWith(page, '/en/puzzles?mode=streak', { 'samok.streaks': fixture });
  await column(page, (await current(page)).solutions[0]).click();
  await action(page, 'next').click();
  await expect(card(page)).toContainText('puzzle 2');
  // The puzzle's own page would give its answer away.
  await expect(action(page, 'link')).toHaveCount(0);

  const language = page.getByRole('link', { name: '한국어' });
  await language.focus();
  const tab = await page.context().newPage();
  await tab.goto(await language.evaluate((link) => link.href));
  await expect(tab.locator('[data-streak]')).toHaveAttribute('data-streak', '1');

  await language.press('Enter');
  await expect(card(page)).toContainText('2번 문제');
  await pause(PAST_GUARD_MS);
  await playWrong(page, await current(page));
  await expect(card(tab)).toContainText('1번 문제');
  await page.goBack();
  await expect(card(page)).toContainText('puzzle 1');
  await expect(page.locator('[data-streak]')).toHaveCount(0);
  expect(await stored(page, 'samok.streaks')).toBe('{"version":1,"ended":4}');
});
