// Usage: npm run fuzz -- [SECONDS [SEED]]. A failure is shrunk, and saved for a test.

import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import fc from 'fast-check';
import { files } from './files';
import { checkImport } from './import';

const SLOWEST_MS = 10_000;

const [seconds = 600, seed = Date.now()] = process.argv.slice(2).map(Number);
assert.ok(seconds > 0 && Number.isInteger(seed), 'Usage: npm run fuzz -- [SECONDS [SEED]]');

let accepted = 0;
const isSound = fc.asyncProperty(files, async (file) => {
  const start = performance.now();
  accepted += Number(await checkImport(file));
  assert.ok(performance.now() - start < SLOWEST_MS, 'the import is too slow');
});
const { numRuns, counterexample, errorInstance } = await fc.check(isSound, {
  seed,
  numRuns: Number.MAX_SAFE_INTEGER,
  interruptAfterTimeLimit: seconds * 1000,
});

console.log(`Seed ${seed}: ${numRuns} files, of which ${accepted} were accepted.`);
if (counterexample) {
  const saved = fileURLToPath(new URL('failure.json', import.meta.url));
  writeFileSync(saved, counterexample[0]);
  throw new Error(`The import fails on ${saved}`, { cause: errorInstance });
}
assert.ok(accepted > 0 && accepted < numRuns, 'the files must be both accepted and refused');
