import { readFileSync } from 'node:fs';
import { expect, type Page } from '@playwright/test';
import { expectStatus, playMoves } from './board';
import { openStored, storedGame } from './game';

/** Where version 1 kept the library. */
export const LIBRARY_KEY = 'samok.library';

export const fixture = (name: string) =>
  readFileSync(new URL(`../fixtures/${name}.json`, import.meta.url), 'utf8');

export const LIBRARY_1 = fixture('library-v1');

/** Yellow's second move lets Red make an open three. */
export const OPEN_THREE_GAME = '4455336';

/** What the database holds, once nothing is on its way there. Games come oldest first. */
export async function kept(page: Page, stores = ['games', 'attempts', 'cards']) {
  const isWaiting = () => Object.keys(localStorage).some((key) => key.includes('.waiting.'));
  await expect.poll(() => page.evaluate(isWaiting)).toBe(false);
  return page.evaluate(async (stores) => {
    const result = (request) =>
      new Promise((resolve) => {
        request.onsuccess = () => resolve(request.result);
      });
    const found = Object.fromEntries(stores.map((name) => [name, []]));
    if (!(await indexedDB.databases()).some(({ name }) => name === 'samok')) return found;
    const database = await result(indexedDB.open('samok'));
    for (const name of Object.keys(found)) {
      const store = database.transaction(name).objectStore(name);
      found[name] = await result((name === 'games' ? store.index('ended') : store).getAll());
    }
    database.close();
    return found;
  }, stores);
}

export const keptGames = async (page: Page) => (await kept(page)).games;

/** A library of version 1 as docs/dev/stored-formats.md says that it reads in version 2. */
export function upgraded(text: string) {
  const library = JSON.parse(text);
  const games = library.games.map(({ result, resigned, ...game }) => {
    const winner = result === 'draw' ? null : Number(result.at(-1));
    const by = resigned ? 'resignation' : winner ? 'four' : 'full-board';
    const id = `v1-${Date.parse(game.ended).toString(36)}-${game.moves}`;
    return { ...game, id, end: { by, winner } };
  });
  return { ...library, version: 2, games };
}

/** An export of version 1 with this many games, a minute apart. */
export function manyGames(count: number) {
  const library = JSON.parse(LIBRARY_1);
  const games = Array.from({ length: count }, (_, minute) => ({
    ...library.games[0],
    ended: new Date(Date.UTC(2025, 0, 1, 0, minute)).toISOString(),
  }));
  return JSON.stringify({ ...library, games });
}

/** Plays the winning move of a game on one device. */
export async function finishGame(page: Page, names?: string[]) {
  await openStored(page, storedGame(OPEN_THREE_GAME.slice(0, -1), names), '/en/');
  await playMoves(page, OPEN_THREE_GAME.slice(-1));
  await expectStatus(page, 'won-1');
}

/** The link to a kept game's review, which also names the game. */
export const reviewOf = (moves: string, home = '/en/') =>
  new RegExp(`^${home}review\\?pos=${moves}&game=`);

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

export async function forgetLibrary(page: Page) {
  await kept(page);
  await page.evaluate(
    () =>
      new Promise((resolve) => {
        indexedDB.deleteDatabase('samok').onsuccess = () => resolve();
      }),
  );
}
