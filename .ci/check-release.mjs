// Usage: node check-release.mjs ARCHIVE-OR-BINARY. In an empty folder, with an empty environment,
// it must solve a position, and serve the game page, all that the page loads, and a room.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { copyFileSync, mkdtempSync, readFileSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join, resolve } from 'node:path';
import { createInterface } from 'node:readline';

const CONTENTS = [
  'CHANGELOG.md',
  'LICENSE-APACHE',
  'LICENSE-MIT',
  'README.ko.md',
  'README.md',
  'THIRD-PARTY-NOTICES.txt',
  'completions/_samok',
  'completions/samok.bash',
  'completions/samok.fish',
  'docs/installing.md',
  'man/ko/man1/samok.1',
  'man/man1/samok-solve.1',
  'man/man1/samok.1',
];

assert.ok(process.argv[2], 'Usage: node check-release.mjs ARCHIVE-OR-BINARY');
const given = resolve(process.argv[2]);
const folder = mkdtempSync(join(tmpdir(), 'samok-release-'));
const samok = join(folder, 'samok');
const alone = { cwd: folder, env: {}, encoding: 'utf8', timeout: 60_000 };

function unpack() {
  const checksum = createHash('sha256').update(readFileSync(given)).digest('hex');
  assert.equal(readFileSync(`${given}.sha256`, 'utf8'), `${checksum}  ${basename(given)}\n`);
  execFileSync('tar', ['-xzf', given, '--strip-components=1', '-C', folder]);
  for (const file of CONTENTS) assert.ok(statSync(join(folder, file)).size > 0, file);
  execFileSync('bash', ['-n', join(folder, 'completions/samok.bash')]);
}

async function addressOf(server) {
  for await (const line of createInterface(server.stdout)) {
    const [address] = line.match(/http:\/\/127\.0\.0\.1:\d+/) ?? [];
    if (address) return address;
  }
  assert.fail('the server ended without an address');
}

/** Fetches a page, the files that it names, and the files that those name. */
async function load(page) {
  const found = new Set([page]);
  for (const url of found) {
    const response = await fetch(url);
    assert.equal(response.status, 200, url);
    if (url.endsWith('.wasm')) {
      assert.ok(WebAssembly.validate(await response.arrayBuffer()), url);
      continue;
    }
    const text = await response.text();
    if (url === page) assert.ok(text.includes('data-page="game"'), `${url} is not the game`);
    for (const [, path] of text.matchAll(/["'`]([\w./-]*-[\w-]{8}\.(?:js|css|wasm))["'`]/g)) {
      const next = new URL(path, url);
      assert.equal(next.origin, new URL(page).origin);
      found.add(next.href);
    }
  }
  for (const kind of ['.js', '.css', '.wasm']) {
    assert.ok(
      [...found].some((url) => url.endsWith(kind)),
      `${page} loads no ${kind} file`,
    );
  }
}

async function playInRoom(address) {
  const post = async (path, body, headers) => {
    const request = { method: 'POST', headers, body: JSON.stringify(body) };
    return (await fetch(`${address}/api/v1/rooms${path}`, request)).json();
  };
  const { id, token } = await post('', {});
  const seat = { authorization: `Bearer ${token}` };
  assert.equal((await post(`/${id}/moves`, { ply: 1, column: 4 }, seat)).moves, '4');
}

async function serve() {
  const words = ['serve', '--listen', '127.0.0.1:0', '--database', 'sqlite:rooms.sqlite'];
  const server = spawn(samok, words, { ...alone, stdio: ['ignore', 'pipe', 'inherit'] });
  const exited = once(server, 'exit');
  try {
    const address = await addressOf(server);
    for (const home of ['/', '/en/']) await load(address + home);
    await playInRoom(address);
  } finally {
    server.kill();
    await exited;
  }
}

try {
  if (given.endsWith('.tar.gz')) unpack();
  else copyFileSync(given, samok);
  assert.equal(execFileSync(samok, ['solve', 'start', '4455'], alone), 'start 1\n4455 18\n');
  await serve();
} finally {
  rmSync(folder, { recursive: true });
}
console.log(`${basename(given)} solves positions and serves a game.`);
