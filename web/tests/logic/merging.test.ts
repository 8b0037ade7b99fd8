// Which of two records of one thing stays.

import { expect, test } from 'vitest';
import { mergeGames } from '../../src/library/games';
import { mergePractice, NO_PRACTICE, type Practice } from '../../src/library/practice';
import { LEARNING } from '../support/saved';

const { games, practice } = JSON.parse(LEARNING);
const EARLY = '2026-01-01T00:00:00.000Z';
const LATE = '2026-02-01T00:00:00.000Z';

/** Progress that is just the fixture's first record of one list, at another time. */
const only = (list: keyof Practice, at: string): Practice => ({
  ...NO_PRACTICE,
  [list]: [{ ...practice[list][0], at }],
});

test('a game that is there already stays, and the oldest comes first', () => {
  const [first, second] = games;
  expect(mergeGames([second], [{ ...second, ended: EARLY }, first])).toEqual([first, second]);
});

test.for([
  ['attempts', EARLY],
  ['milestones', EARLY],
  ['cards', LATE],
  ['openings', LATE],
] as const)('of two %s, the one of %s stays in either order', ([list, at]) => {
  expect(mergePractice(only(list, EARLY), only(list, LATE))).toEqual(only(list, at));
  expect(mergePractice(only(list, LATE), only(list, EARLY))).toEqual(only(list, at));
});

test('a card that was just made stays even if the clock has gone back', () => {
  const made = only('cards', EARLY);
  expect(mergePractice(only('cards', LATE), made, true)).toEqual(made);
});
