// Usage: node check-files.mjs SAMOK FOLDER. Each sample must get what expected.tsv demands.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';

/** A `careful` sample that does not give its boards must be refused for this, and these flags read it. */
const REFUSALS = {
  'actions-one-per-line.txt': [/The lines are one game/, '--one-game', '--zero-based'],
  'e-for-empty.txt': [/“e” is neither an empty cell/],
  'priority-diagram.txt': [/“6” is neither an empty cell/],
  'zero-comes-late.txt': [/line 3: .*no column 0/, '--zero-based'],
  'western-labels.csv': [/not UTF-8 text.*--encoding cp949/, '--encoding', 'cp1252'],
};

const [samok, folder] = process.argv.slice(2);

function show(...words) {
  const flags = ['--lang', 'en', 'show', '--json', '--to', 'grid'];
  const { status, stdout, stderr } = spawnSync(samok, [...flags, ...words], { encoding: 'utf8' });
  const answers = stdout.trim().split('\n').map(JSON.parse);
  return { status, stderr, answers: answers.filter(({ error }) => !error) };
}

const table = readFileSync(join(folder, 'expected.tsv'), 'utf8').trim().split(/\r?\n/).slice(1);
assert.ok(table.length > 0, 'the table has no samples');

for (const [file, demand, expected, labels] of table.map((row) => row.split('\t'))) {
  let run = show('--file', join(folder, file));
  if (demand === 'careful' && run.status !== 0) {
    const [cause, ...flags] = REFUSALS[file] ?? assert.fail(`${file}: ${run.stderr}`);
    assert.deepEqual([file, run.status, run.answers], [file, 1, []]);
    assert.equal(run.stderr.trim().split('\n').length, 1, `${file} gets several messages`);
    assert.match(run.stderr, cause);
    if (flags.length === 0) continue;
    run = show('--file', join(folder, file), ...flags);
  }
  const boards = ({ answers }) => answers.map(({ text }) => text);
  assert.deepEqual([file, run.status, run.stderr], [file, 0, '']);
  assert.deepEqual([file, boards(run)], [file, boards(show(...expected.split(' ')))]);
  if (labels) assert.equal(run.answers.map(({ label }) => label).join('|'), labels);
}
console.log(`All ${table.length} samples get what they demand.`);
