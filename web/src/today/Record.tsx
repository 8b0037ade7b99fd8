// The figures, for those who look.

import type { JSX } from 'preact';
import {
  type Diary,
  type LevelRecord,
  ladder,
  type Mastery,
  type Today,
  withPuzzles,
} from '#wasm/progress';
import { Face } from '../computer/Face';
import { levelTitle } from '../computer/words';
import { Bar } from '../lib/Bar';
import { pageLink } from '../lib/links';
import { t } from '../lib/messages';
import { bestStreak, markedLevels } from '../library/learning';
import type { Practice } from '../library/practice';
import { wishLink } from '../puzzles/address';
import { taskLink } from './round';

interface Props {
  practice: Practice;
  diary: Diary;
  standing: Today;
  set: Uint8Array;
}

export function Record({ practice, diary, standing, set }: Props): JSX.Element {
  const { due, openings_due, done, count } = standing;
  const { rating, provisional, themes } = withPuzzles(diary.learner, set);
  const { levels } = ladder({ games: diary.games.map(({ record }) => record) });
  const marked = markedLevels(practice);
  const best = bestStreak(practice);
  return (
    <details class="card record">
      <summary>{t('progress-more')}</summary>
      <div class="stack">
        <a href={pageLink('learn')} data-course={done}>
          {t('progress-course', { done, count })}
        </a>
        {due > 0 && (
          <a href={taskLink({ kind: 'due' })} data-backlog="questions">
            {t('progress-due', { count: due })}
          </a>
        )}
        {openings_due > 0 && (
          <a href={taskLink({ kind: 'openings' })} data-backlog="openings">
            {t('progress-due-openings', { count: openings_due })}
          </a>
        )}
        {best > 0 && (
          <a href={wishLink({ mode: 'streak' })}>{t('progress-best-streak', { count: best })}</a>
        )}
        {rating !== null && (
          <>
            <h2>
              {t('progress-rating')} <span data-rating="">{rating}</span>
            </h2>
            <small>
              {provisional && t('progress-provisional')} {t('progress-mastery-about')}
            </small>
            <ul>{themes.filter(({ tried }) => tried > 0).map(masteryRow)}</ul>
          </>
        )}
        <h2>{t('progress-levels')}</h2>
        <ul>{levels.map((record) => levelRow(record, marked.includes(record.level)))}</ul>
        <a href={pageLink('games')}>{t('progress-backup')}</a>
      </div>
    </details>
  );
}

function masteryRow({ theme, solved, tried, count }: Mastery): JSX.Element {
  return (
    <li key={theme} data-mastery={theme}>
      <a href={wishLink({ theme })}>
        <span>{t(`puzzles-theme-${theme}`)}</span>
        <small>{t('progress-mastery-count', { solved, tried })}</small>
        <Bar percent={(100 * solved) / count} />
      </a>
    </li>
  );
}

function levelRow(record: LevelRecord, isMarked: boolean): JSX.Element {
  const { level, wins, draws, losses } = record;
  const noGames = isMarked ? 'progress-beaten' : 'progress-unplayed';
  return (
    <li key={level} data-record={level} data-beaten={wins > 0 || isMarked ? '' : undefined}>
      <a href={`${pageLink('computer')}?pos=&level=${level}`}>
        <Face level={level} />
        <span>{levelTitle(level)}</span>
        <small>{t(wins + draws + losses > 0 ? 'progress-record' : noGames, { ...record })}</small>
      </a>
    </li>
  );
}
