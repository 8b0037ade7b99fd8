// Every board on paper: in greyscale, and with no background graphics.

import type { Page } from '@playwright/test';
import { expectAccessible } from './support/axe';
import { column, rushMoves, stones } from './support/board';
import { expect, SLOW, test } from './support/fixture';
import { WIN } from './support/game';
import { FORMATS, greysOf, printedPages, showAsPrinted } from './support/paper';
import { createRoom, joinRoom } from './support/room';

/** Player 1's stone, Player 2's and an empty hole. */
const CELLS = ['.cell[data-stone="1"]', '.cell[data-stone="2"]', '.cell:empty'];
const FIGURE = ['.picture-stone-1', '.picture-stone-2', '.picture-hole:only-child'];

async function expectLegible(page: Page, selectors = CELLS) {
  const parts = selectors.map((selector) => page.locator(`${selector}:visible`).first());
  for (const part of parts) await expect(part).toBeVisible(SLOW);
  for (const scheme of ['light', 'dark'] as const) {
    await showAsPrinted(page, scheme);
    const greys = [];
    for (const part of parts) greys.push(await greysOf(part));
    const [one, two, hole] = greys;
    expect(hole.mean, scheme).toBeGreaterThan(245);
    expect(hole.edge, scheme).toBeLessThan(220);
    expect(hole.mean - two.mean, scheme).toBeGreaterThan(40);
    expect(hole.edge - two.edge, scheme).toBeGreaterThan(60);
    expect(two.mean - one.mean, scheme).toBeGreaterThan(60);
  }
}

/** Each page, and what it takes to have both colours on its board. */
const BOARDS = {
  '': (page) => rushMoves(page, WIN),
  computer: (page) => column(page, 4).click(),
  puzzles: null,
  'learn?lesson=late-block': null,
  'openings?pos=4453': null,
  'analysis?pos=4453': null,
  'review?pos=4455336': (page) => page.locator('[data-takeaway]').waitFor(SLOW),
};

for (const [path, prepare] of Object.entries(BOARDS)) {
  test(`the board of /${path} prints legibly`, async ({ page }) => {
    await page.goto(`/${path}`);
    await prepare?.(page);
    await expectLegible(page);
  });
}

test('a room prints legibly', async ({ page, guest }) => {
  await joinRoom(guest, await createRoom(page), 'Guest');
  await column(page, 4).click();
  await expect(stones(guest)).toHaveCount(1);
  await column(guest, 3).click();
  await expectLegible(page);
});

test('the guide’s exercises and figures print legibly', async ({ page }) => {
  await page.goto('/guide');
  await rushMoves(page.locator('#open-three'), '45');
  await expectLegible(page);
  await expectLegible(page, FIGURE);
});

test.describe('the page for teachers', () => {
  test('is accessible, and prints on one page', async ({ page }) => {
    for (const home of ['/', '/en/']) {
      await page.goto(`${home}teachers`);
      for (const format of FORMATS) expect(await printedPages(page, format), format).toBe(1);
    }
    await expectAccessible(page);
  });

  test('leads to lessons and a sheet that exist', async ({ page }) => {
    await page.goto('/en/worksheet');
    await page.getByRole('link', { name: 'For teachers' }).click();
    for (const [name, opened] of [
      ['Make four', '[data-lesson="rules"]'],
      ['Win when you can', '[data-lesson="missed-win"]'],
      ['Block their three', '[data-lesson="late-block"]'],
      ['Worksheet', '[data-sheet-key]'],
    ]) {
      await page.locator('.plan').getByRole('link', { name }).press('Enter');
      await expect(page.locator(opened).first()).toBeVisible();
      await page.goto('/en/teachers');
    }
  });

  test.describe('without JavaScript', () => {
    test.use({ javaScriptEnabled: false });

    test('has a plan of forty minutes', async ({ page }) => {
      await page.goto('/en/teachers');
      const times = await page.locator('.plan-time').allTextContents();
      const spans = times.map((time) => time.match(/\d+/g).map(Number));
      expect([...spans.map(([from]) => from), 40]).toEqual([0, ...spans.map(([, to]) => to)]);
    });
  });
});
