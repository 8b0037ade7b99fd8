import type { Page } from '@playwright/test';
import { column, DESKTOP, PHONE, stones } from './support/board';
import { expect, SLOW } from './support/fixture';
import { action, openGame, openStored, status, storedGame } from './support/game';
import { expectInSight } from './support/look';
import { createRoom, joinRoom, resign, test } from './support/room';
import { centreOf, swipeUp, touch } from './support/touch';

const SMALL = [
  { width: 780, height: 280 },
  { width: 568, height: 260 },
  { width: 320, height: 454 },
];
const LONG_NAMES = ['뷁'.repeat(24), 'W'.repeat(24)];

/** Each page with a board, and the buttons that must be in sight with it. */
const TABLES = {
  '': ['guide', 'new-game', 'swap'],
  computer: ['hint', 'resign', 'new-game'],
  puzzles: ['solution'],
  'learn?lesson=pairs': ['next'],
  'openings?pos=44': ['back', 'restart'],
  'analysis?pos=4453': ['back', 'forward'],
  'review?pos=4455336': ['back', 'forward'],
};

const frame = (page: Page) => page.locator('fieldset.board-frame');

const sideways = (page: Page) =>
  page.evaluate(() => document.documentElement.scrollWidth - document.documentElement.clientWidth);

async function openTable(page: Page, path: string, ready: string) {
  await page.goto(path);
  await expect(action(page, ready)).toBeVisible(SLOW);
}

/** The elements within `scope` whose words reach outside them, or outside the window. */
const spilling = (page: Page, scope: string) =>
  page.locator(scope).evaluateAll((all) =>
    all.flatMap((element) => {
      const range = document.createRange();
      range.selectNodeContents(element);
      const [box, words] = [element.getBoundingClientRect(), range.getBoundingClientRect()];
      const isOut = words.width > 0 && (words.top < box.top - 4 || words.bottom > box.bottom + 4);
      const isWide = words.right > Math.min(box.right + 1, innerWidth) || words.left < box.left - 1;
      return isOut || (words.width > 0 && isWide) ? [element.textContent] : [];
    }),
  );

for (const home of ['/', '/en/']) {
  test(`under ${home} small screens show the whole board and its buttons`, async ({ page }) => {
    for (const [path, buttons] of Object.entries(TABLES)) {
      await openTable(page, home + path, buttons[0]);
      const named = page.locator(buttons.map((name) => `[data-action="${name}"]`).join());
      await expect(named).toHaveCount(buttons.length);
      for (const size of [...SMALL, PHONE]) {
        await page.setViewportSize(size);
        const where = `${path} at ${size.width}`;
        await expect(frame(page), where).toBeInViewport({ ratio: 1 });
        await expectInSight(named, where);
        expect(await sideways(page), where).toBe(0);
      }
    }
  });

  test(`under ${home} large text widens nothing, and stays in its boxes`, async ({ page }) => {
    await page.setViewportSize({ width: 390, height: 844 });
    await page.addInitScript(() =>
      addEventListener('DOMContentLoaded', () => {
        document.documentElement.style.fontSize = '200%';
      }),
    );
    const boxes = '.site-header a, .note, .seat, .series-rest, .actions .button, .board-status';
    await openStored(page, storedGame('445', LONG_NAMES), home);
    await action(page, 'coach').click();
    await expect(page.locator('.note')).not.toBeEmpty();
    const others = {
      ...TABLES,
      friend: ['create'],
      class: ['enter', 'create'],
      games: ['import'],
      guide: ['save-offline'],
    };
    for (const path of Object.keys(others)) {
      await page.goto(home + path);
      await expect(page.locator('main button').first()).toBeVisible(SLOW);
      expect(await sideways(page), path).toBe(0);
      expect(await spilling(page, boxes), path).toEqual([]);
    }
    await page.goto(`${home}computer`);
    await action(page, 'choose').click();
    expect(await spilling(page, '.chooser label, .chooser .button')).toEqual([]);
    await page.locator('[name="level"][value="7"]').check();
    await action(page, 'start').click();
    await expect(action(page, 'choose')).toHaveAttribute('data-level', '7');
  });
}

test('the board has one size and place on every page', async ({ page }) => {
  const sizes = [DESKTOP, { width: 1920, height: 1080 }, PHONE];
  async function places() {
    const found = [];
    for (const size of sizes) {
      await page.setViewportSize(size);
      await page.evaluate(() => scrollTo(0, 0));
      found.push(await frame(page).boundingBox());
    }
    return found;
  }
  await createRoom(page);
  const expected = await places();
  for (const [path, [button]] of Object.entries(TABLES)) {
    await openTable(page, `/en/${path}`, button);
    expect(await places(), path).toEqual(expected);
  }
});

test('the longest names stay clear of a room’s board', async ({ page, stranger }) => {
  const guest = await stranger();
  const link = await createRoom(page, { name: LONG_NAMES[0], home: '/' });
  await joinRoom(guest, link, LONG_NAMES[1]);
  await column(page, 4).click();
  await resign(page);
  await action(guest, 'new-game').click();
  for (const seen of [page, guest]) {
    await expect(action(seen, 'decline')).toBeVisible();
    for (const size of [...SMALL, PHONE]) {
      await seen.setViewportSize(size);
      await seen.evaluate(() => scrollTo(0, 0));
      await expect(frame(seen)).toBeInViewport({ ratio: 1 });
      await expect(action(seen, 'new-game')).toBeInViewport({ ratio: 0.9 });
      expect(await spilling(seen, '.board-status, .note'), `at ${size.width}`).toEqual([]);
      const [words, board] = [await status(seen).boundingBox(), await frame(seen).boundingBox()];
      expect(words.y + words.height <= board.y || words.x >= board.x + board.width).toBe(true);
    }
  }
});

test.describe('a swipe over the board', () => {
  test.use({ hasTouch: true });

  for (const size of SMALL) {
    test(`plays nothing at ${size.width}x${size.height}`, async ({ page }) => {
      await page.setViewportSize(size);
      await openGame(page);
      await swipeUp(page, await centreOf(page.locator('[data-cell="d1"]')), 100);
      if (size.height > size.width) {
        await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
      }
      // Touches are handled in order, so the swipe has had its effect once this one has.
      await column(page, 1).tap();
      await expect(page.locator('[data-move]')).toHaveText(['a1']);
    });
  }

  test('that is short still scrolls a long page', async ({ page }) => {
    await page.setViewportSize(PHONE);
    await openTable(page, '/analysis', 'back');
    const from = await centreOf(page.locator('[data-cell="d2"]'));
    await touch(page, from, { ...from, y: from.y - 20 }, { ...from, y: from.y - 40 });
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
    await expect(stones(page)).toHaveCount(0);
  });
});
