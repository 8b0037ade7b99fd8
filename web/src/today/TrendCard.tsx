import type { JSX } from 'preact';
import type { Trend, Week } from '#wasm/progress';
import { t } from '../lib/messages';

const rateOf = ({ slips, games }: Week): number =>
  Math.round((10 * slips) / Math.max(games, 1)) / 10;

/** A bar for each week, whose height is the slips in a game. */
export function TrendCard({ trend: { counted, weeks } }: { trend: Trend }): JSX.Element {
  const most = Math.max(1, ...weeks.map(rateOf));
  return (
    <section class="card trend stack" data-trend={counted}>
      <h2>{t(`progress-trend-${counted}`)}</h2>
      <small>{t(`progress-trend-${counted}-about`)}</small>
      <ol>
        {weeks.map((week) => (
          <li key={week.ago} data-week={week.ago}>
            <span>{t('progress-week', { ago: week.ago })}</span>{' '}
            {week.games > 0 && (
              <>
                <i style={{ height: `${(3.5 * rateOf(week)) / most}rem` }} />
                <b>{t('progress-week-rate', { rate: rateOf(week) })}</b>{' '}
              </>
            )}
            <small>{t('progress-week-games', { count: week.games })}</small>
          </li>
        ))}
      </ol>
    </section>
  );
}
