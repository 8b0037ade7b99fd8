// Prints figures and judges none: they depend on the machine.
//
// One worker scores the seven columns at every turn of the games in SAMOK_GAMES, once with SIMD and
// once without. A time is taken inside the worker, from the question or from the arrival of its
// part of the book, so it holds unpacking and searching but no network.

import { readFileSync } from 'node:fs';
import { addEngine, openComputer, withoutSimd } from '../tests/support/computer';
import { test } from '../tests/support/fixture';
import { quantile } from './figures';

/** Runs in the worker. */
function timeAnswers() {
  let began = 0;
  const begin = (value) => {
    began = performance.now();
    return value;
  };
  const [bytes, post] = [Response.prototype.arrayBuffer, self.postMessage];
  self.addEventListener('message', begin);
  Response.prototype.arrayBuffer = function () {
    return bytes.call(this).then(begin);
  };
  self.times = [];
  self.postMessage = (message) => {
    if ('answer' in message) self.times.push(performance.now() - began);
    post(message);
  };
}

for (const simd of [true, false]) {
  test(`the search for seven columns, ${simd ? 'with' : 'without'} SIMD`, async ({ page }) => {
    test.skip(!process.env.SAMOK_GAMES, 'SAMOK_GAMES names no file');
    test.setTimeout(0);
    const games = readFileSync(process.env.SAMOK_GAMES, 'utf8').match(/^[1-7]+/gm);
    const turns = games.flatMap((game) => [...game].map((_, ply) => game.slice(0, ply)));
    const positions = [...new Set(turns)];
    if (!simd) await withoutSimd(page);
    await openComputer(page);
    await addEngine(page);
    await page.evaluate(() => window.ask('levelStanding', []));
    const worker = page.workers().at(-1);
    await worker.evaluate(timeAnswers);
    await page.evaluate(async (positions) => {
      for (const moves of positions) await window.ask('scores', moves);
    }, positions);
    const times = await worker.evaluate(() => self.times);
    const [median, rare, worst] = [0.5, 0.99, 1].map((share) => quantile(times, share).toFixed(1));
    console.log(
      `${times.length} positions: median ${median} ms, 99% ${rare} ms, worst ${worst} ms`,
    );
  });
}
