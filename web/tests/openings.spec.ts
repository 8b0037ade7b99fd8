import { expectAccessible } from './support/axe';
import { column, PHONE } from './support/board';
import { expect, SLOW, test } from './support/fixture';
import { action } from './support/game';
import {
  followLine,
  inJune,
  PROGRESS,
  playColumn,
  press,
  shownColumn,
  words,
} from './support/learning';
import { kept } from './support/library';
import { board, expectPhase } from './support/puzzles';
import { openWith } from './support/storage';

test.use({ viewport: PHONE, hasTouch: true });

const row = (page, name: string) => page.locator(`[data-row-of="${name}"] td`);
const openings = async (page) => (await kept(page, ['openings'])).openings;

test('the explorer shows results, chances and traps, and keeps its place', async ({ page }) => {
  await page.goto('/en/openings');
  await expect(row(page, 'result')).toHaveText(
    ['Loses', 'Loses', 'Draws', 'Wins', 'Draws', 'Loses', 'Loses'],
    SLOW,
  );
  await expect(row(page, 'chances').nth(3)).toHaveText(/^[56]\d%$/);
  await column(page, 4).tap();
  await page.keyboard.press('3');
  await expect(page.locator('[data-row-of="result"] [data-outcome="win"]')).toHaveCount(2, SLOW);
  await expect(page.locator('[data-trap="4"]')).toBeVisible();
  await page.reload();
  await expect(board(page)).toHaveAttribute('data-position', '43');
  await action(page, 'back').press('Enter');
  await expect(page).toHaveURL(/pos=4$/);

  await page.locator('[data-trap-line="4434"]').tap();
  await expect(page.locator('[data-slip] [data-lesson="open-three"]')).toBeVisible(SLOW);
  await expectAccessible(page);
  await action(page, 'challenge').tap();
  await expect(page.locator('[data-sequel="challenge"]')).toBeVisible();
});

test('a bad address is named, and the explorer still opens', async ({ page }) => {
  await page.goto('/openings?pos=4444444');
  await expect(page.locator('.explorer-card')).toContainText('읽을 수 없어', SLOW);
  await expect(row(page, 'result')).toHaveCount(7, SLOW);
  await expectAccessible(page);
  await page.goto('/en/openings?train=green');
  await expect(page.locator('.explorer-card')).toContainText('red or yellow');
});

for (const [input, home, side] of [
  ['touch', '/', 2],
  ['keyboard', '/en/', 1],
] as const) {
  test(`a line is taught by ${input} up to a reason, and then asked`, async ({ page }) => {
    await page.goto(`${home}openings`);
    await page.locator(`[data-train="${side}"]`).click();
    const line = await followLine(page, input);
    await expect(page.locator('[data-ending]')).toHaveAttribute(
      'data-ending',
      /follow-up|key-lines|plan|further-on/,
      SLOW,
    );
    if (input === 'touch') await expectAccessible(page);
    await expect(
      page.locator(`[data-train="${side}"] [data-known="${line.length}"]`),
    ).toBeVisible();

    await press(page, 'repeat', input);
    await expectPhase(page, 'ask');
    await expect(page.locator('[data-better]')).toHaveCount(0);
    await playColumn(page, 1, input);
    await expectPhase(page, 'wrong');
    expect(await shownColumn(page)).toBe(line[0]);
    await press(page, 'again', input);
    await expectPhase(page, 'ask');
    expect(await openings(page)).toHaveLength(line.length);
  });
}

test('a position comes back when it is due, in every tab, and moves on once', async ({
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
  await expect(words(page)).toHaveText('Right!');
  await expect(other.locator('[data-train="1"] [data-due="0"]')).toBeVisible();
  await column(other, 4).click();
  expect(await openings(page)).toMatchObject([{ moves: '44', streak: 1 }]);
  await action(page, 'next').click();
  await expect(page.locator('[data-phase="finished"]')).toContainText('all of today’s review');
  await action(other, 'next').click();
  await expectPhase(other, 'teach');
});
