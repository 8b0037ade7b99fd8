// Usage: node check-rules.mjs SAMOK TABLE. `samok show` must judge every row as the table does.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';

const [samok, table] = process.argv.slice(2);
const lines = (text) => text.split(/\r?\n/).filter(Boolean);

const [header, ...rows] = lines(readFileSync(table, 'utf8')).map((line) => line.split('\t'));
assert.deepEqual(header, ['moves', 'status', 'winning_cells', 'legal', 'case']);
assert.ok(rows.length > 0, 'the table has no rows');

const input = rows.map(([moves]) => moves).join('\n');
const answers = lines(execFileSync(samok, ['show', '--json'], { input, encoding: 'utf8' }));
assert.equal(answers.length, rows.length);

rows.forEach((row, index) => {
  const { moves, status, winning_cells, legal } = JSON.parse(answers[index]);
  assert.deepEqual([moves, status, winning_cells.sort().join(' '), legal.join(''), row[4]], row);
});
console.log(`All ${rows.length} games are judged right.`);
