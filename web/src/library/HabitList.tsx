// What each person's latest games turned on, by the course's lessons.

import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { GameRecord, Lesson, MadeMistake } from '#wasm/game';
import { PLAYERS } from '../board/types';
import { ask, type CallOptions } from '../engine/client';
import { useAnswer } from '../engine/useAnswer';
import { lessonLink } from '../lib/links';
import { t } from '../lib/messages';
import { withDatabase } from './database';
import { seatName, seatOf } from './games';

/** A review takes most of a second, and habits of long ago are of little use. */
export const HABIT_GAMES = 200;
/** Raise it whenever the coach counts differently. */
const CACHE_VERSION = 2;

/** All that a game's review depends on. */
const keyOf = ({ moves, start = 0, end }: GameRecord): string => `${moves} ${start} ${end.winner}`;

/** By a game's key. */
type Counted = ReadonlyMap<string, MadeMistake[]>;

interface Habit {
  name: string;
  games: number;
  /** The most frequent first. Each is also the id of its lesson. */
  mistakes: [Lesson, count: number][];
}

/** People are told apart by name, and those without one by their seat. */
function tally(games: readonly GameRecord[], counted: Counted): Habit[] {
  const people = new Map<string, { games: number; counts: Map<Lesson, number> }>();
  for (const game of games) {
    const made = counted.get(keyOf(game));
    for (const player of PLAYERS) {
      if (!made || seatOf(game, player).kind !== 'person') continue;
      const name = seatName(game, player);
      const { games = 0, counts = new Map<Lesson, number>() } = people.get(name) ?? {};
      for (const { mistake } of made.filter((one) => one.player === player)) {
        counts.set(mistake, (counts.get(mistake) ?? 0) + 1);
      }
      people.set(name, { games: games + 1, counts });
    }
  }
  const habits = [...people].map(([name, { games, counts }]): Habit => {
    return { name, games, mistakes: [...counts].sort(([, a], [, b]) => b - a) };
  });
  return habits.sort((a, b) => b.games - a.games || b.mistakes.length - a.mistakes.length);
}

/** The cache only saves time, so it may fail. */
async function cached(games: readonly GameRecord[]): Promise<Counted> {
  const rows = await withDatabase((database) => {
    const { store } = database.transaction('mistakes');
    return Promise.all(games.map(({ moves }) => store.get(moves)));
  }).catch(() => []);
  return new Map(
    rows.flatMap((row) => (row?.version === CACHE_VERSION ? [[row.of, row.made]] : [])),
  );
}

export function HabitList(props: { games: readonly GameRecord[]; count: number }): JSX.Element {
  const { games, count } = props;
  const [counted, setCounted] = useState<Counted>(new Map());
  const learn = (more: Counted): void => setCounted((known) => new Map([...known, ...more]));
  const newestFirst = new Map([...games].reverse().map((game) => [keyOf(game), game]));

  async function countAll(options: CallOptions): Promise<true> {
    const known = new Map([...counted, ...(await cached(games))]);
    learn(known);
    for (const [key, { moves, start = 0, end }] of newestFirst) {
      if (known.has(key)) continue;
      const { made } = await ask('mistakes', { moves, start, end }, options);
      const row = { version: CACHE_VERSION, of: key, made };
      await withDatabase((database) => database.put('mistakes', row, moves)).catch(() => {});
      learn(new Map([[key, made]]));
    }
    return true;
  }

  const { failed, stalled, retry } = useAnswer(countAll, [...newestFirst.keys()].join());
  const done = games.filter((game) => counted.has(keyOf(game))).length;
  return (
    <section class="habits">
      <h2>{t('games-habits')}</h2>
      {count > games.length && <small>{t('games-habits-recent', { count: games.length })}</small>}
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
        <label class="habits-progress">
          {t('games-habits-progress', { done, total: games.length })}
          <progress value={done} max={games.length} />
        </label>
      )}
      {tally(games, counted).map((habit) => (
        <HabitCard key={habit.name} {...habit} />
      ))}
    </section>
  );
}

function HabitCard({ name, games, mistakes }: Habit): JSX.Element {
  const most = mistakes[0]?.[1];
  return (
    <section class="card habit" data-habit={name}>
      <h3>
        <bdi>{name}</bdi> <small>{t('games-count', { count: games })}</small>
      </h3>
      {most === undefined ? (
        <p>{t('games-habits-none')}</p>
      ) : (
        <ol>
          {mistakes.map(([mistake, count]) => (
            <li key={mistake} data-mistake={mistake} class={count === most ? 'most' : undefined}>
              <a href={lessonLink(mistake)}>{t(`games-mistake-${mistake}`)}</a>
              <span>{t('games-times', { count })}</span>
              <span class="habit-bar" style={{ width: `${(100 * count) / most}%` }} />
            </li>
          ))}
        </ol>
      )}
    </section>
  );
}
