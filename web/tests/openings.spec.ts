import { expectAccessible } from './support/axe';
import { column, PHONE } from './support/board';
import { expect, SLOW, test } from './support/fixture';
import { action } from './support/game';
import { board } from './support/puzzles';

test.use({ viewport: PHONE, hasTouch: true });

const signs = (page) => page.locator('[data-column] .mark-label');

test('the explorer shows one result for each column, and keeps its place', async ({ page }) => {
  const fetched = [];
  page.on('request', (request) => fetched.push(request.url()));
  await page.goto('/en/openings');
  await expect(signs(page)).toHaveText([...'−−=+=−−'], SLOW);
  await column(page, 4).tap();
  await page.keyboard.press('3');
  await expect(signs(page)).toHaveText([...'−−==−++'], SLOW);
  await expect(page.locator('[data-traps]')).toHaveText('Columns 3, 4 are common traps.');
  await expect(page.locator('main')).not.toContainText('%');
  expect(fetched.filter((url) => url.endsWith('.txt'))).toEqual([]);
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
  await expect(signs(page)).toHaveCount(7, SLOW);
  await expectAccessible(page);
  for (const [query, words] of [
    ['train=green', 'red or yellow'],
    ['train=yellow&chapter=tower', 'chapter'],
    ['train=red&summit=top', 'guided or unaided'],
  ]) {
    await page.goto(`/en/openings?${query}`);
    await expect(page.locator('.explorer-card')).toContainText(words);
  }
});
