import { type APIRequestContext, expect, type Locator, type Page } from '@playwright/test';
import jsQR from 'jsqr';
import { column, expectStatus, PAST_GUARD_MS, pause, stones } from './board';
import { test as base, watchErrors } from './fixture';
import { action } from './game';
import { expectNoScrolling } from './look';
import { Server } from './server';

export const test = base.extend<{ stranger: (options?) => Promise<Page>; ownServer: Server }>({
  /** Opens a page in a browser that shares nothing with the others. */
  stranger: async ({ browser, errors }, use) => {
    const contexts = [];
    await use(async (options) => {
      const context = await browser.newContext(options);
      contexts.push(context);
      await watchErrors(context, errors);
      return context.newPage();
    });
    for (const context of contexts) await context.close();
  },
  /** A server for one test to start and kill. */
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads dependencies from the pattern
  ownServer: async ({}, use) => {
    const server = new Server();
    await use(server);
    await server.discard();
  },
});

export const note = (page: Page) => page.locator('.note');

export const expectNote = (page: Page, kind: string) =>
  expect(note(page)).toHaveAttribute('data-note', kind, { timeout: 15_000 });

export const presence = (page: Page, player: number) =>
  page.locator(`[data-seat="${player}"] [data-presence]`);

export const apiPath = (link: string) => `/api/v1/rooms/${link.split('/').at(-1)}`;

export const stateOf = async (request: APIRequestContext, link: string) =>
  (await request.get(new URL(apiPath(link), link).href)).json();

/** Makes a room as a visitor would, and returns the invitation. */
export async function createRoom(page: Page, { name = '', player = 1, home = '/en/' } = {}) {
  await page.goto(`${home}friend`);
  await page.locator('[name="name"]').fill(name);
  await page.locator(`[name="player"][value="${player}"]`).check();
  await action(page, 'create').click();
  return page.locator('[data-link="invite"]').inputValue();
}

export async function joinRoom(page: Page, link: string, name = '') {
  await page.goto(link);
  await page.locator('[name="name"]').fill(name);
  await action(page, 'join').click();
  await expect(action(page, 'resign')).toBeVisible();
}

/** Seats Otter as Player 1 and 수달 as Player 2. The API is quicker than the two forms. */
export async function startGame(host: Page, guest: Page, home = '/en/', clock?: object) {
  const post = async (path: string, data: object) =>
    (await host.request.post(home.replace(/\/(en\/)?$/, `/api/v1/${path}`), { data })).json();
  const { id, token } = await post('rooms', { name: 'Otter', clock });
  const joined = await post(`rooms/${id}/join`, { name: '수달' });
  const sit = async (page: Page, token: string) => {
    await page.goto(`${home}r/${id}#seat=${token}`);
    await expect(action(page, 'resign')).toBeVisible();
  };
  await Promise.all([sit(host, token), sit(guest, joined.token)]);
  return host.url();
}

/** Plays the stone that makes this many, and waits first if that could pass for a double press. */
export async function playStone(board: Page | Locator, move: string, count: number) {
  const own = column(board, move).locator(`[data-stone="${2 - (count % 2)}"]`);
  if (await own.count()) await pause(PAST_GUARD_MS);
  await column(board, move).click();
}

/** The two pages play these columns in turn, and each move reaches both. */
export async function playInTurn(first: Page, second: Page, moves: string) {
  // Each page reconnects in its own time, so one may still show an older board.
  await expect
    .poll(async () => (await stones(first).count()) - (await stones(second).count()))
    .toBe(0);
  const before = await stones(first).count();
  for (const [index, move] of [...moves].entries()) {
    await playStone(index % 2 ? second : first, move, before + index + 1);
    for (const page of [first, second]) await expect(stones(page)).toHaveCount(before + index + 1);
  }
}

export async function expectEverywhere(pages: Page[], status: string) {
  for (const page of pages) await expectStatus(page, status);
}

/** The page needs no scrolling, and shows each of these parts whole. */
export async function expectToFit(page: Page, ...parts: string[]) {
  for (const part of parts) await expect(page.locator(part)).toBeInViewport({ ratio: 1 });
  await expectNoScrolling(page);
}

export async function resign(page: Page) {
  await action(page, 'resign').click();
  await action(page, 'confirm-resign').click();
}

/** Reads the QR code from a screenshot, as a camera would. */
export async function scan(page: Page) {
  const png = [...(await page.locator('[data-qr]').last().screenshot())];
  const { pixels, width, height } = await page.evaluate(async (bytes) => {
    const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
    const { width, height } = image;
    const canvas = new OffscreenCanvas(width, height).getContext('2d');
    canvas.drawImage(image, 0, 0);
    return { pixels: canvas.getImageData(0, 0, width, height).data.join(), width, height };
  }, png);
  const data = Uint8ClampedArray.from(pixels.split(','), Number);
  return jsQR(data, width, height, { inversionAttempts: 'dontInvert' })?.data;
}
