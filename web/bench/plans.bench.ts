// Prints how long "Finish the win" waits for its plan, on a page that has just been opened.
//
// SAMOK_GAMES names a file of games, and SAMOK_GAME_LIMIT takes only so many.

import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { PHONE } from '../tests/support/board';
import { binary, test } from '../tests/support/fixture';
import { quantile } from './figures';

const file = process.env.SAMOK_GAMES;
const limit = Number(process.env.SAMOK_GAME_LIMIT) || undefined;

/** The games' won positions of 12 to 23 stones that are six or more moves from the end. */
function wonPositions() {
  const games = (readFileSync(file, 'utf8').match(/^[1-7]+/gm) ?? []).slice(0, limit);
  const cuts = games.flatMap((game) =>
    Array.from({ length: Math.min(game.length, 24) - 12 }, (_, more) => game.slice(0, 12 + more)),
  );
  const input = cuts.join('\n');
  const lines = execFileSync(binary, ['solve', '--json'], { input, encoding: 'utf8' });
  const solved = lines
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  const played = ({ moves, score }) => Math.floor((moves.length + Number(score < 0)) / 2);
  return solved.filter((it) => it.score !== 0 && 22 - Math.abs(it.score) - played(it) >= 6);
}

/** Runs in the page: the wait from the question to its answer, and the longest task since. */
function watchPlan() {
  const post = Worker.prototype.postMessage;
  window.planned = new Promise((resolve) => {
    Worker.prototype.postMessage = function (question) {
      if (question.task === 'finish') {
        const asked = performance.now();
        let longest = 0;
        new PerformanceObserver((tasks) => {
          longest = Math.max(longest, ...tasks.getEntries().map(({ duration }) => duration));
        }).observe({ type: 'longtask' });
        this.addEventListener('message', ({ data }) => {
          if (data.id !== question.id || !data.answer) return;
          const wait = performance.now() - asked;
          setTimeout(() => resolve({ wait, longest }), 20);
        });
      }
      post.call(this, question);
    };
  });
}

test('the wait for a plan', async ({ page }) => {
  test.skip(!file, 'SAMOK_GAMES is not set');
  test.setTimeout(0);
  await page.setViewportSize(PHONE);
  await page.addInitScript(watchPlan);
  const runs = [];
  for (const { moves } of wonPositions()) {
    await page.goto(`/finish?pos=${moves}`);
    runs.push({ stones: moves.length, ...(await page.evaluate(() => window.planned)) });
  }
  for (const [least, most] of [
    [12, 23],
    [12, 15],
  ]) {
    const waits = runs
      .filter(({ stones }) => stones >= least && stones <= most)
      .map((it) => it.wait);
    const figures = [0.5, 0.99, 1].map((share) => `${quantile(waits, share).toFixed(0)} ms`);
    console.log(
      `${waits.length} plans of ${least} to ${most} stones: median, 99%, worst ${figures.join(', ')}`,
    );
  }
  const longest = Math.max(...runs.map((run) => run.longest));
  console.log(`the page's longest task meanwhile: ${longest ? `${longest} ms` : 'under 50 ms'}`);
});
