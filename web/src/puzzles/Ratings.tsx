import type { JSX } from 'preact';
import type { Drill } from '#wasm/puzzles';
import { t } from '../lib/messages';
import { wishLink } from './address';

interface Props {
  rating: number;
  /** It rests on few tries and still leaps about, so its change would only alarm. */
  provisional: boolean;
  /** Since the puzzle was dealt. */
  change: number;
  drill: Drill;
  /** Until then, the puzzle's rating would hint at how deep to look. */
  over: boolean;
  /** A streak allows no hints, which the puzzle's own page would give. */
  isStreak: boolean;
}

export function Ratings({
  rating,
  provisional,
  change,
  drill: { puzzle, repeat },
  over,
  isStreak,
}: Props): JSX.Element {
  return (
    <section class="card puzzle-ratings">
      <dl>
        <div>
          <dt>{t('puzzles-rating')}</dt>
          <dd data-rating={rating}>
            {rating} {provisional && <small data-provisional="">{t('puzzles-provisional')}</small>}
            {!provisional && change !== 0 && (
              <small>{change > 0 ? `+${change}` : `−${-change}`}</small>
            )}
          </dd>
        </div>
        {puzzle && (
          <div>
            <dt>{t('puzzles-difficulty')}</dt>
            <dd>{over ? puzzle.rating : '?'}</dd>
          </div>
        )}
      </dl>
      {puzzle && (over || !isStreak) && (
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
