import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { PuzzleView } from '#wasm/puzzles';
import { t } from '../lib/messages';
import type { Practice } from '../library/practice';
import { wishLink } from './address';
import { ratingOf } from './drill';

interface Props {
  practice: Practice;
  /** The progress as it was when the puzzle was dealt. */
  before: Practice;
  puzzle: PuzzleView | undefined;
  /** Until then, the puzzle's rating would hint at how deep to look. */
  over: boolean;
}

export function Ratings({ practice, before, puzzle, over }: Props): JSX.Element {
  const rating = useMemo(() => ratingOf(practice), [practice]);
  const change = rating - useMemo(() => ratingOf(before), [before]);
  const repeat = before.attempts.some((attempt) => attempt.puzzle === puzzle?.id);
  return (
    <section class="card puzzle-ratings">
      <dl>
        <div>
          <dt>{t('puzzles-rating')}</dt>
          <dd data-rating={rating}>
            {rating} {change !== 0 && <small>{change > 0 ? `+${change}` : `−${-change}`}</small>}
          </dd>
        </div>
        {puzzle && (
          <div>
            <dt>{t('puzzles-difficulty')}</dt>
            <dd>{over ? puzzle.rating : '?'}</dd>
          </div>
        )}
      </dl>
      {puzzle && (
        <p>
          {repeat && `${t('puzzles-unrated')} `}
          <a href={wishLink({ id: puzzle.id })} data-action="link">
            {t('puzzles-link')}
          </a>
        </p>
      )}
    </section>
  );
}
