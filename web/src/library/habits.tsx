// Having the coach go through many games, and showing the habits that it finds.

import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Habit } from '#wasm/engine';
import type { GameRecord, Lesson } from '#wasm/game';
import { ask, type CallOptions } from '../engine/client';
import { useAnswer } from '../engine/useAnswer';
import { lessonLink } from '../lib/links';
import { t } from '../lib/messages';
import { withDatabase } from './database';

/** Raise it whenever the coach counts differently. */
const CACHE_VERSION = 3;

/** All that a game's review depends on. */
export type Played = Pick<GameRecord, 'moves' | 'start' | 'end'>;

const keyOf = ({ moves, start = 0, end }: Played): string => `${moves} ${start} ${end.winner}`;

/** By a game's key. */
type Counted = ReadonlyMap<string, Habit[]>;

/** The cache only saves time, so it may fail. */
async function cached(games: readonly Played[]): Promise<Counted> {
  const rows = await withDatabase((database) => {
    const { store } = database.transaction('mistakes');
    return Promise.all(games.map(({ moves }) => store.get(moves)));
  }).catch(() => []);
  return new Map(
    rows.flatMap((row) => (row?.version === CACHE_VERSION ? [[row.of, row.shown]] : [])),
  );
}

interface Habits {
  /** Undefined until that game has been gone through. */
  shownIn(game: Played): Habit[] | undefined;
  /** Says how far the work is, or why it has stopped. */
  progress: JSX.Element;
}

/** Goes through the games, the newest first. */
export function useHabits(games: readonly Played[]): Habits {
  const [counted, setCounted] = useState<Counted>(new Map());
  const learn = (more: Counted): void => setCounted((known) => new Map([...known, ...more]));
  const newestFirst = new Map([...games].reverse().map((game) => [keyOf(game), game]));

  async function countAll(options: CallOptions): Promise<true> {
    const known = new Map([...counted, ...(await cached(games))]);
    learn(known);
    for (const [key, { moves, start = 0, end }] of newestFirst) {
      if (known.has(key)) continue;
      const { shown } = await ask('habits', { moves, start, end }, options);
      const row = { version: CACHE_VERSION, of: key, shown };
      await withDatabase((database) => database.put('mistakes', row, moves)).catch(() => {});
      learn(new Map([[key, shown]]));
    }
    return true;
  }

  const { failed, stalled, retry } = useAnswer(countAll, [...newestFirst.keys()].join());
  const done = games.filter((game) => counted.has(keyOf(game))).length;
  const progress = (
    <>
      {stalled && <p role="status">{t('board-book-stalled')}</p>}
      {failed && (
        <p role="alert">
          {t('games-habits-failed')}{' '}
          <button type="button" class="button quiet" data-action="retry" onClick={retry}>
            {t('games-retry')}
          </button>
        </p>
      )}
      {done < games.length && (
        <label class="habits-progress stack">
          {t('games-habits-progress', { done, total: games.length })}
          <progress value={done} max={games.length} />
        </label>
      )}
    </>
  );
  return { shownIn: (game) => counted.get(keyOf(game)), progress };
}

/** The most frequent first, each with the way to its lesson. */
export function HabitList({ shown }: { shown: readonly Habit[] }): JSX.Element {
  const counts = new Map<Lesson, number>();
  for (const { lesson } of shown) counts.set(lesson, (counts.get(lesson) ?? 0) + 1);
  const most = Math.max(...counts.values());
  return (
    <ol class="stack">
      {[...counts]
        .sort(([, a], [, b]) => b - a)
        .map(([lesson, count]) => (
          <li key={lesson} data-mistake={lesson} class={count === most ? 'most' : undefined}>
            <a href={lessonLink(lesson)}>{t(`games-habit-${lesson}`)}</a>
            <span>{t('games-times', { count })}</span>
            <span class="habit-bar" style={{ width: `${(100 * count) / most}%` }} />
          </li>
        ))}
    </ol>
  );
}
