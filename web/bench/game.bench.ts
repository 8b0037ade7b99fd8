// Prints figures and judges none: they depend on the machine.

import { column, expectStatus, PHONE } from '../tests/support/board';
import { test } from '../tests/support/fixture';
import { action, DRAW, openGame, openStored, storedGame, WIN } from '../tests/support/game';
import { importFile, openGames } from '../tests/support/library';
import { manyGames } from '../tests/support/saved';
import { bytesOf, quantile } from './figures';

const GAMES = 3;
const KEPT_GAMES = 50_000;
const WINNING_PRESSES = 20;

test.use({ viewport: PHONE });

for (const home of ['/', '/en/']) {
  test(`first load of ${home}`, async ({ page }) => {
    const requests = [];
    page.on('requestfinished', (request) => requests.push(request));
    await openGame(page, home);
    await page.waitForLoadState('networkidle');
    for (const request of requests) {
      const encoding = await (await request.response()).headerValue('content-encoding');
      const bytes = await bytesOf([request]);
      const path = new URL(request.url()).pathname;
      console.log(`${String(bytes).padStart(7)}  ${path} (${encoding ?? 'uncompressed'})`);
    }
    console.log(`${String(await bytesOf(requests)).padStart(7)}  bytes in all, with headers`);
  });
}

/** For each click: the frame that first holds its stone, and the time until it is laid out. */
function watchPresses() {
  window.presses = [];
  const count = () => document.querySelectorAll('[data-stone]').length;
  const watch = (event) => {
    if (!event.target.closest('[data-column]')) return;
    const before = count();
    const press = { frames: 0, ms: 0 };
    const observer = new MutationObserver(() => {
      if (count() === before) return;
      document.body.getBoundingClientRect();
      press.ms = performance.now() - event.timeStamp;
      observer.disconnect();
    });
    observer.observe(document.body, { subtree: true, attributeFilter: ['data-stone'] });
    const nextFrame = () => {
      press.frames += 1;
      if (count() > before) window.presses.push(press);
      else requestAnimationFrame(nextFrame);
    };
    requestAnimationFrame(nextFrame);
  };
  addEventListener('click', watch, { capture: true });
}

test('press to stone', async ({ page }) => {
  await openGame(page);
  await page.evaluate(watchPresses);
  const session = await page.context().newCDPSession(page);
  await session.send('Performance.enable', { timeDomain: 'threadTicks' });
  for (let game = 0; game < GAMES; game += 1) {
    for (const move of DRAW) await column(page, move).click();
    await action(page, 'new-game').click();
  }
  const presses = await page.evaluate(() => window.presses);
  const times = presses.map(({ ms }) => ms);
  const at = (share) => quantile(times, share).toFixed(1);
  const frames = Math.max(...presses.map((press) => press.frames));
  console.log(`${presses.length} presses: the stone is drawn by frame ${frames} after the press`);
  console.log(`press to layout: median ${at(0.5)} ms, 95% ${at(0.95)} ms, worst ${at(1)} ms`);

  const { metrics } = await session.send('Performance.getMetrics');
  const work = metrics.filter(({ name }) => /^(Script|RecalcStyle|Layout)Duration$/.test(name));
  for (const { name, value } of work) {
    console.log(`${name}: ${((value * 1000) / presses.length).toFixed(1)} ms of CPU a press`);
  }
});

test('the winning press with 50,000 kept games', async ({ page }) => {
  test.setTimeout(300_000);
  await openGames(page);
  const start = Date.now();
  await importFile(page, manyGames(KEPT_GAMES));
  await page.locator('[data-import="done"]').waitFor({ timeout: 240_000 });
  console.log(`the import of ${KEPT_GAMES} games: ${Date.now() - start} ms`);

  const times = [];
  while (times.length < WINNING_PRESSES) {
    await openStored(page, storedGame(WIN.slice(0, -1)));
    await page.evaluate(() => {
      // A task that is posted from a frame's callback runs once that frame has been painted.
      const afterPaint = (done) => requestAnimationFrame(() => setTimeout(done));
      window.shown = new Promise((resolve) => {
        const time = ({ timeStamp }) => afterPaint(() => resolve(performance.now() - timeStamp));
        addEventListener('click', time, { capture: true });
      });
    });
    await column(page, WIN.at(-1)).click();
    times.push(await page.evaluate(() => window.shown));
    await expectStatus(page, 'won-1');
  }
  const at = (share) => quantile(times, share).toFixed(1);
  console.log(
    `winning press to paint, ${times.length} times: median ${at(0.5)} ms, worst ${at(1)} ms`,
  );

  const opened = Date.now();
  await openGames(page);
  console.log(`My games opens in ${Date.now() - opened} ms`);
});
