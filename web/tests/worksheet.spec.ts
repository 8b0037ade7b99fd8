import type { Page } from '@playwright/test';
import { expectAccessible } from './support/axe';
import { PHONE, pause } from './support/board';
import { expect, test } from './support/fixture';
import { action } from './support/game';
import { FORMATS, printedPages } from './support/paper';
import { openPuzzle, playWrong, shipped } from './support/puzzles';

const PIXELS_PER_MM = 96 / 25.4;
/** Longer than the guard against a double tap lasts. */
const PAST_SHIELD_MS = 600;

async function shownIds(page: Page) {
  await expect(page.locator('[data-sheet-key]')).toBeVisible();
  return page.locator('[data-puzzle]').evaluateAll((all) => all.map((it) => it.dataset.puzzle));
}

async function openSheet(page: Page, query: string, home = '/en/') {
  await page.goto(`${home}worksheet?${query}`);
  return shownIds(page);
}

const select = (page: Page, name: string) => page.locator(`select[name="${name}"]`);

test('each board is its puzzle, and the key has all of its answers', async ({ page }) => {
  const ids = await openSheet(page, 'theme=dont-play-under&pages=2&seed=1');
  const puzzles = ids.map((id) => shipped().find((puzzle) => puzzle.id === id));
  expect(puzzles.some(({ solutions }) => solutions.length > 1)).toBe(true);
  for (const { id, moves, solutions, themes } of puzzles) {
    expect(themes).toContain('dont-play-under');
    const played = [...moves].map((move, ply) => {
      const row = [...moves.slice(0, ply + 1)].filter((other) => other === move).length;
      return `${'abcdefg'[move - 1]}${row} ${1 + (ply % 2)}`;
    });
    const puzzle = page.locator(`[data-puzzle="${id}"]`);
    const drawn = await puzzle
      .locator('[data-stone]')
      .evaluateAll((all) => all.map(({ dataset }) => `${dataset.cell} ${dataset.stone}`));
    expect(drawn).toEqual(played.sort());
    await expect(puzzle).toContainText(moves.length % 2 ? 'White to move' : 'Black to move');
    await expect(page.locator(`[data-answer="${id}"] [data-accepted]`)).toHaveText(
      solutions.map((column) => `Column ${column}`),
    );
  }
});

test('its link gives the same sheet, whatever the language and the progress', async ({ page }) => {
  const ids = await openSheet(page, 'theme=block');
  await expect(page).toHaveURL(/\?theme=block&difficulty=beginner&seed=\d+$/);
  await expect(page.locator('[data-link="sheet"]')).toHaveValue(page.url());
  await page.reload();
  expect(await shownIds(page)).toEqual(ids);
  const query = new URL(page.url()).search.slice(1);
  await playWrong(page, await openPuzzle(page, `?id=${ids[0]}`));
  expect(await openSheet(page, query, '/')).toEqual(ids);
});

test('the controls change the sheet and its address, and Back undoes them', async ({ page }) => {
  const first = await openSheet(page, 'theme=block&seed=1');
  await select(page, 'pages').selectOption('2');
  await expect(page.locator('[data-puzzle]')).toHaveCount(12);
  expect((await shownIds(page)).slice(0, 6)).toEqual(first);
  await select(page, 'theme').selectOption('hold-draw');
  await expect(page).toHaveURL(/\?theme=hold-draw&difficulty=easy&pages=2&seed=1$/);
  await select(page, 'difficulty').selectOption('hard');
  await select(page, 'theme').selectOption('');
  await expect(page).toHaveURL(/\?difficulty=hard&pages=2&seed=1$/);
  const mixed = await shownIds(page);
  await action(page, 'other').dblclick();
  await expect.poll(() => shownIds(page)).not.toEqual(mixed);
  await page.goBack();
  await expect.poll(() => shownIds(page)).toEqual(mixed);
});

test('a double tap prints once, and the link can be copied', async ({ page }) => {
  await openSheet(page, 'seed=1');
  await page.evaluate(() => {
    window.print = () => (globalThis.prints = (globalThis.prints ?? 0) + 1);
  });
  await action(page, 'print').dblclick();
  await pause(PAST_SHIELD_MS);
  await action(page, 'copy').click();
  await expect(page.getByRole('status')).toContainText('Copied');
  expect(await page.evaluate(() => globalThis.prints)).toBe(1);
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(/^http.*seed=1$/);
});

test('what cannot be read or filled is said, with a way on', async ({ page }) => {
  for (const [query, words] of Object.entries({
    'theme=blok': 'no theme “blok”',
    'difficulty=9': 'no difficulty “9”',
    'pages=6': '1 to 5 pages',
    'seed=1x': '“1x” is not the number',
    'seed=1&seed=2': '“1,2” is not the number',
    'theme=block&difficulty=hard': 'no puzzles of this difficulty',
    'theme=forcing-chain&difficulty=easy&pages=5': /\d+ of the 30 that the sheet needs/,
  })) {
    await page.goto(`/en/worksheet?${query}`);
    await expect(page.locator('[data-refusal]')).toContainText(words);
    await expect(page.locator('[data-puzzle], [data-action="print"]')).toHaveCount(0);
    await expect(page).toHaveURL(`/en/worksheet?${query}`);
    await page.locator('.actions button').first().press('Enter');
    await expect(page.locator('[data-sheet-key]')).toBeVisible();
  }
  await page.goto('/worksheet?theme=blok');
  await expect(page.locator('[data-refusal]')).toBeVisible();
  await expectAccessible(page);
});

for (const home of ['/', '/en/']) {
  test(`under ${home} it prints six puzzles a page, and then the key`, async ({ page }) => {
    for (const [query, pages] of [
      ['theme=block', 1],
      ['difficulty=hard', 5],
      ['theme=forcing-chain&difficulty=hard', 5],
    ] as const) {
      await page.emulateMedia({ media: null });
      await openSheet(page, `${query}&pages=${pages}&seed=1`, home);
      await page.evaluate(() => {
        document.documentElement.style.fontSize = '200%';
      });
      for (const format of FORMATS) expect(await printedPages(page, format)).toBe(pages + 1);
      // The width of A4, the narrower paper, within its margins.
      await page.setViewportSize({ width: Math.floor(186 * PIXELS_PER_MM), height: 1000 });
      await page.emulateMedia({ media: 'print' });
      await expect(page.locator(':is(a, button, select, input, h1):visible')).toHaveCount(0);
      for (const sheet of await page.locator('[data-sheet-page]').all()) {
        await expect(sheet.locator('[data-puzzle]')).toHaveCount(6);
        expect((await sheet.boundingBox()).height / PIXELS_PER_MM).toBeLessThan(245);
      }
    }
  });

  test(`under ${home} it is accessible, and fits a phone with large text`, async ({ page }) => {
    await page.setViewportSize(PHONE);
    await openSheet(page, 'theme=block&seed=1', home);
    await expect(action(page, 'print')).toBeInViewport({ ratio: 1 });
    if (home === '/') await expectAccessible(page);
    for (const size of ['100%', '200%']) {
      const width = await page.evaluate((size) => {
        document.documentElement.style.fontSize = size;
        return document.documentElement.scrollWidth;
      }, size);
      expect(width, size).toBe(PHONE.width);
    }
  });
}
