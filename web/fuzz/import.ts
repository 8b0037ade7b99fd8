// Importing a file into a library that already holds games and progress.

import './page';
import assert from 'node:assert/strict';
import { status } from '#wasm/game';
import { LIBRARY, readLibrary } from '../src/library/format';
import { identity, isResult, type Library } from '../src/library/games';
import { LibraryStore } from '../src/library/store';
import { importFile } from '../src/library/transfer';
import kept from '../tests/fixtures/library-v1-practice.json?raw';
import { storage } from './page';

const before = readLibrary(kept).library;

/** Says whether the file was accepted. */
export async function checkImport(data: Uint8Array<ArrayBuffer>): Promise<boolean> {
  storage.clear();
  storage.set(LIBRARY.key, kept);
  const store = new LibraryStore().refresh();
  const file = new File([data], 'games.json');
  if ((await importFile(store, file)).failed) {
    assert.deepEqual([...storage], [[LIBRARY.key, kept]], 'a refused import changes nothing');
    assert.deepEqual(store.value, before);
    // The same text in storage would be salvaged.
    checkSound(readLibrary(new TextDecoder().decode(data)).library);
    return false;
  }
  const after = store.value;
  checkSound(after);
  assert.equal(storage.get(LIBRARY.key), LIBRARY.encode(after));
  const games = new Set(after.games.map((game) => JSON.stringify(game)));
  for (const game of before.games) assert.ok(games.has(JSON.stringify(game)), 'no game is lost');

  assert.equal((await importFile(store, file)).failed, false);
  assert.deepEqual(records(store.value), records(after), 'a second import adds nothing');
  return true;
}

/** Every record, whatever their order. */
function records({ games, practice }: Library): string[] {
  const all = [...games, ...practice.attempts, ...practice.cards];
  return all.map((record) => JSON.stringify(record)).sort();
}

function checkSound(library: Library): void {
  const exported = readLibrary(LIBRARY.encode(library));
  assert.equal(exported.refusal, null, 'an export can be imported');
  assert.deepEqual(records(exported.library), records(library));

  const identities = library.games.map(identity);
  assert.deepEqual(identities, [...new Set(identities)].sort(), 'each game once, oldest first');
  for (const { moves, result, resigned, ended, seats } of library.games) {
    const reached = status(moves);
    assert.ok(resigned ? reached && !isResult(reached) && result !== 'draw' : reached === result);
    assert.equal(new Date(ended).toISOString(), ended);
    for (const seat of seats) assert.doesNotMatch('name' in seat ? seat.name : '', /\p{Cc}/u);
  }
  for (const { moves, accepted } of library.practice.cards) {
    assert.ok(accepted.length > 0 && accepted.every((column) => status(moves + column)));
  }
}
