import { expect, type Page } from '@playwright/test';

export const STORAGE_KEY = 'samok.game';

/** Player 1 makes four in the first column. */
export const WIN = '1212121';
export const DRAW = '363275672142547453141767571346342321261565';

export const action = (page: Page, name: string) => page.locator(`[data-action="${name}"]`);

export const nameField = (page: Page, player: number) => page.locator(`[data-name="${player}"]`);

export const status = (page: Page) => page.locator('[data-status]');

export async function openGame(page: Page, path = '/') {
  await page.goto(path);
  await expect(status(page)).toBeVisible();
}

/** Opens the game page with this text in storage. */
export async function openStored(page: Page, text: string, path = '/') {
  await openGame(page, path);
  await page.evaluate(([key, value]) => localStorage.setItem(key, value), [STORAGE_KEY, text]);
  await openGame(page, path);
}

export const storedGame = (moves: string, names = ['', '']) =>
  JSON.stringify({ version: 1, moves, people: names.map((name) => ({ name, wins: 0 })), draws: 0 });

export async function expectScore(page: Page, first: number, second: number, draws: number) {
  await expect(page.locator('[data-wins]')).toHaveText([`${first}`, `${second}`]);
  await expect(page.locator('[data-draws]')).toHaveAttribute('data-draws', `${draws}`);
}
