import { playMoves, rushMoves, stones } from './support/board';
import { expect, SLOW } from './support/fixture';
import { action, openGame, WIN } from './support/game';
import { nextRelease } from './support/host';
import { rows } from './support/library';
import {
  expectAnalysis,
  expectSaving,
  FOLDER,
  lookForUpgrade,
  savedKeys,
  saveEverything,
  test,
  visit,
} from './support/offline';
import { current, ofTheme, playWrong } from './support/puzzles';

// Several of these fetch the whole site, and then use most of it.
test.describe.configure({ timeout: 120_000 });

const isNext = (address: string) => address.includes('-next.');
const isCode = (address: string) => /assets\/.*\.(js|wasm)$/.test(address);

/** Which releases the page's scripts and modules have come from. */
async function releases(page) {
  const loaded: string[] = await page.evaluate(() =>
    performance.getEntriesByType('resource').map(({ name }) => name),
  );
  return [...new Set(loaded.filter(isCode).map((name) => (isNext(name) ? 'next' : 'first')))];
}

const storage = (page) => page.evaluate(() => ({ ...localStorage }));

test('an upgrade that keeps stored games', async ({ page, host }) => {
  const root = host.address + FOLDER;
  await saveEverything(page, root);
  await openGame(page, root);
  await rushMoves(page, WIN);
  await action(page, 'new-game').click();
  await expect(stones(page)).toHaveCount(0);
  await playMoves(page, '345');
  const before = await storage(page);

  host.sites.set(FOLDER, nextRelease());
  host.asked = [];
  // A visit alone finds the new version, and the game goes on undisturbed.
  await page.addInitScript(() => {
    globalThis.upgraded = new Promise((resolve) =>
      navigator.serviceWorker.addEventListener('controllerchange', () => resolve(null)),
    );
  });
  await openGame(page, root);
  await page.evaluate(() => globalThis.upgraded);
  expect(await releases(page)).toEqual(['first']);
  await expect(stones(page)).toHaveCount(3);
  expect(host.asked.filter((path) => /\.(book|bin|css)$/.test(path))).toEqual([]);

  await host.stop();
  await openGame(page, root);
  expect(await releases(page)).toEqual(['next']);
  await expect(stones(page)).toHaveCount(3);
  expect(await storage(page)).toEqual(before);
  const oldCode = async () => (await savedKeys(page)).filter((key) => isCode(key) && !isNext(key));
  await expect.poll(oldCode).toEqual([]);
  await page.goto(`${root}games/`);
  await expect(rows(page)).toHaveCount(1);
  await expectSaving(page, 'saved');
  await expectAnalysis(page, root);
});

test('an old tab can still start its engine after an upgrade', async ({ context, page, host }) => {
  const root = host.address + FOLDER;
  await visit(page, `${root}en/puzzles/?id=${ofTheme('block').id}`);
  await expect.poll(async () => `${await savedKeys(page)}`).toMatch(/engine_bg/);
  expect(page.workers()).toEqual([]);

  host.sites.set(FOLDER, nextRelease());
  expect(await lookForUpgrade(page)).toBe('activated');
  const other = await context.newPage();
  await visit(other, `${root}en/puzzles/`);
  expect(await releases(other)).toEqual(['next']);
  await expect.poll(async () => `${await savedKeys(other)}`).toMatch(/engine_bg[\w-]+-next/);

  await playWrong(page, await current(page));
  await expect(page.locator('[data-reason]')).toBeVisible(SLOW);
  expect(page.workers().map((worker) => isNext(worker.url()))).toEqual([false]);
  expect(await releases(page)).toEqual(['first']);
});

test.describe('a deploy that is under way', () => {
  test.use({ expectedErrors: /net::ERR_|integrity|when fetching the script/ });

  test('installs only once it is whole', async ({ page, host }) => {
    const root = host.address + FOLDER;
    await visit(page, root);
    const stale = 'en/guide/index.html';
    const halfway = nextRelease().set(stale, host.sites.get(FOLDER).get(stale));
    host.sites.set(FOLDER, halfway);
    expect(await lookForUpgrade(page)).toBe('redundant');
    await openGame(page, root);
    expect(await releases(page)).toEqual(['first']);

    host.sites.set(FOLDER, nextRelease());
    await expect.poll(() => lookForUpgrade(page)).toBe('activated');
    await openGame(page, root);
    expect(await releases(page)).toEqual(['next']);
  });

  test('does not stop a press on “Save everything”', async ({ page, host }) => {
    const root = host.address + FOLDER;
    await visit(page, `${root}games/`);
    await expectSaving(page, 'ready');
    host.sites.set(FOLDER, nextRelease());
    await action(page, 'save-offline').click();
    await expectSaving(page, 'saved');
    await host.stop();
    await expectAnalysis(page, root);
    expect(await releases(page)).toEqual(['next']);
  });
});
