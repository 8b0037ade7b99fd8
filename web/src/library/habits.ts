// Which of the guide's common mistakes each player makes, across their games.

import { useEffect, useState } from 'preact/hooks';
import { review } from '../engine/client';
import { fieldsOf, isCount, parseFields } from '../lib/json';
import { type Format, Stored } from '../lib/stored';
import { type KeptGame, seatName } from './games';
import { MISTAKES_KEY } from './store';

/** Each mistake with the anchor of its lesson in the guide. */
export const LESSONS = {
  'late-block': 'late-block',
  'playing-under': 'playing-under',
  'missed-diagonal': 'missed-diagonal',
  'missed-win': 'rules',
} as const;

export type Mistake = keyof typeof LESSONS;
const MISTAKES = Object.keys(LESSONS) as Mistake[];

/** By a game's moves: for each player, their counts in the order of `MISTAKES`. */
type Counts = Record<string, number[][]>;

/** Raise it whenever the coach counts differently. */
const CACHE_VERSION = 1;

function isPair(entry: [string, unknown]): entry is [string, number[][]] {
  const isRow = (row: unknown): boolean =>
    Array.isArray(row) && row.length === MISTAKES.length && row.every(isCount);
  return Array.isArray(entry[1]) && entry[1].length === 2 && entry[1].every(isRow);
}

const CACHE: Format<Counts> = {
  key: MISTAKES_KEY,
  fresh: {},
  encode: (counts) => JSON.stringify({ version: CACHE_VERSION, counts }),
  decode(text) {
    const { version, counts } = parseFields(text) ?? {};
    if (version !== CACHE_VERSION) return {};
    return Object.fromEntries(Object.entries(fieldsOf(counts)).filter(isPair));
  },
};

export interface Habit {
  name: string;
  games: number;
  /** The mistakes that were made at all, the most frequent first. */
  mistakes: { mistake: Mistake; count: number }[];
}

/** People are told apart by name, and those without one by their seat. */
function tally(games: readonly KeptGame[], counts: Counts): Habit[] {
  const rows = new Map<string, number[][]>();
  for (const game of games) {
    counts[game.moves]?.forEach((row, seat) => {
      if (game.seats[seat]?.kind !== 'person') return;
      const name = seatName(game, seat === 0 ? 1 : 2);
      if (!rows.get(name)?.push(row)) rows.set(name, [row]);
    });
  }
  const habits = [...rows].map(([name, own]) => ({
    name,
    games: own.length,
    mistakes: MISTAKES.map((mistake, index) => ({
      mistake,
      count: own.reduce((sum, row) => sum + (row[index] ?? 0), 0),
    }))
      .filter(({ count }) => count > 0)
      .sort((a, b) => b.count - a.count),
  }));
  return habits.sort((a, b) => b.games - a.games);
}

interface Progress {
  habits: Habit[];
  /** How many of the games the habits cover. */
  done: number;
  failed: boolean;
  retry(): void;
}

/** Reviews the games that are not cached yet, the newest first. */
export function useHabits(games: readonly KeptGame[]): Progress {
  const [cache] = useState(() => new Stored(CACHE).refresh());
  const [counts, setCounts] = useState(cache.value);
  const [failed, setFailed] = useState(false);
  const next = games.findLast((game) => !counts[game.moves])?.moves;

  useEffect(() => {
    if (next === undefined || failed) return;
    const controller = new AbortController();
    review(next, { signal: controller.signal }).then(
      ({ players }) => {
        const pair = players.map(({ mistakes }) => MISTAKES.map((mistake) => mistakes[mistake]));
        setCounts((known) => ({ ...known, [next]: pair }));
      },
      () => setFailed(!controller.signal.aborted),
    );
    return () => controller.abort();
  }, [next, failed]);

  useEffect(() => {
    // A deleted game leaves the cache too.
    const wanted = new Set(games.map((game) => game.moves));
    const kept = Object.entries(counts).filter(([moves]) => wanted.has(moves));
    cache.update(() => Object.fromEntries(kept));
  }, [cache, counts, games]);

  const done = games.filter((game) => counts[game.moves]).length;
  return { habits: tally(games, counts), done, failed, retry: () => setFailed(false) };
}
