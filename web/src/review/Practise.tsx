import { Fragment, type JSX } from 'preact';
import { PlayLink } from '../board/Links';
import { PLAYERS } from '../board/types';
import type { GameReport } from '../engine/client';
import { pageLink } from '../lib/links';
import { t } from '../lib/messages';
import { type KeptGame, seatOf } from '../library/games';
import { DrillLink } from './DrillLink';
import { isMistake, playerName } from './moves';
import { Reason } from './Reason';

interface Props {
  report: GameReport;
  kept: KeptGame | undefined;
}

/** The one thing for each person to take away, the loser's first, and the way to the next game. */
export function Practise({ report, kept }: Props): JSX.Element {
  const people = PLAYERS.filter((player) => !kept || seatOf(kept, player).kind !== 'computer');
  if ((kept?.result ?? report.status) === 'won-1') people.reverse();
  return (
    <section class="card practise">
      <h2>{t('review-practise')}</h2>
      {people.map((player) => {
        const practise = report.players[player - 1]?.practise;
        return (
          <Fragment key={player}>
            <div data-practise={player}>
              <h3>
                <span class={`stone stone-${player}`} /> <bdi>{playerName(player, kept)}</bdi>
              </h3>
              <Reason parts={practise ? [practise] : []} />
            </div>
            {report.moves.some((move) => move.player === player && isMistake(move)) && (
              <DrillLink player={player} lesson={practise?.lesson} />
            )}
          </Fragment>
        );
      })}
      <div class="review-actions">
        <PlayLink like={kept} />
        <a class="button" href={pageLink('games')}>
          {t('review-games')}
        </a>
      </div>
    </section>
  );
}
