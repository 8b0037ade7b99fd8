// The exported site in a folder of a plain file server.

import { shownScores } from './support/analysis';
import { expectAccessible } from './support/axe';
import { column, expectStatus, playMoves, rushMoves, stones } from './support/board';
import { test as base, expect, SLOW } from './support/fixture';
import { action, WIN } from './support/game';
import { exportedSite, Host } from './support/host';
import { expectPhase, ofTheme } from './support/puzzles';
import { openMoves } from './support/review';

const FOLDER = '/3학년 2반/사목/';

/** The site is at `FOLDER`, and a request for anything else fails the test. */
const test = base.extend<{ flags: string[]; host: Host }>({
  flags: [[], { option: true }],
  host: async ({ flags }, use) => {
    const host = new Host();
    host.sites.set(FOLDER, exportedSite(...flags));
    await host.start();
    await use(host);
    await host.stop();
    expect(host.missed).toEqual([]);
  },
  baseURL: ({ host }, use) => use(host.address + FOLDER),
});

const tab = (page, name: string) => page.locator(`.site-pages a[href$="/${name}/"]`);

for (const [name, flags] of [
  ['with no flag', []],
  ['with its folder named', ['--base-path', FOLDER.slice(1, -1)]],
] as const) {
  test.describe(name, () => {
    test.use({ flags: [[...flags], { scope: 'test' }] });

    test('a game leads to its review, and on to the analysis', async ({ page, baseURL }) => {
      await page.goto(FOLDER.slice(0, -1));
      await expect(page.locator('a[href*="friend"]')).toHaveCount(0);
      await rushMoves(page, WIN);
      await expectStatus(page, 'won-1');
      await action(page, 'review').click();
      const review = new URL(`review/?pos=${WIN}&game=`, baseURL).href;
      await expect(page).toHaveURL(({ href }) => href.startsWith(review));
      await openMoves(page);
      await action(page, 'analyse').click();
      await expect(page).toHaveURL(/\/analysis\/\?pos=\d+/);
      await shownScores(page);
    });

    test('the analysis uses the book, and its links outlast a move', async ({ page, host }) => {
      await page.goto('en/analysis?pos=4');
      expect(await shownScores(page)).toEqual(['-4', '-2', '-2', '-1', '-2', '-2', '-4']);
      expect(host.asked.some((path) => path.endsWith('.book'))).toBe(true);
      await playMoves(page, '5');
      await expect(page).toHaveURL('en/analysis/?pos=45');
      await page.locator('.site-language').click();
      await expect(page).toHaveURL('analysis/?pos=45');
      await expect(stones(page)).toHaveCount(2);
      await tab(page, 'games').click();
      await expect(page).toHaveURL('games/');
      await expect(page.locator('[data-copy="static"]')).toContainText('서버가 없어');
    });

    test('the guide, the computer and a puzzle are played', async ({ page }) => {
      await page.goto('en/guide#open-three');
      const lesson = page.locator('#open-three');
      await rushMoves(lesson, '44553');
      await expect(lesson.locator('[data-solved]')).toBeVisible();

      await page.locator('.site-tabs a').first().click();
      await tab(page, 'computer').click();
      await expectStatus(page, 'turn-1');
      await playMoves(page, '4');
      await expect(stones(page)).toHaveCount(2, SLOW);

      const puzzle = ofTheme('win-now');
      await page.goto(`en/puzzles/index.html?id=${puzzle.id}`);
      await expectPhase(page, 'open');
      await column(page, puzzle.solutions[0]).click();
      await expectPhase(page, 'solved');
    });
  });
}

test.describe('with a server for play by link', () => {
  test.use({ flags: ({ server }, use) => use(['--server', server, '--base-path', FOLDER]) });

  test('the friend tab leads there, in the same language', async ({ page, server }) => {
    await page.goto('en/');
    await page.locator('.site-pages a[href*="friend"]').click();
    await expect(page).toHaveURL(`${server}/en/friend`);
    await expect(page.locator('#friend button').first()).toBeVisible();
  });

  test('the page for unknown paths needs no other file, and leads home', async ({ page, host }) => {
    await page.goto('404.html');
    expect(host.asked).toHaveLength(1);
    await expect(page.locator('main')).toHaveCSS('text-align', 'center');
    await expectAccessible(page);
    await page.getByRole('link', { name: 'Play a game' }).click();
    await expect(page).toHaveURL('en/');
    await expectStatus(page, 'turn-1');
  });
});

test.describe('without a header from the host', () => {
  test.use({ expectedErrors: /Content Security Policy|Policy violation/ });

  test('a page still runs no inline script', async ({ page }) => {
    await page.goto('guide/');
    const title = await page.evaluate(() => {
      const text = 'document.title = "ran"';
      document.head.append(Object.assign(document.createElement('script'), { text }));
      return document.title;
    });
    expect(title).toContain('사목');
  });
});
