import { readFileSync } from 'node:fs';
import { expect, type Page } from '@playwright/test';
import { stored } from './storage';

export const LIBRARY_KEY = 'samok.library';

export const fixture = (name: string) =>
  readFileSync(new URL(`../fixtures/${name}.json`, import.meta.url), 'utf8');

export const LIBRARY_1 = fixture('library-v1');

/** Yellow's second move lets Red make an open three. */
export const OPEN_THREE_GAME = '4455336';

export const keptGames = async (page: Page) =>
  JSON.parse(await stored(page, LIBRARY_KEY))?.games ?? [];

export const rows = (page: Page) => page.locator('[data-game]');

/** Opens the list of games, after storing this text if one is given. */
export async function openGames(page: Page, text?: string, home = '/en/') {
  if (text !== undefined) {
    await page.goto(`${home}guide`);
    await page.evaluate(([key, value]) => localStorage.setItem(key, value), [LIBRARY_KEY, text]);
  }
  await page.goto(`${home}games`);
  await expect(page.locator('.games-list')).toBeVisible();
}

export const importFile = (page: Page, content: string | Buffer) =>
  page.locator('input[type="file"]').setInputFiles({
    name: 'games.json',
    mimeType: 'application/json',
    buffer: Buffer.from(content),
  });

export async function downloaded(page: Page, action: string) {
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.locator(`[data-action="${action}"]`).click(),
  ]);
  return readFileSync(await download.path(), 'utf8');
}

/** Cuts off every WebAssembly module but the rules. */
export const breakEngine = (page: Page) =>
  page.context().route('**/engine*.wasm', (route) => route.abort());
