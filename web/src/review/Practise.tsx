import { Fragment, type JSX } from 'preact';
import type { GameReport } from '../engine/client';
import { parseFields } from '../lib/json';
import { pageLink } from '../lib/links';
import { t } from '../lib/messages';
import { isMistake } from './moves';
import { Reason } from './Reason';

/** The lesson's own theme, or mixed puzzles if the mistake has no lesson. */
function drillLink(lesson: string | null): string {
  const themes = parseFields(document.getElementById('review')?.dataset.drills ?? '');
  const theme = lesson && themes?.[lesson];
  return theme ? `${pageLink('puzzles')}?theme=${theme}` : pageLink('puzzles');
}

/** The one thing for each player to take away. */
export function Practise({ report }: { report: GameReport }): JSX.Element {
  return (
    <section class="card practise">
      <h2>{t('review-practise')}</h2>
      {report.players.map(({ practise }, seat) => (
        <Fragment key={seat === 0 ? 1 : 2}>
          <div data-practise={seat + 1}>
            <span
              class={`stone stone-${seat + 1}`}
              role="img"
              aria-label={t(`review-colour-${seat + 1}`)}
            />
            <Reason parts={[practise]} />
          </div>
          {report.moves.some((move) => move.player === seat + 1 && isMistake(move)) && (
            <a class="button" href={drillLink(practise.lesson)} data-drill={seat + 1}>
              {t('review-drill')}
            </a>
          )}
        </Fragment>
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
