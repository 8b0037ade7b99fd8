// Prints figures and judges none: they depend on the machine.
//
// Each level plays seeded games against levels 3 to 6, starting every other one, until it has made
// SAMOK_MOVES moves. A time runs from the page's question to the worker's answer, and includes
// fetching parts of the book.

import { addEngine, openComputer } from '../tests/support/computer';
import { test } from '../tests/support/fixture';
import { quantile } from './figures';

const moveCount = Number(process.env.SAMOK_MOVES) || 300;

/** Runs in the page. */
async function timeMoves({ level, moveCount }) {
  const times = [];
  await window.ask('levelStanding', []);
  for (let game = 0; times.length < moveCount; game += 1) {
    const rival = { level: 3 + ((game >> 1) % 4), seed: 2 * game + 1 };
    for (let moves = ''; times.length < moveCount; ) {
      const own = moves.length % 2 === game % 2;
      const turn = { moves, ...(own ? { level, seed: 2 * game } : rival) };
      const asked = performance.now();
      const column = await window.ask('computerMove', turn);
      if (column === null) break;
      if (own) times.push(performance.now() - asked);
      moves += column;
    }
  }
  return times;
}

test('the time that each level takes to have its move', async ({ page }) => {
  test.setTimeout(0);
  console.log('| level | moves | median | 99th percentile | worst |\n|---|---|---|---|---|');
  for (let level = 1; level <= 7; level += 1) {
    await openComputer(page);
    await addEngine(page);
    const times = await page.evaluate(timeMoves, { level, moveCount });
    const figures = [0.5, 0.99, 1].map((share) => `${quantile(times, share).toFixed(1)} ms`);
    console.log(`| ${[level, times.length, ...figures].join(' | ')} |`);
  }
});
