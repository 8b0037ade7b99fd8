import type { ComponentChildren, JSX } from 'preact';
import type { Player } from '../board/types';
import { t } from '../lib/messages';
import type { RoomState, SeatState } from './api';
import { sitterOf } from './table';

interface Props {
  state: RoomState;
  own: Player | undefined;
  /** The player to move, or the winner. */
  featured: Player | null;
  /** Without a connection nobody's presence is known. */
  connected: boolean;
  children: ComponentChildren;
}

function presenceOf(sitter: SeatState, own: Player | undefined, connected: boolean): string {
  if (sitter.player === own) return 'you';
  if (!connected) return 'unknown';
  return sitter.present ? 'present' : 'away';
}

/** The scoreboard of a room, which also says who is there. */
export function Players({ state, own, featured, connected, children }: Props): JSX.Element {
  return (
    <section class="series" aria-label={t('game-series')}>
      {([1, 2] as const).map((player) => {
        const sitter = sitterOf(state, player);
        const presence = sitter && presenceOf(sitter, own, connected);
        const wins = sitter?.wins ?? 0;
        return (
          <div
            key={player}
            class={player === featured ? 'seat featured' : 'seat'}
            data-seat={player}
          >
            <span class={`stone stone-${player}`} />
            <span class="seat-name">
              <bdi>
                {sitter ? (sitter.name ?? t('board-player', { player })) : t('room-empty-seat')}
              </bdi>
              {presence && (
                <span class="seat-presence" data-presence={presence}>
                  {t(`room-${presence}`)}
                </span>
              )}
            </span>
            <span class="seat-wins" aria-hidden="true" data-wins={player}>
              {wins}
            </span>
            <span class="visually-hidden">{t('game-wins', { count: wins })}</span>
          </div>
        );
      })}
      <div class="series-rest">
        <span data-draws={state.draws}>{t('game-draws', { count: state.draws })}</span>
        <div>{children}</div>
      </div>
    </section>
  );
}
