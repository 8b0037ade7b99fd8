import type { JSX } from 'preact';
import type { GameReport } from '../engine/client';
import { pageLink } from '../lib/links';
import { t } from '../lib/messages';
import { Reason } from './Reason';

/** The one thing for each player to take away. */
export function Practise({ report }: { report: GameReport }): JSX.Element {
  return (
    <section class="card practise">
      <h2>{t('review-practise')}</h2>
      {report.players.map(({ practise }, seat) => (
        <div key={seat === 0 ? 1 : 2} data-practise={seat + 1}>
          <span
            class={`stone stone-${seat + 1}`}
            role="img"
            aria-label={t(`review-colour-${seat + 1}`)}
          />
          <Reason parts={[practise]} />
        </div>
      ))}
      <div class="review-actions">
        <a class="button" href={pageLink('')}>
          {t('review-play')}
        </a>
        <a class="button" href={pageLink('games')}>
          {t('review-games')}
        </a>
      </div>
    </section>
  );
}
