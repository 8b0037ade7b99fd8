import { expectAccessible } from './support/axe';
import { playMoves, stones } from './support/board';
import { expect, SLOW } from './support/fixture';
import { action } from './support/game';
import { exportedSite } from './support/host';
import { finishAsTold, followLine, phase } from './support/learning';
import { OPEN_THREE_GAME, rows } from './support/library';
import {
  expectAnalysis,
  expectGame,
  expectPage,
  expectPuzzle,
  expectSaving,
  FOLDER,
  savedKeys,
  saveEverything,
  test,
  visit,
} from './support/offline';
import { openMoves } from './support/review';
import { createRoom } from './support/room';

// Several of these fetch the whole site, and then use most of it.
test.describe.configure({ timeout: 120_000 });

async function expectEverything(page, root: string) {
  await expectGame(page, root);
  await expectAnalysis(page, `${root}en/`);
  await expectPuzzle(page, root);
  await page.goto(`${root}en/computer/`);
  await playMoves(page, '4');
  await expect(stones(page)).toHaveCount(2, SLOW);
  await openMoves(page, `${root}en/review/?pos=${OPEN_THREE_GAME}`);
  await expect(page.locator('[data-departure]')).toBeVisible(SLOW);
  await page.goto(`${root}en/games/`);
  await expect(rows(page)).toHaveCount(1);
  await expectSaving(page, 'saved');
  await page.goto(`${root}learn/?lesson=centre#step=4`);
  await playMoves(page, '4');
  await expect(phase(page)).toHaveAttribute('data-phase', 'done');
  await page.goto(`${root}openings/?train=red`);
  await followLine(page, 'pointer');
  await action(page, 'finish').click();
  await expect(phase(page)).toHaveAttribute('data-phase', 'open', SLOW);
  await page.goto(`${root}finish/?pos=1544325455344573236334511`);
  await finishAsTold(page, 'pointer');
  await page.goto(`${root}teachers/`);
  await page.locator('.plan a[href*="worksheet"]').click();
  await expect(page.locator('[data-sheet-page] [data-puzzle]')).toHaveCount(6);
  await page.goto(`${root}en/`);
  await action(page, 'today').click();
  await expect(page.locator('[data-course]')).toHaveAttribute('data-course', '1');
}

async function expectOnlyGameAndGuide(page, root: string) {
  await expectGame(page, `${root}en/`);
  for (const [path, language] of Object.entries({ 'guide/?a=1': 'ko', 'en/guide?a=1': 'en' })) {
    await page.goto(`${root}${path}#rules`);
    await expect(page.locator('html')).toHaveAttribute('lang', language);
    await expect(page.locator('[data-exercise] [data-column]').first()).toBeVisible();
    await expect(page).toHaveURL(/\?a=1#rules$/);
  }
  for (const path of ['en/no/such/page', 'en/analysis?pos=44']) {
    await page.goto(root + path);
    await expect(page.locator('h1')).toHaveText('This page is not saved yet');
    await expect(page.locator('main')).toHaveCSS('text-align', 'center');
  }
}

test.describe('a game, an analysis, a puzzle and learning with the network off', () => {
  test('served', async ({ page, served }) => {
    await saveEverything(page, `${served.address}/`);
    served.cut();
    await expectEverything(page, `${served.address}/`);
  });

  test('exported under a sub-path', async ({ page, host }) => {
    host.sites.set(FOLDER, exportedSite());
    await saveEverything(page, host.address + FOLDER);
    const engines = (await savedKeys(page)).filter((key) => key.includes('engine_bg'));
    expect(engines).toEqual([expect.stringContaining('engine_bg-simd-')]);
    await host.stop();
    await expectEverything(page, host.address + FOLDER);
  });
});

test.describe('one visit to any page saves the game and the guide', () => {
  test('served', async ({ page, served }) => {
    await visit(page, `${served.address}/friend`);
    served.cut();
    await expectOnlyGameAndGuide(page, `${served.address}/`);
    await expectAccessible(page);
    await page.goto(`${served.address}/friend`);
    await expect(page.locator('h1')).toHaveText('친구와 두려면 인터넷이 필요합니다');
    served.mend();
    await page.getByRole('link', { name: '다시 불러오기' }).click();
    await expect(action(page, 'create')).toBeVisible();
  });

  test('exported under a sub-path', async ({ page, host }) => {
    await visit(page, host.address + FOLDER);
    expect(host.asked.filter((path) => /engine|book|puzzles/.test(path))).toEqual([]);
    await host.stop();
    await expectOnlyGameAndGuide(page, host.address + FOLDER);
  });
});

test('the worker keeps no room, and leaves the API to the server', async ({ page, served }) => {
  await visit(page, `${served.address}/en/friend`);
  const handled: string[] = [];
  page.on('response', (response) => {
    if (response.fromServiceWorker()) handled.push(new URL(response.url()).pathname);
  });
  await action(page, 'create').click();
  await expectPage(page, 'room');
  for (const path of ['/health', '/preview/44.png', '/en/guide']) {
    await page.evaluate(async (path) => void (await fetch(path)), path);
  }
  expect(handled).toContain('/en/guide');
  expect(handled.filter((path) => /^\/(api|health|preview)\b/.test(path))).toEqual([]);
  expect((await savedKeys(page)).filter((key) => key.includes('/r/'))).toEqual([]);
});

test('two copies on one origin keep their own files', async ({ page, host }) => {
  host.sites.set('/other/', exportedSite());
  await visit(page, host.address + FOLDER);
  const first = await savedKeys(page);
  await visit(page, `${host.address}/other/`);
  // The second load is the one after which a worker tidies up.
  await visit(page, `${host.address}/other/games/`);
  await expectSaving(page, 'ready');
  await host.stop();
  await expectGame(page, host.address + FOLDER);
  expect(await savedKeys(page)).toEqual(expect.arrayContaining(first));
  expect(await page.evaluate(() => caches.keys())).toHaveLength(2);
});

test('a room reloaded offline says so, and goes back in by itself', async ({ page, served }) => {
  await visit(page, `${served.address}/en/friend`);
  const link = await createRoom(page, { home: `${served.address}/en/` });
  served.cut();
  await page.reload();
  await expect(page.locator('h1')).toHaveText('The room cannot be reached');
  await expect(page.locator('main')).toHaveCSS('text-align', 'center');
  await expect(page).toHaveURL(link);
  served.mend();
  await expect(page.locator('[data-link="invite"]')).toHaveValue(link, SLOW);
});
