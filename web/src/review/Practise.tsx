import { Fragment, type JSX } from 'preact';
import type { GameRecord, Takeaway } from '#wasm/game';
import { PlayLink } from '../board/Links';
import { pageLink } from '../lib/links';
import { t } from '../lib/messages';
import { seatOf } from '../library/games';
import { DrillLink, playerName, Said } from './words';

interface Props {
  takeaways: Takeaway[];
  kept: GameRecord | undefined;
}

/** The one thing for each person to take away, and the way to the next game. */
export function Practise({ takeaways, kept }: Props): JSX.Element {
  const people = takeaways.filter(
    ({ player }) => !kept || seatOf(kept, player).kind !== 'computer',
  );
  return (
    <section class="card practise">
      <h2>{t('review-practise')}</h2>
      {people.map(({ player, text, lesson, erred }) => (
        <Fragment key={player}>
          <div data-practise={player}>
            <h3>
              <span class={`stone stone-${player}`} /> <bdi>{playerName(player, kept)}</bdi>
            </h3>
            <Said text={text} lesson={lesson} />
          </div>
          {erred && <DrillLink player={player} lesson={lesson} />}
        </Fragment>
      ))}
      <div class="actions">
        <PlayLink kind={kept?.kind} />
        <a class="button" href={pageLink('games')}>
          {t('review-games')}
        </a>
      </div>
    </section>
  );
}
