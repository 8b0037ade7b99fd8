import type { ComponentChildren, JSX } from 'preact';
import type { Player } from '#wasm/game';
import { PLAYERS } from '../board/types';
import { t } from '../lib/messages';
import { Scoreboard } from '../table/Scoreboard';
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

export function presenceOf(sitter: SeatState, own: Player | undefined, connected: boolean): string {
  if (sitter.player === own) return 'you';
  if (!connected) return 'unknown';
  return sitter.present ? 'present' : 'away';
}

export function SeatLabel(props: {
  name: string | undefined;
  presence: string | null;
}): JSX.Element {
  const { name, presence } = props;
  return (
    <span class="seat-name">
      <bdi>{name}</bdi>
      {presence && (
        <span class="seat-presence" data-presence={presence}>
          {t(`room-${presence}`)}
        </span>
      )}
    </span>
  );
}

/** The scoreboard of a room, which also says who is there. */
export function Players({ state, own, featured, connected, children }: Props): JSX.Element {
  function seat(player: Player): JSX.Element {
    const sitter = sitterOf(state, player);
    const presence = sitter && presenceOf(sitter, own, connected);
    const name = sitter ? (sitter.name ?? t('board-player', { player })) : t('room-empty-seat');
    return <SeatLabel name={name} presence={presence} />;
  }

  const wins = PLAYERS.map((player) => sitterOf(state, player)?.wins ?? 0);
  return (
    <Scoreboard wins={wins} draws={state.draws} featured={featured} seat={seat}>
      <div>{children}</div>
    </Scoreboard>
  );
}
