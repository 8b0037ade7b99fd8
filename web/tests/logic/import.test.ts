// Importing an exported library: what is taken, and why a file is refused.

import { beforeEach, expect, test } from 'vitest';
import { fixture, LEARNING, LIBRARY_1, manyGames, PRACTICE_1, upgraded } from '../support/saved';
import { newBrowser } from './support/browser';
import { openLibrary } from './support/library';

const EXPORT_2 = fixture('42ec00f/export');

beforeEach(newBrowser);

test.for(['library-v1', 'library-v1-friend', 'library-v1-practice', 'e4b9c77/export'])(
  '%s imports whole, and is exported as version 2',
  async (name) => {
    const { importFile, exported } = await openLibrary();
    await importFile(fixture(name));
    expect(await exported()).toEqual(upgraded(fixture(name)));
  },
);

test.for(['library-v2-learning', '42ec00f/export'])('%s is exported as it came', async (name) => {
  const { importFile, exported } = await openLibrary();
  await importFile(fixture(name));
  expect(await exported()).toEqual(JSON.parse(fixture(name)));
});

test('games that are there already are known, however the file was saved', async () => {
  const { importFile, exported } = await openLibrary();
  const library = JSON.parse(LIBRARY_1);
  await importFile(JSON.stringify({ ...library, games: library.games.slice(1) }));
  expect((await importFile(LIBRARY_1)).text).toBe('Games added: 1. Already here: 1.');
  for (const content of [
    `\ufeff${LIBRARY_1.replaceAll('\n', '\r\n')}`,
    JSON.stringify({ ...library, games: library.games.toReversed() }, null, '\t'),
    LIBRARY_1.replace('09:30:00.000Z', '18:30:00+09:00'),
  ]) {
    expect((await importFile(content)).text).toBe('Games added: 0. Already here: 2.');
  }
  expect(await exported()).toEqual(upgraded(LIBRARY_1));
});

test('a name that holds the replacement character is imported', async () => {
  const { importFile, exported } = await openLibrary();
  const file = LIBRARY_1.replace('파랑새', '\ufffd새');
  await importFile(file);
  expect(await exported()).toEqual(upgraded(file));
});

test('40,000 games in 20 MB are imported', async () => {
  const { importFile, library } = await openLibrary();
  await importFile(manyGames(40_000).padEnd(20 * 2 ** 20));
  expect(await library.count()).toBe(40_000);
});

test('progress is merged with what is there', async () => {
  const { importFile, library } = await openLibrary();
  for (const [file, words] of [
    [LEARNING, 'added: 2. Puzzle progress'],
    [PRACTICE_1, 'added: 1. Puzzle progress'],
    [PRACTICE_1, 'added: 0. Already here: 1. Puzzle progress'],
  ] as const) {
    expect((await importFile(file)).text).toContain(words);
  }
  const [earlier, later] = [PRACTICE_1, LEARNING].map((text) => JSON.parse(text).practice);
  expect(await library.practice()).toEqual({
    ...later,
    attempts: [...earlier.attempts, ...later.attempts],
    // Both files have a card for the position 445.
    cards: [earlier.cards[0], ...later.cards],
  });
});

test.for([
  [LIBRARY_1.slice(0, 300), 'cut short'],
  ['[1]', 'not exported from samok'],
  [Buffer.from(LIBRARY_1.replace('파랑새', 'é'), 'latin1'), 'UTF-8'],
  [Buffer.from(LIBRARY_1, 'utf16le'), 'UTF-8'],
  [LIBRARY_1.padEnd(50 * 2 ** 20 + 1), 'larger than 50 MB'],
  [LIBRARY_1.replace('"version": 1', '"version": 4'), 'newer version'],
  [LIBRARY_1.replace('"games"', '"puzzles": {}, "games"'), 'newer version'],
  [LIBRARY_1.replace('"local"', '"computer"'), 'newer version'],
  [LIBRARY_1.replace('4433556', '4444444'), 'Game 2 in the file: It has a move'],
  [LIBRARY_1.replace('4433556', '443355'), 'Game 2 in the file: It is unfinished'],
  [LIBRARY_1.replace('"local"', '"Local "'), 'Game 1 in the file: A required field'],
  [LIBRARY_1.replace('won-1', 'draw'), 'Game 1 in the file: It is unfinished, or its result'],
  [LIBRARY_1.replace('"person"', '""'), 'two players'],
  [LIBRARY_1.replace('"파랑새"', '7'), 'two players'],
  [LIBRARY_1.replace('00.000Z', '00'), 'The time'],
  [LIBRARY_1.replace('2026-03-01', '2026-02-30'), 'The time'],
  [EXPORT_2.replace('"resignation"', '"abandonment"'), 'newer version'],
  [EXPORT_2.replace('"level":2', '"level":8'), 'newer version'],
  [EXPORT_2.replace('"full-board"', '"decision"'), 'Game 2 in the file: It is unfinished'],
  [EXPORT_2.replace('"winner":null', '"winner":1'), 'Game 2 in the file: It is unfinished'],
  [EXPORT_2.replace('"id"', '"di"'), 'Game 1 in the file: A required field'],
  [EXPORT_2.replace('"4455336"', '"4455336","start":7'), 'Game 1 in the file: It has a move'],
  [PRACTICE_1.replace('"cards"', '"badges": [], "cards"'), 'newer version'],
  [PRACTICE_1.replace('"level": 3', '"level": 0'), 'two players'],
  [PRACTICE_1.replace('"resigned": true', '"resigned": false'), 'unfinished'],
  [PRACTICE_1.replace('"solved": true', '"solved": "yes"'), 'puzzle progress is damaged'],
  [PRACTICE_1.replace('[3, 6]', '[3, 8]'), 'puzzle progress is damaged'],
  [PRACTICE_1.replace('"streak": 1', '"streak": -1'), 'puzzle progress is damaged'],
  [LEARNING.replace('"moves": "44"', '"moves": "48"'), 'puzzle progress is damaged'],
] as const)('bad file %$ is refused with its cause, and changes nothing', async ([file, cause]) => {
  const { importFile, exported } = await openLibrary();
  await importFile(LEARNING);
  expect(await importFile(file)).toEqual({ failed: true, text: expect.stringContaining(cause) });
  expect(await exported()).toEqual(JSON.parse(LEARNING));
});
