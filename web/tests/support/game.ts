import { expect, type Page } from '@playwright/test';
import { openWith, type Texts } from './storage';

export const STORAGE_KEY = 'samok.game';

/** Player 1 makes four in the first column. */
export const WIN = '1212121';
export const DRAW = '363275672142547453141767571346342321261565';

export const action = (page: Page, name: string) => page.locator(`[data-action="${name}"]`);

export const nameField = (page: Page, player: number) => page.locator(`[data-name="${player}"]`);

export const note = (page: Page) => page.locator('.note');

export const status = (page: Page) => page.locator('[data-status]');

export async function openGame(page: Page, path = '/', texts?: Texts) {
  await openWith(page, path, texts);
  await expect(status(page)).toBeVisible();
}

/** Opens the game page with this text in storage. */
export const openStored = (page: Page, text: string, path = '/') =>
  openGame(page, path, { [STORAGE_KEY]: text });

export const storedGame = (moves: string, names = ['', '']) =>
  JSON.stringify({ version: 1, moves, people: names.map((name) => ({ name, wins: 0 })), draws: 0 });

export async function expectScore(page: Page, first: number, second: number, draws: number) {
  await expect(page.locator('[data-wins]')).toHaveText([`${first}`, `${second}`]);
  await expect(page.locator('[data-draws]')).toHaveAttribute('data-draws', `${draws}`);
}
