import { expect, type Page } from '@playwright/test';
import { SLOW } from './fixture';

/** Fourteen stones, so that no part of the book is needed. Red is to move. */
export const MIDDLE = '36327567214254';
/** Column 1 is full and Red, to move, has three in column 7. */
export const WIN_NOW = '11111172737225';
/** Red has an open three, so even a search without the book is short. */
export const OPEN_THREE = '44553';

export const scores = (page: Page) => page.locator('[data-score]');
export const reason = (page: Page) => page.locator('[data-reason]');
export const verdict = (page: Page) => page.locator('[data-verdict]');
export const problem = (page: Page) => page.locator('[data-problem]');

export async function shownScores(page: Page) {
  await expect(scores(page)).toHaveCount(7, SLOW);
  return scores(page).evaluateAll((all) => all.map((score) => score.dataset.score));
}

export async function openAnalysis(page: Page, moves: string, home = '/en/') {
  await page.goto(`${home}analysis?pos=${moves}`);
  await expect(verdict(page)).toBeVisible(SLOW);
}

/** The board and the address both hold these moves. */
export async function expectPosition(page: Page, moves: string) {
  await expect(page.locator('[data-stone]')).toHaveCount(moves.length);
  await expect(page).toHaveURL((url) => (url.searchParams.get('pos') ?? '') === moves);
}

export async function paste(page: Page, text: string) {
  await page.locator('[data-action="paste"]').click();
  await page.getByRole('textbox').fill(text);
  await page.locator('[data-action="open"]').click();
}
