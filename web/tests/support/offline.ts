import type { Page } from '@playwright/test';
import { OPEN_THREE, openAnalysis, shownScores } from './analysis';
import { expectStatus, rushMoves } from './board';
import { test as base, expect, SLOW } from './fixture';
import { action, openGame, WIN } from './game';
import { firstRelease, Host } from './host';
import { watchFor } from './look';
import { openPuzzle, revealLine } from './puzzles';
import { Relay } from './relay';

export const FOLDER = '/class/samok/';

/**
 * The browser's offline mode may not reach a service worker. So each test has a host that it can
 * stop, and a way to the server that it can cut.
 */
export const test = base.extend<{ host: Host; served: Relay }>({
  serviceWorkers: 'allow',
  baseURL: undefined,
  expectedErrors: /net::ERR_|when fetching the script/,
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads dependencies from the pattern
  host: async ({}, use) => {
    const host = new Host();
    host.sites.set(FOLDER, firstRelease());
    await host.start();
    await use(host);
    await host.stop();
  },
  served: async ({ server }, use) => {
    const relay = new Relay();
    await relay.start(server);
    await use(relay);
    relay.close();
  },
});

/** Opens a page and waits until a worker serves it. */
export async function visit(page: Page, address: string) {
  await page.goto(address);
  const state = () => page.evaluate(() => navigator.serviceWorker.controller?.state);
  await expect.poll(state, SLOW).toBe('activated');
}

export const expectSaving = (page: Page, phase: string) =>
  expect(page.locator('[data-offline]')).toHaveAttribute('data-offline', phase, SLOW);

export async function saveEverything(page: Page, home: string) {
  await visit(page, `${home}games`);
  await action(page, 'save-offline').click();
  await expectSaving(page, 'saved');
}

/** The keys of all of the origin's caches. */
export const savedKeys = (page: Page) =>
  page.evaluate(async () => {
    const all = (await caches.keys()).map(async (name) => (await caches.open(name)).keys());
    return (await Promise.all(all)).flat().map(({ url }) => url);
  });

/** Has the browser look for a new version, and says what became of it. */
export const lookForUpgrade = (page: Page) =>
  page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing ?? registration.waiting ?? registration.active;
    while (!['activated', 'redundant'].includes(worker.state)) {
      await new Promise((resolve) => worker.addEventListener('statechange', resolve));
    }
    return worker.state;
  });

export async function expectGame(page: Page, home: string) {
  await openGame(page, home);
  await rushMoves(page, WIN);
  await expectStatus(page, 'won-1');
}

export async function expectAnalysis(page: Page, home: string) {
  // Without the book, the search for these scores would say that it lacks a part.
  const stalled = '[data-engine="stalled"]';
  await watchFor(page, stalled);
  await openAnalysis(page, '', home);
  expect(await shownScores(page)).toEqual(['-2', '-1', '0', '1', '0', '-1', '-2']);
  expect(await page.evaluate((key) => globalThis[key], stalled)).toBeFalsy();
  await openAnalysis(page, OPEN_THREE, home);
  await expect(page.locator('[data-stone]')).toHaveCount(OPEN_THREE.length);
}

export async function expectPuzzle(page: Page, home: string) {
  const puzzle = await openPuzzle(page, '', home);
  expect(puzzle.solutions).toContain((await revealLine(page))[0]);
}

export const expectPage = (page: Page, name: string) =>
  expect(page.locator('body')).toHaveAttribute('data-page', name);
