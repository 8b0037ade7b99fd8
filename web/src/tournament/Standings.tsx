// Who stands where: the table and the podium.

import type { JSX } from 'preact';
import { t } from '../lib/messages';
import type { TournamentStanding, TournamentState } from './api';

const PODIUM_RANKS = 3;
/** More who share a step than this are left to the table. */
const NAMES_ON_A_STEP = 4;

const DETAILS = ['wins', 'draws', 'losses', 'byes', 'buchholz', 'sonneborn_berger'] as const;

interface Props {
  state: TournamentState;
  /** The id of the player who is looking. */
  own?: number;
  /** Also the games and the tie-breaks. */
  detailed?: boolean;
  /** Makes each name a button. */
  onChoose?(id: number): void;
}

export function Standings({ state, own, detailed, onChoose }: Props): JSX.Element {
  const details = detailed ? DETAILS : [];
  const columns = ['rank', 'name', 'points', ...details];

  function name({ id, name, seat_offered }: TournamentStanding): JSX.Element {
    if (!onChoose) return <bdi>{name}</bdi>;
    return (
      <button type="button" class="name-button" data-action="player" onClick={() => onChoose(id)}>
        <bdi>{name}</bdi> {seat_offered && <small>{t('tournament-seat-offered')}</small>}
      </button>
    );
  }

  return (
    <table class="standings" aria-label={t('tournament-standings')}>
      <thead>
        <tr>
          {columns.map((column) => (
            <th key={column} scope="col" data-field={column}>
              {t(`tournaments-column-${column.replace('_', '-')}`)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {state.standings.map((row) => (
          <tr key={row.id} data-player={row.id} aria-current={row.id === own || undefined}>
            <td data-field="rank">{row.rank}</td>
            <th scope="row" data-field="name">
              {name(row)}
            </th>
            <td data-field="points">{row.points}</td>
            {details.map((column) => (
              <td key={column} data-field={column}>
                {row[column]}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function Podium({ state }: { state: TournamentState }): JSX.Element {
  const placed = state.standings.filter(({ rank }) => rank <= PODIUM_RANKS);
  const ranks = [...new Set(placed.map(({ rank }) => rank))];
  return (
    <ol class="podium" aria-label={t('tournament-podium')}>
      {ranks.map((rank) => {
        const sharing = placed.filter((row) => row.rank === rank);
        const more = sharing.length - NAMES_ON_A_STEP;
        return (
          <li key={rank} data-rank={rank}>
            {sharing.slice(0, NAMES_ON_A_STEP).map(({ id, name }) => (
              <bdi key={id}>{name}</bdi>
            ))}
            {more > 0 && <span>{t('tournament-and-more', { count: more })}</span>}
            <p>
              <b>{t('tournament-rank', { rank })}</b>{' '}
              {t('tournament-points', { count: sharing[0]?.points ?? 0 })}
            </p>
          </li>
        );
      })}
    </ol>
  );
}
