import { Fragment, type JSX } from 'preact';
import type { GameRecord, ReviewView } from '#wasm/game';
import { FinishLink, PlayLink } from '../board/Links';
import { pageLink } from '../lib/links';
import { t } from '../lib/messages';
import { peopleOf } from './opening';
import { DrillLink, playerName, Said } from './words';

interface Props {
  report: ReviewView;
  kept: GameRecord | undefined;
  setup: number;
}

/** The one thing for each person to take away, and the way to the next game. */
export function Practise({ report, kept, setup }: Props): JSX.Element {
  return (
    <section class="card practise">
      <h2>{t('review-practise')}</h2>
      {peopleOf(report, kept).map(
        ({ player, accuracy, text, lesson, ply, spoiled, other_side }) => (
          <Fragment key={player}>
            <div data-practise={player}>
              <h3>
                <span class={`stone stone-${player}`} /> <bdi>{playerName(player, kept)}</bdi>{' '}
                <small data-accuracy={accuracy}>{t('review-accuracy', { accuracy })}</small>
              </h3>
              <Said text={text} lesson={lesson} />
            </div>
            {ply !== null && <DrillLink player={player} lesson={lesson} />}
            {(spoiled ?? other_side) !== null && (
              <div class="actions">
                {spoiled !== null && <FinishLink moves={spoiled} setup={setup} kind="spoiled" />}
                {other_side !== null && (
                  <FinishLink moves={other_side} setup={setup} kind="other-side" />
                )}
              </div>
            )}
          </Fragment>
        ),
      )}
      <div class="actions">
        <PlayLink kind={kept?.kind} />
        <a class="button" href={pageLink('games')}>
          {t('review-games')}
        </a>
      </div>
    </section>
  );
}
