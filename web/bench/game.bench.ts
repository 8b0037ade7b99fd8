// Prints figures and judges none: they depend on the machine.

import { column, PHONE } from '../tests/support/board';
import { test } from '../tests/support/fixture';
import { action, DRAW, openGame } from '../tests/support/game';
import { quantile } from './quantile';

const GAMES = 3;

test.use({ viewport: PHONE });

for (const home of ['/', '/en/']) {
  test(`first load of ${home}`, async ({ page }) => {
    const requests = [];
    page.on('requestfinished', (request) => requests.push(request));
    await openGame(page, home);
    await page.waitForLoadState('networkidle');
    let total = 0;
    for (const request of requests) {
      const { responseBodySize, responseHeadersSize } = await request.sizes();
      const encoding = await (await request.response()).headerValue('content-encoding');
      const bytes = responseBodySize + responseHeadersSize;
      total += bytes;
      const path = new URL(request.url()).pathname;
      console.log(`${String(bytes).padStart(7)}  ${path} (${encoding ?? 'uncompressed'})`);
    }
    console.log(`${String(total).padStart(7)}  bytes in all, with headers`);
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
