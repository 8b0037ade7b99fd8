// Reads the library's `practice` section; docs/stored-formats.md describes it.

import { status } from '#wasm/game';
import { fieldsOf, isCount } from '../lib/json';
import { type Attempt, type Card, mergePractice, NO_PRACTICE, type Practice } from './practice';
import { timeOf } from './time';

const TOP_RATING = 5000;
const TOP_STREAK = 255;

const isId = (value: unknown): value is string =>
  typeof value === 'string' && /^[\w-]{1,64}$/.test(value);

function attemptOf(value: unknown): Attempt | null {
  const { puzzle, at, solved, rating } = fieldsOf(value);
  const time = timeOf(at);
  if (!isId(puzzle) || !time || typeof solved !== 'boolean') return null;
  return isCount(rating) && rating <= TOP_RATING ? { puzzle, at: time, solved, rating } : null;
}

function cardOf(value: unknown): Card | null {
  const { moves, goal, accepted, puzzle, at, streak } = fieldsOf(value);
  const time = timeOf(at);
  if (typeof moves !== 'string' || !time || !isCount(streak) || streak > TOP_STREAK) return null;
  if ((goal !== 'win' && goal !== 'draw' && goal !== null) || (puzzle !== null && !isId(puzzle)))
    return null;
  const playable = (column: unknown): boolean =>
    isCount(column) && column < 10 && status(moves + column) !== undefined;
  if (!Array.isArray(accepted) || accepted.length === 0 || !accepted.every(playable)) return null;
  return { moves, goal, accepted, puzzle, at: time, streak };
}

/** Every record that can be read, and the fault if that is not all of the section. */
export function readPractice(section: unknown): {
  practice: Practice;
  fault: 'newer' | 'practice' | null;
} {
  if (section === undefined) return { practice: NO_PRACTICE, fault: null };
  const { attempts, cards, ...unknownLists } = fieldsOf(section);
  // What is not a list counts as a list of one damaged record.
  const tries = Array.isArray(attempts) ? attempts.map(attemptOf) : [null];
  const returning = Array.isArray(cards) ? cards.map(cardOf) : [null];
  const practice = mergePractice(NO_PRACTICE, {
    attempts: tries.filter((attempt) => attempt !== null),
    cards: returning.filter((card) => card !== null),
  });
  if (tries.includes(null) || returning.includes(null)) return { practice, fault: 'practice' };
  return { practice, fault: Object.keys(unknownLists).length > 0 ? 'newer' : null };
}
