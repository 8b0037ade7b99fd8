import type { JSX } from 'preact';
import { lessonLink } from '../lib/links';
import { t } from '../lib/messages';
import type { KeptGame } from './games';
import type { Habit } from './habits';
import { useHabits } from './useHabits';

export function HabitList({ games }: { games: readonly KeptGame[] }): JSX.Element {
  const { habits, done, failed, retry } = useHabits(games);
  const progress = t('games-habits-progress', { done, total: games.length });
  return (
    <section class="habits">
      <h2>{t('games-habits')}</h2>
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
          {progress}
          <progress value={done} max={games.length} />
        </label>
      )}
      {habits.map((habit) => (
        <HabitCard key={habit.name} {...habit} />
      ))}
    </section>
  );
}

function HabitCard({ name, games, mistakes }: Habit): JSX.Element {
  const most = mistakes[0]?.count;
  return (
    <section class="card habit" data-habit={name}>
      <h3>
        <bdi>{name}</bdi> <small>{t('games-count', { count: games })}</small>
      </h3>
      {most === undefined ? (
        <p>{t('games-habits-none')}</p>
      ) : (
        <ol>
          {mistakes.map(({ mistake, count }) => (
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
