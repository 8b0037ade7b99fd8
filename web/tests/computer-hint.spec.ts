import { WIN_NOW } from './support/analysis';
import { playMoves, stones } from './support/board';
import {
  addEngine,
  holdEngine,
  MATCH_KEY,
  matchText,
  openComputer,
  openMatch,
} from './support/computer';
import { expect, SLOW, test } from './support/fixture';
import { action, DRAW, note, openGame } from './support/game';
import { storeAsAnotherTab } from './support/storage';

const marks = (page) => page.locator('[data-mark]');
const sideToMove = (moves) => 1 + (moves.length % 2);

async function nextStep(page, step) {
  await action(page, 'hint').click();
  await expect(note(page)).toHaveAttribute('data-coach', step, SLOW);
  return note(page).textContent();
}

test('each kind of hint comes in three steps', async ({ page }) => {
  await openComputer(page);
  for (const [moves, idea, cells, move] of [
    ['', /most lines/, /d1/, /column 4 to take the centre/],
    ['445', /both ends open/, /c1|f1/, /column [36], so that the open three/],
    ['4455', /two threats/, /b1, f1|c1, g1/, /column [36] to threaten/],
    ['44553', /more than one way/, /b1, f1/, /column [26] to block one/],
    [WIN_NOW.slice(0, -1), /block it/, /g4/, /column 7 to block it/],
    [WIN_NOW, /four right now/, /g4/, /column 7 to make four/],
  ] as const) {
    await storeAsAnotherTab(page, MATCH_KEY, matchText({ moves, player: sideToMove(moves) }));
    expect(await nextStep(page, 'idea')).toMatch(idea);
    await expect(marks(page)).toHaveCount(0);
    expect(await nextStep(page, 'cells')).toMatch(cells);
    await expect(marks(page)).not.toHaveCount(0);
    expect(await nextStep(page, 'move')).toMatch(move);
    await expect(page.locator('[data-mark="ghost"]')).toHaveCount(1);
    await expect(action(page, 'hint')).toHaveAttribute('aria-disabled', 'true');
    await expect(stones(page)).toHaveCount(moves.length);
  }
});

test('a hint that proves nothing leads to the reason', async ({ page }) => {
  await openComputer(page);
  for (const step of ['idea', 'cells', 'move']) await nextStep(page, step);
  await action(page, 'why').click();
  await expect(page.locator('[data-verdict]')).toContainText('After d1', SLOW);
  await expect(action(page, 'walk')).toBeVisible(SLOW);
});

test('a hint that speaks for itself leads to its lesson', async ({ page }) => {
  await openMatch(page, { moves: '445', player: 2 });
  for (const step of ['idea', 'cells', 'move']) await nextStep(page, step);
  await note(page).getByRole('link').click();
  await expect(page).toHaveURL(/learn\?lesson=open-three/);
});

test('through a game, the idea names no place and the move is a best one', async ({ page }) => {
  await openGame(page, '/computer');
  await addEngine(page);
  for (let ply = 20; ply < DRAW.length; ply += 2) {
    const moves = DRAW.slice(0, ply);
    await storeAsAnotherTab(page, MATCH_KEY, matchText({ moves }));
    expect(await nextStep(page, 'idea')).not.toMatch(/\d/);
    expect(await nextStep(page, 'cells')).toMatch(/[a-g][1-6]/);
    const column = Number.parseInt(await nextStep(page, 'move'), 10);
    const scores = await page.evaluate((moves) => window.ask('scores', moves), moves);
    expect(scores, moves).toContainEqual(expect.objectContaining({ column, best: true }));
  }
});

test('a hint that comes after the move is not shown', async ({ page }) => {
  const release = await holdEngine(page);
  await openComputer(page);
  await nextStep(page, 'working');
  await playMoves(page, '1');
  release();
  await expect(stones(page)).toHaveCount(2);
  await expect(note(page)).toBeEmpty();
  await expect(marks(page)).toHaveCount(0);
});

test('a reload keeps the hint, and the next move ends it', async ({ page }) => {
  await openMatch(page, { moves: '445', player: 2 });
  await nextStep(page, 'idea');
  const text = await nextStep(page, 'cells');
  await page.reload();
  await expect(note(page)).toHaveText(text, SLOW);
  await expect(marks(page)).not.toHaveCount(0);
  await playMoves(page, '3');
  await expect(stones(page)).toHaveCount(5, SLOW);
  await page.reload();
  await expect(stones(page)).toHaveCount(5);
  await expect(note(page)).toBeEmpty();
});
