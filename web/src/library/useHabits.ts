import { useEffect, useState } from 'preact/hooks';
import { review } from '../engine/client';
import { fieldsOf, isCount, parseFields } from '../lib/json';
import { type Format, Stored } from '../lib/stored';
import type { KeptGame } from './games';
import { type Counts, type Habit, MISTAKES, tally } from './habits';
import { MISTAKES_KEY } from './store';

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
