// Importing a file into a library that already holds games and progress.

import './page';
import assert from 'node:assert/strict';
import { canEnd, isGame } from '#wasm/game';
import { withDatabase } from '../src/library/database';
import { type Library, readLibrary, writeLibrary } from '../src/library/format';
import { library as store } from '../src/library/store';
import { importFile } from '../src/library/transfer';
import kept from '../tests/fixtures/library-v1-practice.json?raw';

const before = readLibrary(kept).library;

/** Says whether the file was accepted. */
export async function checkImport(data: Uint8Array<ArrayBuffer>): Promise<boolean> {
  await withDatabase((database) =>
    Promise.all([...database.objectStoreNames].map((name) => database.clear(name))),
  );
  await store.add(before);
  const file = new File([data], 'games.json');
  const { failed } = await importFile(file);
  assert.equal(store.problem, null, 'the database takes all that is read');
  const after = await store.whole();
  if (failed) {
    assert.deepEqual(after, before, 'a refused import changes nothing');
    // The same text in storage would be salvaged.
    checkSound(readLibrary(new TextDecoder().decode(data)).library);
    return false;
  }
  checkSound(after);
  const games = new Set(after.games.map((game) => JSON.stringify(game)));
  for (const game of before.games) assert.ok(games.has(JSON.stringify(game)), 'no game is lost');

  assert.equal((await importFile(file)).failed, false);
  assert.deepEqual(records(await store.whole()), records(after), 'a second import adds nothing');
  return true;
}

/** Every record, whatever their order. */
function records({ games, practice }: Library): string[] {
  const all = [...games, ...Object.values(practice).flat()];
  return all.map((record) => JSON.stringify(record)).sort();
}

function checkSound(library: Library): void {
  const exported = readLibrary(writeLibrary(library));
  assert.equal(exported.refusal, null, 'an export can be imported');
  assert.deepEqual(records(exported.library), records(library));

  const times = library.games.map(({ ended }) => ended);
  assert.deepEqual(times, [...times].sort(), 'the oldest game comes first');
  assert.equal(new Set(library.games.map(({ id }) => id)).size, times.length, 'each game once');
  for (const { moves, end, ended, seats } of library.games) {
    assert.ok(canEnd(moves, end.by, end.winner));
    assert.equal(new Date(ended).toISOString(), ended);
    for (const seat of seats) assert.doesNotMatch('name' in seat ? seat.name : '', /\p{Cc}/u);
  }
  for (const { moves, accepted } of library.practice.cards) {
    assert.ok(accepted.length > 0 && accepted.every((column) => isGame(moves + column)));
  }
}
