import {
  type APIRequestContext,
  expect,
  type Locator,
  type Page,
  type WebSocketRoute,
} from '@playwright/test';
import jsQR from 'jsqr';
import { column, expectStatus, PAST_GUARD_MS, pause, stones } from './board';
import { action, note } from './game';
import { expectNoScrolling, pixelsOf } from './look';
import { api } from './server';

export const expectNote = (page: Page, kind: string) =>
  expect(note(page)).toHaveAttribute('data-note', kind, { timeout: 15_000 });

export const presence = (page: Page, player: number) =>
  page.locator(`[data-seat="${player}"] [data-presence]`);

export const apiPath = (link: string) => `/api/v1/rooms/${link.split('/').at(-1)}`;

export const stateOf = (request: APIRequestContext, link: string) =>
  api(request, new URL(apiPath(link), link).href);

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
  const rooms = home.replace(/\/(en\/)?$/, '/api/v1/rooms');
  const { id, token } = await api(host.request, rooms, { name: 'Otter', clock });
  const joined = await api(host.request, `${rooms}/${id}/join`, { name: '수달' });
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

/** Lets a test `tell` a page states in the place of its room's socket, until it `release`s that. */
export async function tapSocket(page: Page) {
  let latest: WebSocketRoute;
  let isTaken = false;
  await page.routeWebSocket('**/rooms/*/live', (socket) => {
    latest = socket;
    socket.connectToServer().onMessage((message) => isTaken || socket.send(message));
  });
  return {
    tell(state: object) {
      isTaken = true;
      latest.send(JSON.stringify(state));
    },
    release() {
      isTaken = false;
    },
  };
}

/** Notes the sounds that a page starts and all that its board says, until the result asks for them. */
export async function listen(page: Page) {
  await page.evaluate(() => {
    globalThis.heard = { tones: 0, words: [] };
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (when) {
      heard.tones += 1;
      start.call(this, when);
    };
    for (const part of document.querySelectorAll('[data-status], [data-announcer]')) {
      const observer = new MutationObserver(() => heard.words.push(part.textContent));
      observer.observe(part, { subtree: true, childList: true, characterData: true });
    }
  });
  return (): Promise<{ tones: number; words: string[] }> => page.evaluate(() => heard);
}

/** Gives a count of the wake locks that each of these pages holds, from its next load on. */
export async function countWakeLocks(pages: Page[]) {
  for (const page of pages) {
    await page.addInitScript(() => {
      globalThis.locks = 0;
      if (!globalThis.WakeLock) return;
      WakeLock.prototype.request = async () => {
        locks += 1;
        return { release: async () => locks-- };
      };
    });
  }
  return () => Promise.all(pages.map((page) => page.evaluate(() => locks)));
}

/** Reads the QR code from a screenshot, as a camera would. */
export async function scan(page: Page) {
  const { data, width, height } = await pixelsOf(page.locator('[data-qr]').last());
  return jsQR(data, width, height, { inversionAttempts: 'dontInvert' })?.data;
}
