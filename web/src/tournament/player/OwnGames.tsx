// A player's finished games, with the results that count.

import type { JSX } from 'preact';
import { t } from '../../lib/messages';
import { reviewLink } from '../../review/link';
import type { Me, TournamentGame, TournamentState } from '../api';
import { idIn, playerIn, reviewedEnd } from '../games';

interface Props {
  state: TournamentState;
  me: Me;
}

function outcomeOf(game: TournamentGame, id: number): string {
  if (game.absent) return 'both-absent';
  if (!game.winner) return 'drawn';
  return game.winner === playerIn(game, id) ? 'won' : 'lost';
}

function OwnGame({ state, me, game }: Props & { game: TournamentGame }): JSX.Element {
  const { round, number, moves, players } = game;
  const outcome = outcomeOf(game, me.id);
  const label = `own-${game.room}`;
  const review = reviewLink({ moves, id: idIn(game), end: reviewedEnd(game) });
  return (
    <li class="card" data-outcome={outcome}>
      <p id={label}>
        <small>
          {t('tournament-game-place', { round, number, count: state.games })}
          {game.ended_by === 'decision' && ` · ${t('tournament-by-host')}`}
        </small>
        <span>
          <b>{t(`tournament-${outcome}`)}</b> ·{' '}
          <bdi>{players[playerIn(game, me.id) === 1 ? 1 : 0].name}</bdi>
        </span>
      </p>
      {/* Until the end a review would lead away from the next game. */}
      {moves && state.phase === 'finished' && (
        <a
          class="button"
          data-action="review"
          aria-describedby={label}
          href={`${review}&tournament=${state.code}&player=${me.id}`}
        >
          {t('board-to-review')}
        </a>
      )}
    </li>
  );
}

export function OwnGames({ state, me }: Props): JSX.Element | null {
  const ended = me.games.filter((game) => game.ended_by);
  if (ended.length === 0) return null;
  return (
    <>
      <h3>{t('tournament-own-games')}</h3>
      <ol class="own-games">
        {ended.map((game) => (
          <OwnGame key={game.room} state={state} me={me} game={game} />
        ))}
      </ol>
    </>
  );
}
