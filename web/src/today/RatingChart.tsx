import type { JSX } from 'preact';
import { t } from '../lib/messages';

const [WIDTH, HEIGHT, MARGIN] = [300, 100, 4];
const DAYS = new Intl.DateTimeFormat(document.documentElement.lang, { dateStyle: 'medium' });

/** The rating after each try, evenly spaced, between the times of the first and the last. */
export function RatingChart({
  ratings,
  times,
}: {
  ratings: number[];
  times: string[];
}): JSX.Element {
  const [low, high] = [Math.min(...ratings), Math.max(...ratings)];
  const points = ratings.map((rating, index) => {
    const x = MARGIN + ((WIDTH - 2 * MARGIN) * index) / (ratings.length - 1);
    const y = MARGIN + ((HEIGHT - 2 * MARGIN) * (high - rating)) / Math.max(high - low, 1);
    return `${x.toFixed(1)},${y.toFixed(1)}`;
  });
  const [from = '', to = ''] = [times[0], times[times.length - 1]].map((time) =>
    DAYS.format(new Date(time ?? 0)),
  );
  const ends = { from, to, first: `${ratings[0]}`, last: `${ratings[ratings.length - 1]}` };
  return (
    <div class="rating-chart" role="img" aria-label={t('progress-rating-chart', ends)}>
      <p class="rating-range">
        <span>{high}</span> <span>{low}</span>
      </p>
      <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} preserveAspectRatio="none" aria-hidden="true">
        <polyline points={points.join(' ')} />
      </svg>
      <p class="rating-days">
        <span>{from}</span> <span>{to}</span>
      </p>
    </div>
  );
}
