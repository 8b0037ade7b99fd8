// Usage: node check-notation.mjs SAMOK FOLDER. Each sample must read, or be refused, as expected.tsv says.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';

const [samok, folder] = process.argv.slice(2);
const show = (...words) =>
  spawnSync(samok, ['show', '--lang', 'en', '--to', 'grid', ...words], { encoding: 'utf8' });

const samples = readFileSync(join(folder, 'expected.tsv'), 'utf8').trim().split(/\r?\n/).slice(1);
assert.ok(samples.length > 0, 'the table has no samples');

for (const [file, expected] of samples.map((sample) => sample.split('\t'))) {
  const { status, stdout, stderr } = show('--file', join(folder, file));
  const [, moves] = expected.match(/^the board of (\d+)$/) ?? [];
  if (moves) {
    assert.deepEqual([file, status, stdout, stderr], [file, 0, show(moves).stdout, '']);
  } else {
    // Either the words of the cause, or a flag that the message must name.
    const [, cause] = expected.match(/^refused: (?:.*: name (?=--))?(.+)$/);
    assert.deepEqual([file, status, stdout], [file, 1, '']);
    assert.ok(stderr.includes(cause), `${file}: expected "${cause}" in: ${stderr}`);
  }
}
console.log(`All ${samples.length} samples are read or refused as expected.`);
