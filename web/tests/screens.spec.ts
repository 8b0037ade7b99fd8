import type { Page } from '@playwright/test';
import { column, DESKTOP, PHONE, stones } from './support/board';
import { expect, SLOW, test } from './support/fixture';
import { action, openGame, openStored, status, storedGame } from './support/game';
import { expectInSight } from './support/look';
import { createRoom, joinRoom, resign } from './support/room';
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
  'finish?pos=44444363335764': ['routine'],
  'openings?pos=44': ['back', 'restart'],
  'analysis?pos=4453': ['back', 'forward'],
  'review?pos=4455336': ['next'],
  'review?pos=4455362#ply=4': ['back', 'forward'],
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

async function placesOfBoard(page: Page) {
  const found = [];
  for (const size of [PHONE, DESKTOP, { width: 1920, height: 1080 }]) {
    await page.setViewportSize(size);
    await page.evaluate(() => scrollTo(0, 0));
    found.push(await frame(page).boundingBox());
  }
  return found;
}

/** With its text at 200% the page gets no wider, and its words stay in their boxes. */
async function expectLargeTextToFit(page: Page) {
  await page.setViewportSize({ width: 390, height: 844 });
  await page.evaluate(() => {
    document.documentElement.style.fontSize = '200%';
  });
  const boxes = '.site-header a, .note, .seat, .series-rest, .actions .button, .board-status';
  expect(await sideways(page), page.url()).toBe(0);
  expect(await spilling(page, boxes), page.url()).toEqual([]);
}

for (const home of ['/', '/en/']) {
  test(`under ${home} every board has one place, and fits small screens and large text`, async ({
    page,
  }) => {
    await createRoom(page, { home });
    const places = await placesOfBoard(page);
    for (const [path, buttons] of Object.entries(TABLES)) {
      await page.setViewportSize(PHONE);
      await openTable(page, home + path, buttons[0]);
      const named = page.locator(buttons.map((name) => `[data-action="${name}"]`).join());
      await expect(named).toHaveCount(buttons.length);
      for (const size of [PHONE, ...SMALL]) {
        await page.setViewportSize(size);
        const where = `${path} at ${size.width}`;
        await expect(frame(page), where).toBeInViewport({ ratio: 1 });
        await expectInSight(named, where);
        expect(await sideways(page), where).toBe(0);
      }
      expect(await placesOfBoard(page), path).toEqual(places);
      await expectLargeTextToFit(page);
    }
  });

  test(`under ${home} large text fits the other pages, long names and the chooser`, async ({
    page,
  }) => {
    await page.setViewportSize(PHONE);
    await openStored(page, storedGame('445', LONG_NAMES), home);
    await action(page, 'coach').click();
    await expect(page.locator('.note')).not.toBeEmpty();
    await expectLargeTextToFit(page);
    for (const path of ['friend', 'class', 'games', 'guide', 'computer']) {
      await page.goto(home + path);
      await expect(page.locator('main button').first()).toBeVisible(SLOW);
      await expectLargeTextToFit(page);
    }
    await action(page, 'choose').click();
    expect(await spilling(page, '.chooser label, .chooser .button')).toEqual([]);
    await page.locator('[name="level"][value="7"]').check();
    await action(page, 'start').click();
    await expect(action(page, 'choose')).toHaveAttribute('data-level', '7');
  });
}

test('the longest names stay clear of a room’s board', async ({ page, guest }) => {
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
