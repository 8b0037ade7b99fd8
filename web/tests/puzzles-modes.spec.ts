import { expectAccessible } from './support/axe';
import { PHONE } from './support/board';
import { expect, test } from './support/fixture';
import { action } from './support/game';
import { inJune, milestones, playColumn, press, shownColumn } from './support/learning';
import { kept } from './support/library';
import { board, current, expectPhase, openPuzzle, playWrong } from './support/puzzles';

test.use({ viewport: PHONE, hasTouch: true });

test('a newcomer gets few stones, a goal, and a rating that is called provisional', async ({
  page,
}) => {
  const puzzle = await openPuzzle(page);
  expect(puzzle.moves.length).toBeLessThan(12);
  await expect(page.locator('[data-goal]')).toHaveText(/^Goal: (win|don’t lose)$/);
  await playWrong(page, puzzle);
  await expect(page.locator('[data-rating]')).toHaveText(/^[1-7]\d\d provisional\s*$/);
});

for (const [input, home] of [
  ['touch', '/'],
  ['keyboard', '/en/'],
] as const) {
  test(`by ${input}, two hints lead to the move, and the puzzle is unrated and comes back`, async ({
    page,
  }) => {
    const puzzle = await openPuzzle(page, '?theme=block', home);
    await press(page, 'hint', input);
    await expect(page.locator('[data-mark="focus"]')).toHaveCount(3);
    await expect(page.locator('[data-better]')).toHaveCount(0);
    if (input === 'touch') await expectAccessible(page);
    await press(page, 'hint', input);
    const right = await shownColumn(page);
    // A reload does not undo having seen it.
    await page.reload();
    await playColumn(page, right, input);
    await expectPhase(page, 'solved');
    expect(await kept(page)).toMatchObject({
      attempts: [],
      cards: [{ puzzle: puzzle.id, streak: 0 }],
    });
  });

  test(`by ${input}, a streak gets harder, outlasts a reload, and ends at a miss`, async ({
    page,
  }) => {
    const first = await openPuzzle(page, '?mode=streak', home);
    await expect(page.locator('.site-pages [aria-current]')).toHaveAttribute('href', /streak$/);
    await expect(action(page, 'hint')).toHaveCount(0);
    await playColumn(page, first.solutions[0], input);
    await press(page, 'next', input);
    await expect(board(page)).not.toHaveAttribute('data-puzzle', first.id);
    const second = await current(page);
    expect(second.rating).toBeGreaterThan(first.rating);
    await page.reload();
    await expect(board(page)).toHaveAttribute('data-puzzle', second.id);
    await playWrong(page, second);
    await expect(page.locator('[data-streak]')).toHaveAttribute('data-streak', '1');
    if (input === 'touch') await expectAccessible(page);
    expect(await milestones(page, 'streak')).toEqual(['1']);
    expect((await kept(page)).attempts).toEqual([]);
    await press(page, 'restart', input);
    await expectPhase(page, 'open');
    expect((await current(page)).rating).toBe(first.rating);
  });
}

test('the day’s first result is kept, and is shared without its columns', async ({ page }) => {
  await inJune(page, 4);
  const puzzle = await openPuzzle(page, '?mode=daily');
  await playWrong(page, puzzle);
  await action(page, 'solution').tap();
  await expect(action(page, 'share')).toBeInViewport({ ratio: 1 });
  await action(page, 'share').tap();
  await expect(page.locator('.puzzle-daily [role="status"]')).toContainText('Copied');
  const link = new URL(`/en/puzzles?id=${puzzle.id}`, page.url());
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(
    `samok daily puzzle 2026-06-04\n🟥🏳️\n${link}`,
  );
  await expectAccessible(page);

  await page.reload();
  await action(page, 'solution').tap();
  await expect(page.locator('[data-result]')).toHaveAttribute('data-result', 'ws');
});
