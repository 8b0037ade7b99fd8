import {
  MIDDLE,
  OPEN_THREE,
  openAnalysis,
  paste,
  scores,
  shownScores,
  verdict,
  WIN_NOW,
} from './support/analysis';
import { column, expectStatus, stones } from './support/board';
import { holdEngine, openMatch, withoutSimd } from './support/computer';
import { expect, SLOW, test } from './support/fixture';
import { action, note } from './support/game';
import { watchFor } from './support/look';

const PARTS = '**/book/*/*.book';
/** Whatever Yellow plays, Red wins with its fourth stone. */
const ALL_LOST = Array(7).fill('-18');

test('one part of the book gives the scores, and a late position needs none', async ({ page }) => {
  const parts = [];
  page.on('response', (response) => response.url().endsWith('.book') && parts.push(response));
  await openAnalysis(page, MIDDLE);
  expect(parts).toEqual([]);

  await page.goto('/analysis');
  expect(await shownScores(page)).toEqual(['-2', '-1', '0', '1', '0', '-1', '-2']);
  expect(parts[0].url()).toMatch(/\/01-000\.book$/);
  const headers = await parts[0].allHeaders();
  expect(headers['cache-control']).toContain('immutable');
  expect(headers['content-encoding']).toBeUndefined();
});

for (const simd of [true, false]) {
  test(`a browser ${simd ? 'with' : 'without'} SIMD loads its module alone`, async ({ page }) => {
    const modules = [];
    page.on('request', (request) => /engine_bg/.test(request.url()) && modules.push(request.url()));
    if (!simd) await withoutSimd(page);
    // The book has these seven scores, and the next seven take a search.
    await page.goto('/analysis?pos=44444456233');
    expect(await shownScores(page)).toEqual(['-3', '-4', '-1', '-', '-4', '-1', '-2']);
    await column(page, 6).click();
    await expect.poll(() => shownScores(page)).toEqual(['-2', '-2', '0', '-', '1', '1', '-1']);
    expect(modules.map((url) => url.includes('-simd-'))).toEqual([simd]);
  });
}

test('a part that the index does not list is not asked for', async ({ page, context }) => {
  const asked = [];
  page.on('request', (request) => request.url().endsWith('.book') && asked.push(request.url()));
  await context.route('**/book/*/index.json', (route) => route.fulfill({ json: ['00-000'] }));
  await openAnalysis(page, OPEN_THREE);
  expect(asked).toEqual([]);
});

test('no answer is shown for a position that has been left', async ({ page }) => {
  await openAnalysis(page, WIN_NOW.slice(0, -1));
  const before = (await shownScores(page)).join();
  await openAnalysis(page, WIN_NOW);
  const after = (await shownScores(page)).join();

  const seen = await page.evaluate(async () => {
    const all = (selector) => [...document.querySelectorAll(selector)];
    const states = new Set();
    new MutationObserver(() => {
      const shown = all('[data-score]').map((score) => score.dataset.score);
      const stones = all('[data-stone]').length;
      if (shown.length > 0) states.add(`${stones} ${shown}`);
      for (const { dataset } of all('[data-reason]')) states.add(`${stones} ${dataset.reason}`);
    }).observe(document.body, { subtree: true, childList: true, attributes: true });
    // Pauses of every length leave answers at every stage of their way.
    for (const pause of [0, 0, 1, 2, 4, 8, 16, 32, 64, 0, 128, 500]) {
      for (const name of ['back', 'forward']) {
        all(`[data-action="${name}"]`)[0].click();
        await new Promise((resolve) => setTimeout(resolve, pause));
      }
    }
    return [...states];
  });
  expect(seen).not.toEqual([]);
  expect([`13 ${before}`, '13 must-block', `14 ${after}`, '14 win-now']).toEqual(
    expect.arrayContaining(seen),
  );
});

test.describe('when a download fails', () => {
  test.use({ expectedErrors: /Failed to load resource|Failed to fetch/ });

  for (const [name, address, answer] of [
    ['a refused part', PARTS, (route) => route.fulfill({ status: 503 })],
    ['a damaged part', PARTS, (route) => route.fulfill({ body: 'SMKB\x01 cut short' })],
    ['a lost index', '**/book/*/index.json', (route) => route.abort()],
  ] as const) {
    test(`it searches in place of ${name}`, async ({ page, context }) => {
      let failures = 0;
      await context.route(address, (route) => {
        failures += 1;
        return answer(route);
      });
      await openAnalysis(page, OPEN_THREE);
      expect(await shownScores(page)).toEqual(ALL_LOST);
      expect(failures).toBeGreaterThan(0);
    });
  }

  test('a stalled part shows work, then a search answers', async ({ page, context }) => {
    await context.route(PARTS, () => undefined);
    const expectWorkShown = await watchFor(page, '[data-engine="working"]');
    await page.goto(`/analysis?pos=${OPEN_THREE}`);
    await expectWorkShown();
    expect(await shownScores(page)).toEqual(ALL_LOST);
    await expect(verdict(page)).toBeVisible();
  });

  test('a long search gives way to the next position', async ({ page, context }) => {
    await context.route(PARTS, (route) => route.abort());
    await page.goto('/en/analysis');
    await expect(page.locator('[data-engine="stalled"]')).toBeVisible();
    await expect(scores(page)).toHaveCount(0);
    await paste(page, WIN_NOW);
    expect((await shownScores(page))[6]).toBe('14');
    await expect(page.locator('[data-engine]')).toHaveCount(0);
  });

  for (const file of ['worker-*.js', 'engine_bg-*.wasm']) {
    test(`without ${file} the board still plays, and can retry`, async ({ page, context }) => {
      await context.route(`**/assets/${file}`, (route) => route.abort());
      await page.goto(`/analysis?pos=${MIDDLE}`);
      await expect(page.locator('[data-engine="failed"]')).toBeVisible();
      await column(page, 7).click();
      await expectStatus(page, 'turn-2');
      await expect(page.locator('[data-engine="failed"]')).toBeVisible();
      await context.unrouteAll();
      await action(page, 'retry').click();
      await expect(scores(page)).toHaveCount(7, SLOW);
    });
  }
});

test.describe('when a download hangs', () => {
  test.beforeEach(({ page }) => page.clock.install());

  for (const file of ['worker-*.js', 'engine_bg-*.wasm']) {
    test(`the page comes to say that ${file} is missing, and can retry`, async ({
      page,
      context,
    }) => {
      let isHanging = true;
      await context.route(`**/assets/${file}`, (route) => isHanging || route.continue());
      await page.goto(`/analysis?pos=${MIDDLE}`);
      await expect(page.locator('[data-engine="working"]')).toBeVisible();
      await page.clock.fastForward(10_000);
      await expect(page.locator('[data-engine="failed"]')).toBeVisible();
      isHanging = false;
      await action(page, 'retry').click();
      await expect(scores(page)).toHaveCount(7, SLOW);
    });
  }

  test('an engine that was only slow goes on by itself', async ({ page }) => {
    const release = await holdEngine(page);
    await openMatch(page, { moves: '4' });
    await page.clock.fastForward(10_000);
    await expect(note(page)).toContainText('could not move');
    release();
    await expect(stones(page)).toHaveCount(2, SLOW);
    await expect(note(page)).toBeEmpty();
  });
});
