// Prints figures and judges none: they depend on the machine.
//
// SAMOK_GAMES names a file with one game's digits at the start of each line; without it the games
// are seeded ones of the engine's own. SAMOK_GAME_LIMIT takes only so many.

import { readFileSync } from 'node:fs';
import { PHONE } from '../tests/support/board';
import { test } from '../tests/support/fixture';
import { bytesOf, quantile } from './figures';

const SEEDED_GAMES = 20;
const COLD_PLIES = [0, 4, 7, 8, 9, 10, 11, 12];
const COLD_GAMES = 3;
const limit = Number(process.env.SAMOK_GAME_LIMIT) || undefined;
const READY = '[data-score]';
const REVIEWED = '[data-takeaway]';

const ms = (times, share) => `${quantile(times, share).toFixed(0)} ms`;

/** Plays a best column three times in four, and otherwise any. */
async function seededGame(page, seed) {
  let state = seed;
  const below = (count) => {
    state = (state * 48271) % 2147483647;
    return state % count;
  };
  for (let moves = ''; ; ) {
    await page.goto(`/analysis?pos=${moves}`);
    await page.locator(`${READY}, [data-verdict]`).first().waitFor();
    const choices = await page
      .locator(below(4) ? '[data-best]' : '[data-outcome]')
      .evaluateAll((all) => all.map((one) => [...one.parentElement.children].indexOf(one) + 1));
    if (choices.length === 0) return moves;
    moves += choices[below(choices.length)];
  }
}

async function gamesToTime(page) {
  const file = process.env.SAMOK_GAMES;
  if (file) return (readFileSync(file, 'utf8').match(/^[1-7]+/gm) ?? []).slice(0, limit);
  const games = [];
  while (games.length < (limit ?? SEEDED_GAMES)) {
    games.push(await seededGame(page, 1000 + games.length));
  }
  return games;
}

/** Runs in the page: the time from each press of "forward" to the scores, and to the reasons. */
async function stepThrough(plies) {
  const find = (selector) => document.querySelector(selector);
  const appears = (selector) =>
    new Promise((resolve) => {
      const observer = new MutationObserver(check);
      function check() {
        if (!find(selector)) return;
        observer.disconnect();
        resolve(performance.now());
      }
      observer.observe(document.body, { subtree: true, childList: true, attributes: true });
      check();
    });
  const waits = [];
  await appears('[data-verdict]');
  for (let ply = 1; ply < plies; ply += 1) {
    const pressed = performance.now();
    find('[data-action="forward"]').click();
    await appears(`[data-ply="${ply}"][aria-current]`);
    const scores = (await appears('[data-score]')) - pressed;
    waits.push({ scores, reasons: (await appears('[data-verdict]')) - pressed });
  }
  return waits;
}

/** The WebAssembly memory and the JavaScript heap of the one worker, in bytes. */
async function workerMemory(browser) {
  const session = await browser.newBrowserCDPSession();
  const { targetInfos } = await session.send('Target.getTargets');
  const { targetId } = targetInfos.find(({ type }) => type === 'worker');
  const { sessionId } = await session.send('Target.attachToTarget', { targetId, flatten: false });
  const ask = (method, params = {}) =>
    new Promise((resolve) => {
      session.on('Target.receivedMessageFromTarget', ({ message }) => {
        const { id, result } = JSON.parse(message);
        if (id === 1) resolve(result);
      });
      const message = JSON.stringify({ id: 1, method, params });
      session.send('Target.sendMessageToTarget', { sessionId, message });
    });
  const heap = await ask('Runtime.getHeapUsage');
  const prototype = await ask('Runtime.evaluate', { expression: 'WebAssembly.Memory.prototype' });
  const { objects } = await ask('Runtime.queryObjects', {
    prototypeObjectId: prototype.result.objectId,
  });
  const memories = await ask('Runtime.callFunctionOn', {
    objectId: objects.objectId,
    functionDeclaration: 'function () { return this.reduce((n, m) => n + m.buffer.byteLength, 0) }',
  });
  await session.detach();
  return memories.result.value + heap.totalSize;
}

test('the engine', async ({ browser, baseURL }) => {
  test.setTimeout(0);
  /** Uses a page with an empty cache and no worker yet. */
  async function fresh(use) {
    const page = await browser.newPage({ baseURL, viewport: PHONE });
    page.setDefaultTimeout(0);
    // A question to a crashed page's worker would wait for ever.
    const crash = new Promise((_, reject) =>
      page.on('crash', () => reject(new Error(`The browser crashed on ${page.url()}`))),
    );
    return Promise.race([use(page), crash]).finally(() => page.close());
  }
  const games = await fresh(gamesToTime);

  const waits = [];
  let memory = 0;
  for (const game of games) {
    await fresh(async (page) => {
      // With the answers hidden, nothing is searched before the first position.
      await page.goto(`/analysis?pos=${game}&hide=1`);
      await page.locator('[data-action="first"]').click();
      await page.locator('[data-action="reveal"]').click();
      waits.push(...(await page.evaluate(stepThrough, game.length)));
      memory = Math.max(memory, await workerMemory(browser));
    });
  }
  console.log(`${games.length} games, ${waits.length} positions, each game from an empty cache`);
  for (const [name, kind] of [
    ['seven columns (target: 99% within 150 ms)', 'scores'],
    ['their reasons too', 'reasons'],
  ]) {
    const times = waits.map((wait) => wait[kind]);
    console.log(`${name}: median ${ms(times, 0.5)}, 99% ${ms(times, 0.99)}, worst ${ms(times, 1)}`);
  }

  const reviews = [];
  for (const game of games) {
    await fresh(async (page) => {
      await page.goto(`/review?pos=${game}`, { waitUntil: 'commit' });
      const shown = (selector) => document.querySelector(selector) && performance.now();
      reviews.push(await (await page.waitForFunction(shown, REVIEWED)).jsonValue());
      memory = Math.max(memory, await workerMemory(browser));
    });
  }
  console.log(
    `a review, from navigation (target: median 1 s): median ${ms(reviews, 0.5)}, worst ${ms(reviews, 1)}`,
  );

  let bytes = 0;
  const cold = games
    .slice(0, COLD_GAMES)
    .flatMap((game) =>
      COLD_PLIES.filter((ply) => ply < game.length).map((ply) => game.slice(0, ply)),
    );
  for (const moves of cold) {
    await fresh(async (page) => {
      const requests = [];
      page.on('request', (request) => requests.push(request));
      await page.goto(`/analysis?pos=${moves}`, { waitUntil: 'commit' });
      await page.waitForFunction((selector) => document.querySelector(selector), READY);
      // What was asked for as the scores came counts too.
      bytes = Math.max(bytes, await bytesOf(requests));
    });
  }
  console.log(`fetched before the first scores (target: 450 KB): ${Math.ceil(bytes / 1e3)} KB`);
  console.log(`the worker's memory (target: 96 MB): ${Math.ceil(memory / 1e6)} MB`);
});
