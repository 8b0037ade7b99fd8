import { expectPosition, MIDDLE, openAnalysis, paste, problem } from './support/analysis';
import { expectAccessible } from './support/axe';
import { column, expectStatus, PHONE } from './support/board';
import { expect, SLOW, test } from './support/fixture';
import { action } from './support/game';
import { openMoves } from './support/review';

test.use({ viewport: PHONE });

const low = (...rows) => [...Array(6 - rows.length).fill('.......'), ...rows].join('\n');
/** Red, to move, wins in column 3 or 7. Yellow can have begun as well. */
const BOARD = low('...OO..', 'O..XXX.');
const reading = (page) => page.locator('.paste-reading');
const readMoves = (page) => reading(page).locator('[data-moves]');
const setupInAddress = (page) => new URL(page.url()).searchParams.get('setup');

async function type(page, text) {
  await page.getByRole('textbox').fill(text);
}

test('the paste box knows no labels, and shows its reading without moving its buttons', async ({
  page,
}) => {
  await openAnalysis(page, MIDDLE);
  await action(page, 'paste').click();
  const button = await action(page, 'open').boundingBox();
  for (const [text, moves] of [
    ['33 54', '3354'],
    ['1 c1 2 c2 3 e1', '335'],
    ['c1\nd1\ne1\nb1', '3452'],
  ]) {
    await type(page, text);
    await expect(readMoves(page)).toHaveAttribute('data-moves', moves, SLOW);
    await expect(reading(page)).toContainText(`a game of ${moves.length} moves`);
  }
  await expectAccessible(page);
  await type(page, '338');
  await expect(reading(page)).toContainText('no column 8');
  expect(await action(page, 'open').boundingBox()).toEqual(button);
});

test('the paste box offers columns from 0 and the other colour', async ({ page }) => {
  await openAnalysis(page, MIDDLE);
  await action(page, 'paste').click();
  await type(page, '[3, 3, 0]');
  await expect(reading(page)).toContainText('no column 0', SLOW);
  await page.getByLabel('Columns count from 0').check();
  await expect(readMoves(page)).toHaveAttribute('data-moves', '441');

  await type(page, low('XO.....'));
  await expect(readMoves(page)).toHaveAttribute('data-moves', '12');
  await expect(page.getByLabel('Columns count from 0')).toHaveCount(0);
  await page.getByLabel('The other colour began').check();
  await expect(readMoves(page)).toHaveAttribute('data-moves', '21');
  await action(page, 'open').dblclick();
  await expectPosition(page, '21');
  await expect(problem(page)).toHaveCount(0);
});

test('the paste box asks which of two readings is meant, and opens neither by itself', async ({
  page,
}) => {
  await openAnalysis(page, MIDDLE);
  await action(page, 'paste').click();
  for (const [text, ways] of [
    ['3354 2', ['Only the first number is moves', 'It is all moves']],
    ['3\n3\n5', ['Columns count from 1', 'Columns count from 0']],
    [low('●○.....'), ['“●” began', '“○” began']],
    ['[3, 3, 5]', ['Columns count from 1', 'Columns count from 0']],
  ]) {
    await type(page, text);
    await expect(page.locator('.paste-meaning')).toHaveText(ways, SLOW);
    await action(page, 'open').click();
    await expect(problem(page)).toContainText('more than one way');
  }
  await expectAccessible(page);
  await expectPosition(page, MIDDLE);
  await page.getByRole('button', { name: 'Columns count from 0' }).dblclick();
  await expectPosition(page, '446');
  await page.goBack();
  await expectPosition(page, MIDDLE);
});

test('a pasted board has no moves to list, step through or review', async ({ page }) => {
  await openAnalysis(page, MIDDLE);
  await paste(page, `${BOARD}\nX to move`);
  for (const visit of [() => undefined, () => page.reload()]) {
    await visit();
    await expect(page.locator('[data-setup]')).toContainText('6 stones', SLOW);
    await expect(page.locator('.lines [data-ply]')).toHaveCount(0);
    await expect(page.locator('[data-last]')).toHaveCount(0);
    await expect(action(page, 'review')).toHaveCount(0);
    await expect(action(page, 'back')).toHaveAttribute('aria-disabled', 'true');
    expect(setupInAddress(page)).toBe('6');
  }
  const board = page.url();

  await column(page, 1).click();
  await expect(page.locator('[data-last]')).toHaveCount(1);
  await expect(page.locator('.lines [data-ply]')).toHaveText(['a2']);
  await action(page, 'first').click();
  await expect(page).toHaveURL(board);
  await action(page, 'review').click();
  await openMoves(page);
  await expect(page.locator('.sheet [data-move]')).toHaveCount(1, SLOW);
  await action(page, 'analyse').click();
  await expect(page).toHaveURL(board);

  await page.goto(board.replace('analysis', 'review'));
  await expect(page.locator('[data-only-board]')).toContainText('no move order');
  await expectAccessible(page);
});

test('Back leads from a board to the game before it, with its moves', async ({ page }) => {
  await openAnalysis(page, MIDDLE);
  await paste(page, BOARD);
  await expect(page.locator('[data-setup]')).toBeVisible(SLOW);
  await page.goBack();
  await expect(page.locator('.lines [data-ply]')).toHaveCount(MIDDLE.length);
  expect(setupInAddress(page)).toBeNull();
});

test('a game played on from a board lists and reviews only its own moves', async ({ page }) => {
  await page.goto('/en/analysis?pos=445561&setup=6');
  await action(page, 'play-on').click();
  await expect(page).toHaveURL(/computer$/);
  await expectStatus(page, 'turn-1');
  await expect(page.locator('[data-last]')).toHaveCount(0);
  await column(page, 7).click();
  await page.reload();
  await expect(page.locator('.moves [data-move]')).toHaveText(['g1']);
  await page.goto('/en/games');
  await page.locator('a[href*="review?pos="]').first().click();
  await openMoves(page);
  await expect(page.locator('.sheet [data-move]')).toHaveCount(1, SLOW);
  await expect(action(page, 'analyse')).toHaveAttribute('href', /setup=6/);
});

test('our own move list, copied, pastes as its game', async ({ page }) => {
  await page.goto('/en/');
  for (const played of [3, 4, 3, 5]) await column(page, played).click();
  await expect(page.locator('.moves li')).toHaveCount(4);
  await page.locator('.moves ol').selectText();
  await page.keyboard.press('ControlOrMeta+C');
  const copied = await page.evaluate(() => navigator.clipboard.readText());
  await openAnalysis(page, MIDDLE);
  await paste(page, copied);
  await expectPosition(page, '3435');
});
