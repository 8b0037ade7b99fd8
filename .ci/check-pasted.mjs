// Usage: node check-pasted.mjs SAMOK FOLDER. Each sample must get what expected.tsv demands, on the
// command line and in the paste box.
import assert from 'node:assert/strict';
import { execSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';

const { chromium } = createRequire(new URL('../web/', import.meta.url))('@playwright/test');

/** A `careful` sample that does not give its board must be refused for this. */
const DOUBTS = {
  'numeric-table-2-begins.tsv': /“1” began.*“2” began/,
  'zero-based-history.txt': /Columns count from 0/,
  'zero-based-actions.txt': /“x” is not a column|no column x/,
  'id-before-moves.tsv': /an id/,
  'digits-in-groups.txt': /It is all moves/,
  'moves-beside-diagram.txt': /text stands beside/,
  'moves-in-two-columns.txt': /move number 5 stands where 2 should/,
  'pettingzoo-observation.txt': /planes/,
  'other-marks.txt': /“@” is neither/,
  'column-colour-list.json': /“E_Red” is not a column/,
  'spreadsheet-exponent.csv': /rounded to a number/,
};

const [samok, folder] = process.argv.slice(2);
const run = (...words) => spawnSync(samok, ['--lang', 'en', ...words], { encoding: 'utf8' });
const boardOf = (moves) => run('show', '--to', 'grid', moves).stdout;

function judge([file, demand, expected], { board, said }) {
  const isRight = /^\d+$/.test(expected) && board === boardOf(expected);
  if (demand === 'read') assert.ok(isRight, `${file} is not read: ${said}\n${board}`);
  else if (demand === 'careful')
    assert.ok(isRight || (!board && DOUBTS[file]?.test(said)), `${file}: ${said}`);
  else assert.deepEqual([file, demand, board !== ''], [file, 'no-review', true]);
}

function checkCommand(sample) {
  const [file, demand, expected] = sample;
  const path = join(folder, file);
  const { stdout, stderr, status } = run('show', '--to', 'grid', '--file', path);
  assert.equal(status, stdout ? 0 : 1, `${file} is answered in part: ${stderr}`);
  assert.ok(stderr.trim().split('\n').length === 1, `${file} gets several messages: ${stderr}`);
  judge(sample, { board: stdout, said: stderr });
  if (demand !== 'no-review') return;
  assert.equal(run('solve', '--file', path).status, 0);
  const review = run('review', '--file', path);
  assert.deepEqual([review.status, review.stdout], [1, '']);
  assert.ok(review.stderr.includes(expected), review.stderr);
}

async function checkPasteBox(sample, page, origin) {
  await page.goto(`${origin}/en/analysis?hide=1`);
  await page.click('[data-action="paste"]');
  await page.fill('.paste textarea', readFileSync(join(folder, sample[0]), 'utf8'));
  await page.click('[data-action="open"]');
  await page.locator('[data-stone], .paste [data-problem]').first().waitFor();
  const moves = new URL(page.url()).searchParams.get('pos');
  const said = (await page.locator('[data-problem]').allTextContents()).join();
  judge(sample, { board: moves ? boardOf(moves) : '', said });
  if (sample[1] === 'no-review')
    assert.equal(await page.locator('[data-action=review]').count(), 0);
}

const table = readFileSync(join(folder, 'expected.tsv'), 'utf8').trim().split(/\r?\n/).slice(1);
const samples = table.map((row) => row.split('\t'));
assert.ok(samples.length > 0, 'the table has no samples');
samples.forEach(checkCommand);

const server = spawn(samok, ['serve', '--listen', '127.0.0.1:0', '--database', 'sqlite::memory:']);
const executablePath =
  process.env.CHROMIUM ??
  String(execSync('command -v chromium-headless-shell || command -v chromium')).trim();
const browser = await chromium.launch({
  executablePath,
  args: ['--disable-gpu', '--disable-quic'],
});
try {
  const [origin] = String(await once(server.stdout, 'data')).match(/http:\/\/[\d.:]+/);
  const page = await browser.newPage({ serviceWorkers: 'block' });
  for (const sample of samples) await checkPasteBox(sample, page, origin);
} finally {
  await browser.close();
  server.kill();
}
console.log(`All ${samples.length} samples get what they demand, in both places.`);
